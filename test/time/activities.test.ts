import { describe, expect, it } from "vitest";
import { useServer } from "../support/api.js";
import { expectSound } from "../support/ledger.js";
import { openTable } from "../support/table.js";
import { pass, startActivity } from "../support/time.js";

const on = useServer();
const FORBIDDEN = { code: "FORBIDDEN" };

describe("an activity", () => {
  it("leaves income and quick or cheap training to the GM", async () => {
    const { characterId, playerOf } = await openTable(on.admin);
    const player = await playerOf(characterId);
    const training = {
      characterId,
      name: "At the forge",
      days: 250,
      costPerDay: 1,
      trains: "SMITHS_TOOLS",
    };
    for (const [change, code, field] of [
      [{ days: 249 }, "NEEDS_GM", "days"],
      [{ costPerDay: "9 sp" }, "NEEDS_GM", "costPerDay"],
      [{ incomePerDay: "1 cp" }, "NEEDS_GM", "incomePerDay"],
      [{ trains: "WEAVERS_TOOLS" }, "WRONG_STATE", "trains"],
      [{ costPerDay: 1_000_001 }, "INVALID_INPUT", "costPerDay"],
      [{ days: 0 }, "INVALID_INPUT", "days"],
    ] as const) {
      expect(await player.refusal("startActivity", { ...training, ...change })).toMatchObject([
        { code, path: [field] },
      ]);
    }
    await startActivity(player, training);
  });

  it("ends in a proficiency, which an undo takes away", async () => {
    const { gm, characterId } = await openTable(on.admin);
    const projectId = await startActivity(gm, {
      characterId,
      days: 10,
      costPerDay: 1,
      trains: "SMITHS_TOOLS",
    });
    const tools = async () =>
      (await gm.get("character", characterId, "proficiencies { tool }")).proficiencies.map(
        ({ tool }: any) => tool,
      );
    const { event } = await gm.must(
      "logDowntime",
      { projectId, days: 99, goldSpent: 2 },
      "event { summary }",
    );
    expect(event.summary).toBe(
      "Hatter spent 10 days and 12 gp on Odd jobs: it is finished and gives proficiency with Smith's Tools.",
    );
    expect([await tools(), await gm.balance(characterId)]).toEqual([
      ["WEAVERS_TOOLS", "SMITHS_TOOLS"],
      98_800,
    ]);
    await gm.must("undoEvent", { eventId: event.id });
    expect([await tools(), await gm.balance(characterId)]).toEqual([["WEAVERS_TOOLS"], 100_000]);
  });

  it("can pay its own way from a purse that holds one day's cost", async () => {
    const { gm, campaignId, characterId } = await openTable(on.admin, {
      sheet: { startingGold: 1 },
    });
    const projectId = await startActivity(gm, {
      characterId,
      days: 99,
      costPerDay: 2,
      incomePerDay: 3,
    });
    expect(await gm.refusal("logDowntime", { projectId, days: 10 })).toMatchObject([
      { code: "INSUFFICIENT_GOLD", shortfall: 100 },
    ]);
    await gm.must("grantGold", { ownerId: characterId, amount: 1 });
    const logged = await gm.must("logDowntime", { projectId, days: 10 });
    const passed = await pass(gm, campaignId, 14);
    expect(passed.reports).toMatchObject([{ spent: { cp: 2_000 }, earned: { cp: 3_000 } }]);
    expect(await gm.balance(characterId)).toBe(2_200);
    const { purse } = await gm.get(
      "character",
      characterId,
      "purse { totals { kind total { gp } } }",
    );
    expect(purse.totals).toContainEqual({ kind: "INCOME", total: { gp: 60 } });
    expect(purse.totals).toContainEqual({ kind: "DOWNTIME_EXPENSE", total: { gp: -40 } });
    await expectSound(on.server.location, campaignId);
    await gm.must("undoEvent", { eventId: logged.event.id, cascade: true });
    expect(await gm.balance(characterId)).toBe(200);
    await expectSound(on.server.location, campaignId);
  });

  it("is neither shared nor handed over", async () => {
    const { gm, characterId, addCharacter } = await openTable(on.admin);
    const input = {
      projectId: await startActivity(gm, { characterId, days: 5 }),
      characterId: await addCharacter(),
    };
    expect(await gm.refusalCodes("joinProject", input)).toEqual(["WRONG_STATE"]);
    expect(await gm.refusalCodes("handOverProject", input)).toEqual(["WRONG_STATE"]);
    expect(await gm.get("project", input.projectId, "nextActions")).toEqual({
      nextActions: ["LOG", "CANCEL", "RENAME"],
    });
  });
});

it("spends banked days, and gold with them", async () => {
  const { gm, campaignId, characterId } = await openTable(on.admin);
  await gm.must("grantDowntime", { characterIds: [characterId], days: 5 });
  expect(await gm.refusal("spendDowntime", { characterId, days: 7 })).toMatchObject([
    { code: "INSUFFICIENT_DOWNTIME", shortfall: 2 },
  ]);
  const { character } = await gm.must(
    "spendDowntime",
    { characterId, days: 3, goldSpent: 10 },
    "character { downtimeDays }",
  );
  expect([character.downtimeDays, await gm.balance(characterId)]).toEqual([2, 99_000]);
  await expectSound(on.server.location, campaignId);
});

describe("an assistant", () => {
  const NOVICE = {
    abilities: { dexterity: 3 },
    proficiencies: [{ tool: "WEAVERS_TOOLS" }],
    spells: [],
  };

  it("needs the tool and a free place, but no bonus or spells", async () => {
    const { gm, campaignId, characterId, start, addCharacter } = await openTable(on.admin);
    const { projectId } = await start();
    const refusalOf = (id: string) =>
      gm.refusalCodes("joinProject", { projectId, characterId: id });
    expect(await refusalOf(await addCharacter({ proficiencies: [] }))).toEqual(["NOT_PROFICIENT"]);
    expect(await refusalOf(characterId)).toEqual(["WRONG_STATE"]);
    const [first, second] = [await addCharacter(NOVICE), await addCharacter(NOVICE)];
    await gm.must("joinProject", { projectId, characterId: first });
    expect(await refusalOf(second)).toEqual(["WRONG_STATE"]);
    await gm.must("updateCampaign", { campaignId, houseRules: { maxAssistants: 2 } });
    const { project } = await gm.must(
      "joinProject",
      { projectId, characterId: second },
      "project { finishesOn }",
    );
    expect(project.finishesOn).toBe(4);
  });

  it("logs days of their own, for an item that is the crafter's", async () => {
    const { gm, campaignId, characterId, start, addCharacter, playerOf } = await openTable(
      on.admin,
      { houseRules: { downtimeMode: "BANKED" } },
    );
    const { projectId } = await start();
    const novice = await addCharacter(NOVICE);
    const [crafter, assistant] = [await playerOf(characterId), await playerOf(novice)];
    await gm.must("grantDowntime", { characterIds: [novice], days: 10 });
    const log = { projectId, characterId: novice, days: 10 };
    expect(await assistant.refusalCodes("logDowntime", log)).toEqual(["WRONG_STATE"]);
    const joined = await assistant.must(
      "joinProject",
      { projectId, characterId: novice },
      "project { nextActions }",
    );
    expect(joined.project.nextActions).toEqual(["LOG"]);
    await expect(crafter.attempt("logDowntime", log)).rejects.toMatchObject(FORBIDDEN);
    await expect(assistant.attempt("logDowntime", { projectId, days: 1 })).rejects.toMatchObject(
      FORBIDDEN,
    );
    await expect(assistant.attempt("logDowntime", { ...log, attune: true })).rejects.toMatchObject(
      FORBIDDEN,
    );
    const { project } = await assistant.must(
      "logDowntime",
      log,
      "project { items { holder { id } } }",
    );
    expect(project.items).toEqual([{ holder: { id: characterId } }]);
    expect(await gm.get("character", novice, "downtimeDays")).toEqual({ downtimeDays: 0 });
    await expectSound(on.server.location, campaignId);
  });

  it("is let go by the crafter's player, or by taking the project over", async () => {
    const { gm, characterId, start, addCharacter, playerOf } = await openTable(on.admin);
    const input = { projectId: (await start()).projectId, characterId: await addCharacter() };
    for (const [api, mutation] of [
      [await playerOf(characterId), "leaveProject"],
      [gm, "handOverProject"],
    ] as const) {
      await gm.must("joinProject", input);
      const { project } = await api.must(mutation, input, "project { assistants { id } }");
      expect(project.assistants).toEqual([]);
    }
  });
});
