import { describe, expect, it } from "vitest";
import { useServer } from "../support/api.js";
import { HAT, openTable, SCARF } from "../support/table.js";

const on = useServer();

describe("starting", () => {
  it("names every obstacle at once", async () => {
    const { gm, characterId, playerOf } = await openTable(on.admin, {
      sheet: { abilities: {}, spells: [], startingGold: 300 },
    });
    const problems = await (
      await playerOf(characterId)
    ).refusal("startItemProject", { characterId, design: HAT, maxCost: 320 });
    expect(Object.fromEntries(problems.map(({ code, shortfall }) => [code, shortfall]))).toEqual({
      NEEDS_GM: null,
      BONUS_TOO_LOW: 3,
      SPELL_COPY_MISSING: null,
      COST_ABOVE_LIMIT: 500,
      INSUFFICIENT_GOLD: 2_500,
    });
    expect(await gm.balance(characterId)).toBe(30_000);
  });

  it("takes a design or a recipe, not both or neither", async () => {
    const { gm, characterId } = await openTable(on.admin);
    for (const more of [{}, { design: HAT, recipeId: "x" }]) {
      expect(await gm.refusalCodes("startItemProject", { characterId, ...more })).toEqual([
        "INVALID_INPUT",
      ]);
    }
  });
});

describe("logging", () => {
  it("keeps a history, with the gold spent and the overtime", async () => {
    const { gm, characterId, start } = await openTable(on.admin);
    const { projectId } = await start();
    const { log } = await gm.must(
      "logDowntime",
      { projectId, days: 7, workdaysPerWeek: 7, goldSpent: "14 sp", memo: "Inn" },
      "log { overtimeDays }",
    );
    expect(log.overtimeDays).toBe(2);
    const { event } = await gm.must("logDowntime", { projectId, days: 1 });
    await gm.must("undoEvent", { eventId: event.id });
    expect(
      await gm.get(
        "project",
        projectId,
        "progress workweeksRemaining logs { nodes { days undone goldSpent { cp } event { memo } } }",
      ),
    ).toEqual({
      progress: 0.7,
      workweeksRemaining: 0.6,
      logs: {
        nodes: [
          { days: 1, undone: true, goldSpent: { cp: 0 }, event: { memo: null } },
          { days: 7, undone: false, goldSpent: { cp: 140 }, event: { memo: "Inn" } },
        ],
      },
    });
    expect(await gm.balance(characterId)).toBe(67_360);
  });

  it("spends banked days only as far as needed, and names all that is short", async () => {
    const { gm, characterId, start } = await openTable(on.admin, {
      houseRules: { downtimeMode: "BANKED" },
    });
    const { projectId } = await start();
    await gm.must("grantDowntime", { characterIds: [characterId], days: 8 });
    expect(await gm.refusal("logDowntime", { projectId, days: 99, goldSpent: 676 })).toMatchObject([
      { code: "INSUFFICIENT_DOWNTIME", shortfall: 2 },
      { code: "INSUFFICIENT_GOLD", shortfall: 100 },
    ]);
    await gm.must("grantDowntime", { characterIds: [characterId], days: 8 });
    const { project } = await gm.must(
      "logDowntime",
      { projectId, days: 99 },
      "project { status nextActions crafter { downtimeDays } }",
    );
    expect(project).toMatchObject({
      status: "COMPLETED",
      nextActions: [],
      crafter: { downtimeDays: 6 },
    });
  });

  it.each([{ days: 0 }, { days: -1 }, { days: 1_000_001 }, { days: 1, workdaysPerWeek: 8 }])(
    "refuses %j",
    async (effort) => {
      const { gm, start } = await openTable(on.admin);
      expect(
        await gm.refusalCodes("logDowntime", { projectId: (await start()).projectId, ...effort }),
      ).toEqual(["INVALID_INPUT"]);
    },
  );
});

describe("an open project", () => {
  it("refunds its payer once, rounded down", async () => {
    const { gm, campaignId, start } = await openTable(on.admin, {
      houseRules: { cancelRefundPercent: 33 },
    });
    await gm.must("grantGold", { ownerId: campaignId, amount: "162 gp 5 sp" });
    const { projectId } = await start(
      { ...HAT, workshop: { costPercent: 50 } },
      { payerId: campaignId },
    );
    await gm.must("cancelProject", { projectId });
    expect(await gm.refusalCodes("cancelProject", { projectId })).toEqual(["WRONG_STATE"]);
    expect(await gm.balance(campaignId)).toBe(5_362);
  });

  it("goes only to an eligible heir, who gets the item under its new name", async () => {
    const { gm, start, addCharacter } = await openTable(on.admin);
    const { projectId } = await start();
    const novice = await addCharacter({ proficiencies: [] });
    expect(await gm.refusalCodes("handOverProject", { projectId, characterId: novice })).toEqual([
      "NOT_PROFICIENT",
    ]);
    const heir = await addCharacter({ abilities: { dexterity: 20 } });
    await gm.must("handOverProject", { projectId, characterId: heir });
    await gm.must("renameProject", { projectId, name: "Many Faces" });
    const { project } = await gm.must(
      "logDowntime",
      { projectId, days: 10 },
      "project { bonus items { name card holder { id } } }",
    );
    expect(project).toMatchObject({
      bonus: 11,
      items: [
        { name: "Many Faces", card: expect.stringContaining("Many Faces"), holder: { id: heir } },
      ],
    });
  });
});

describe("a finished item", () => {
  it("comes in a batch, of which only the first is attuned", async () => {
    const { gm, craft } = await openTable(on.admin);
    const { projectId } = await craft({ ...SCARF, quantity: 3 }, { attune: true });
    expect(await gm.get("project", projectId, "items { attuned }")).toEqual({
      items: [true, false, false].map((attuned) => ({ attuned })),
    });
  });

  it("takes one of three attunements, by whichever way", async () => {
    const { gm, craft, start } = await openTable(on.admin);
    const attuned = () => craft(SCARF, { attune: true });
    const [{ itemId }] = [await attuned(), await attuned(), await attuned()];
    const { projectId } = await start(SCARF);
    expect(await gm.refusalCodes("logDowntime", { projectId, days: 2, attune: true })).toEqual([
      "WRONG_STATE",
    ]);
    const fourth = await craft();
    expect(await gm.refusalCodes("attuneItem", { itemId: fourth.itemId })).toEqual(["WRONG_STATE"]);
    const { event } = await gm.must("endAttunement", { itemId });
    await gm.must("attuneItem", { itemId: fourth.itemId });
    expect(await gm.refusalCodes("undoEvent", { eventId: event.id })).toEqual(["WRONG_STATE"]);
  });

  it("can't be attuned if it needs no attunement", async () => {
    const { gm, craft } = await openTable(on.admin);
    const { itemId } = await craft({ ...SCARF, requiresAttunement: false });
    expect(await gm.refusalCodes("attuneItem", { itemId })).toEqual(["WRONG_STATE"]);
  });

  it("is given, sold and used up, and each can be undone", async () => {
    const { gm, campaignId, characterId, craft, addCharacter } = await openTable(on.admin);
    const { itemId } = await craft(SCARF, { attune: true });
    const friend = await addCharacter();
    const state = () => gm.get("item", itemId, "status attuned holder { id }");
    for (const [mutation, input, expected, treasury] of [
      ["giveItem", { characterId: friend }, { status: "HELD", holder: { id: friend } }, 0],
      ["sellItem", { price: 60, toOwnerId: campaignId }, { status: "SOLD", holder: null }, 6_000],
      ["useUpItem", {}, { status: "USED_UP", holder: null }, 0],
    ] as const) {
      const { event } = await gm.must(mutation, { itemId, ...input });
      expect(await state()).toEqual({ ...expected, attuned: false });
      expect(await gm.balance(campaignId)).toBe(treasury);
      await gm.must("undoEvent", { eventId: event.id });
      expect(await state()).toEqual({ status: "HELD", attuned: true, holder: { id: characterId } });
    }
    await gm.must("useUpItem", { itemId });
    expect(await gm.refusalCodes("sellItem", { itemId, price: 1 })).toEqual(["WRONG_STATE"]);
  });
});

describe("an undo", () => {
  it("unwinds a project newest first, back to the last copper and day", async () => {
    const { gm, characterId, start } = await openTable(on.admin, {
      houseRules: { downtimeMode: "BANKED" },
    });
    await gm.must("grantDowntime", { characterIds: [characterId], days: 10 });
    const { projectId, eventId } = await start();
    const finish = await gm.must(
      "logDowntime",
      { projectId, days: 10, goldSpent: 5 },
      "project { items { id } }",
    );
    const use = await gm.must("useUpItem", { itemId: finish.project.items[0].id });
    expect(await gm.refusal("undoEvent", { eventId: finish.event.id })).toMatchObject([
      { code: "WRONG_STATE", message: expect.stringContaining("Hatter used up Hat of Disguise") },
    ]);
    for (const id of [use.event.id, finish.event.id, eventId])
      await gm.must("undoEvent", { eventId: id });
    expect(
      await gm.get(
        "project",
        projectId,
        "status daysDone items { id } crafter { downtimeDays items { nodes { id } } }",
      ),
    ).toEqual({
      status: "VOIDED",
      daysDone: 0,
      items: [],
      crafter: { downtimeDays: 10, items: { nodes: [] } },
    });
    expect(await gm.balance(characterId)).toBe(100_000);
  });

  it("is refused for an undo, for what is undone, and for what moved nothing", async () => {
    const { gm, campaignId, start } = await openTable(on.admin);
    const { eventId } = await start();
    const undo = await gm.must("undoEvent", { eventId }, "event { undoes { undoneBy { id } } }");
    expect(undo.event.undoes.undoneBy.id).toBe(undo.event.id);
    const edit = await gm.must("createAccessToken", {
      campaignId,
      role: "OBSERVER",
      label: "Screen",
    });
    for (const id of [eventId, undo.event.id, edit.event.id]) {
      expect(await gm.refusalCodes("undoEvent", { eventId: id })).toEqual(["WRONG_STATE"]);
    }
  });

  it("never overdraws gold or days", async () => {
    const { gm, characterId, start } = await openTable(on.admin, {
      sheet: { startingGold: 0 },
      houseRules: { downtimeMode: "BANKED" },
    });
    const gold = await gm.must("grantGold", { ownerId: characterId, amount: 400 });
    const days = await gm.must("grantDowntime", { characterIds: [characterId], days: 5 });
    await gm.must("logDowntime", { projectId: (await start()).projectId, days: 1 });
    expect(await gm.refusalCodes("undoEvent", { eventId: gold.event.id })).toEqual([
      "INSUFFICIENT_GOLD",
    ]);
    expect(await gm.refusalCodes("undoEvent", { eventId: days.event.id })).toEqual([
      "INSUFFICIENT_DOWNTIME",
    ]);
  });

  it("reopens no project for an archived crafter", async () => {
    const { gm, characterId, start } = await openTable(on.admin);
    const { event } = await gm.must("cancelProject", { projectId: (await start()).projectId });
    await gm.must("archiveCharacter", { characterId });
    expect(await gm.refusalCodes("undoEvent", { eventId: event.id })).toEqual(["WRONG_STATE"]);
  });
});

it("offers each caller only the steps that they can take on a project", async () => {
  const { gm, campaignId, characterId, addCharacter, playerOf, start } = await openTable(on.admin);
  const payerId = await addCharacter();
  const { projectId } = await start(HAT, { payerId });
  const stepsOf = async (caller: typeof gm) =>
    (await caller.get("project", projectId, "nextActions")).nextActions;

  expect(await stepsOf(gm)).toEqual(["LOG", "CANCEL", "RENAME", "HAND_OVER"]);
  expect(await stepsOf(await playerOf(characterId))).toEqual(["LOG", "RENAME"]);
  expect(await stepsOf(await playerOf(payerId))).toEqual(["CANCEL"]);
  expect(await stepsOf(await playerOf())).toEqual([]);
  await gm.must("archiveCampaign", { campaignId });
  expect(await stepsOf(gm)).toEqual([]);
});
