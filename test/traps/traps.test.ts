import { describe, expect, it } from "vitest";
import { useServer } from "../support/api.js";
import { openTable, SPEAR } from "../support/table.js";

const on = useServer();
const BUILDER = { sheet: { trapmakingBonus: 15, startingGold: 10_000 } };

describe("a trap's life", () => {
  it.each([
    ["NONE", "springTrap", "SPRUNG", ["BUILD", "PLACE"]],
    ["REPAIR", "springTrap", "SPRUNG", ["REPAIR", "PLACE"]],
    ["MANUAL", "springTrap", "SPRUNG", ["RESET"]],
    ["AUTOMATIC", "springTrap", "ARMED", ["SPRING", "DISABLE"]],
    ["NONE", "disableTrap", "DISABLED", ["BUILD", "PLACE"]],
    ["REPAIR", "disableTrap", "DISABLED", ["REPAIR", "PLACE"]],
    ["MANUAL", "disableTrap", "DISABLED", ["ARM", "REPAIR"]],
    ["AUTOMATIC", "disableTrap", "DISABLED", ["ARM", "REPAIR"]],
  ])(
    "with reset %s, after %s, allows just what it lists",
    async (reset, mutation, status, nextActions) => {
      const { gm, characterId, addTrap } = await openTable(on.admin, BUILDER);
      const trapId = await addTrap({ ...SPEAR, reset }, { armed: true });
      expect(
        (await gm.must(mutation, { trapId }, "trap { status nextActions }")).trap,
      ).toMatchObject({ status, nextActions });

      const steps = {
        BUILD: "startTrapProject",
        REPAIR: "startTrapRepair",
        PLACE: "placeTrap",
        ARM: "armTrap",
        SPRING: "springTrap",
        DISABLE: "disableTrap",
        RESET: "resetTrap",
      };
      for (const [action, step] of Object.entries(steps)) {
        const { event, problems } = await gm.attempt(
          step,
          step.startsWith("start") ? { trapId, characterId } : { trapId },
        );
        expect(problems, action).toMatchObject(
          nextActions.includes(action) ? [] : [{ code: "WRONG_STATE" }],
        );
        if (event) await gm.must("undoEvent", { eventId: event.id });
        expect(await gm.get("trap", trapId, "status")).toEqual({ status });
      }
    },
  );

  it("is rebuilt under the quote that it shows, whatever the ruleset has become", async () => {
    const { gm, campaignId, characterId, addTrap } = await openTable(on.admin, BUILDER);
    const trapId = await addTrap({ ...SPEAR, reset: "NONE" }, { armed: true });
    await gm.must("springTrap", { trapId });
    await gm.must("updateCampaign", { campaignId, houseRules: { trapRuleset: "SRD_35" } });
    const { quote } = await gm.get("trap", trapId, "quote { ruleset upfrontCost { cp } days }");
    const { project } = await gm.must(
      "startTrapProject",
      { trapId, characterId },
      "project { paid { cp } daysRequired traps { quote { ruleset } } }",
    );
    expect(project).toMatchObject({
      paid: quote.upfrontCost,
      daysRequired: quote.days,
      traps: [{ quote: { ruleset: "REVISED" } }],
    });
  });

  it("tells the GM alone who knows it", async () => {
    const { gm, playerOf, characterId, addTrap } = await openTable(on.admin, BUILDER);
    const player = await playerOf(characterId);
    const trapId = await addTrap(SPEAR, { designerId: null });
    const knownBy = async (api = gm) => (await api.get("trap", trapId, "knownBy { id }")).knownBy;
    expect(await knownBy()).toEqual([]);
    const { event } = await gm.must("startTrapProject", { trapId, characterId });
    expect([await knownBy(), await knownBy(player)]).toEqual([[{ id: characterId }], null]);
    await gm.must("undoEvent", { eventId: event.id });
    expect(await knownBy()).toEqual([]);
  });

  it("has no next step in an archived campaign", async () => {
    const { gm, campaignId, addTrap } = await openTable(on.admin);
    const trapId = await addTrap(SPEAR, { armed: true });
    await gm.must("archiveCampaign", { campaignId, archived: true });
    expect(await gm.get("trap", trapId, "nextActions")).toEqual({ nextActions: [] });
  });

  it("is repaired for a fifth, and a cancelled repair leaves it as it was", async () => {
    const { gm, characterId, addTrap } = await openTable(on.admin, BUILDER);
    const trapId = await addTrap({ ...SPEAR, reset: "REPAIR" }, { armed: true });
    await gm.must("springTrap", { trapId });
    const repair = () =>
      gm.must(
        "startTrapRepair",
        { trapId, characterId },
        "project { kind paid { gp } daysRequired }",
      );
    const { project } = await repair();
    expect(project).toMatchObject({ kind: "REPAIR", paid: { gp: 80 }, daysRequired: 1 });
    expect(await gm.refusalCodes("startTrapRepair", { trapId, characterId })).toEqual([
      "WRONG_STATE",
    ]);
    await gm.must("cancelProject", { projectId: project.id });
    expect(await gm.get("trap", trapId, "status project { id }")).toEqual({
      status: "SPRUNG",
      project: null,
    });
    await gm.must("logDowntime", { projectId: (await repair()).project.id, days: 1 });
    expect(await gm.get("trap", trapId, "status")).toEqual({ status: "ARMED" });
  });
});

describe("a design", () => {
  it("reads back as an input that changes nothing", async () => {
    const { gm, addTrap } = await openTable(on.admin);
    const trapId = await addTrap(
      { ...SPEAR, damage: "2D6 + 1", alchemicalItem: { name: "Acid", price: 12.5 } },
      { location: "Hall" },
    );
    const read = () =>
      gm.get(
        "trap",
        trapId,
        "location designJson fingerprint design { damage alchemicalItem { price } }",
      );
    const before = await read();
    expect(before.design).toEqual({ damage: "2d6+1", alchemicalItem: { price: "12 gp 5 sp" } });
    await gm.must("updateTrap", { trapId, design: before.designJson });
    expect(await read()).toEqual(before);
  });

  it("follows the house rules, and can be edited, until work starts", async () => {
    const { gm, campaignId, characterId, addTrap } = await openTable(on.admin, BUILDER);
    const trapId = await addTrap();
    const adopt = (trapRuleset: string) =>
      gm.must("updateCampaign", { campaignId, houseRules: { trapRuleset } });
    await gm.must("updateTrap", { trapId, design: { ...SPEAR, name: "Lance", damage: "4d6" } });
    await adopt("SRD_35");
    const { project } = await gm.must(
      "startTrapProject",
      { characterId, trapId },
      "project { name paid { text } }",
    );
    expect(project).toMatchObject({ name: "Lance", paid: { text: "666 gp 6 sp 7 cp" } });
    await adopt("REVISED");
    expect(await gm.get("trap", trapId, "quote { ruleset cost { gp } }")).toEqual({
      quote: { ruleset: "SRD_35", cost: { gp: 2_000 } },
    });
    expect(await gm.refusalCodes("updateTrap", { trapId, design: SPEAR })).toEqual(["WRONG_STATE"]);
    await gm.must("updateTrap", { trapId, location: "Gate" });
  });

  it("is not saved if it is illegal", async () => {
    const { gm, campaignId } = await openTable(on.admin);
    const design = { ...SPEAR, neverMiss: true, poison: "Arsenic" };
    expect(await gm.refusalCodes("createTrap", { campaignId, design })).toEqual(
      Array(3).fill("ILLEGAL_DESIGN"),
    );
    expect(await gm.get("campaign", campaignId, "traps { nodes { id } }")).toEqual({
      traps: { nodes: [] },
    });
  });

  it("below CR 1 is the GM's to start", async () => {
    const { gm, campaignId, characterId, playerOf } = await openTable(on.admin, BUILDER);
    const player = await playerOf(characterId);
    const { trap } = await player.must("createTrap", {
      campaignId,
      designerId: characterId,
      design: { name: "Tripwire", reflexDc: 20 },
    });
    expect(await player.refusalCodes("startTrapProject", { characterId, trapId: trap.id })).toEqual(
      ["NEEDS_GM", "CHALLENGE_TOO_LOW"],
    );
    await gm.must("startTrapProject", { characterId, trapId: trap.id });
  });
});

it("takes Craft checks from a builder who can't take 10", async () => {
  const { gm, characterId, addTrap } = await openTable(on.admin, { sheet: { trapmakingBonus: 2 } });
  const { project } = await gm.must(
    "startTrapProject",
    { characterId, trapId: await addTrap() },
    "project { craftCheckDc }",
  );
  expect(project.craftCheckDc).toBe(15);
  const log = { projectId: project.id, days: 2 };
  expect(await gm.refusalCodes("logDowntime", log)).toEqual(["CRAFT_CHECK_NEEDED"]);
  expect(
    await gm.must("logDowntime", { ...log, craftCheck: 14 }, "log { days progressDays }"),
  ).toMatchObject({ log: { days: 2, progressDays: 0 } });
  const done = await gm.must(
    "logDowntime",
    { ...log, craftCheck: 15 },
    "project { traps { status } }",
  );
  expect(done.project.traps).toEqual([{ status: "ARMED" }]);
});

it("builds a group as one project, at its quote", async () => {
  const { gm, campaignId, characterId } = await openTable(on.admin, BUILDER);
  const parts = [SPEAR, { name: "Pit", reflexDc: 20, pit: { depthFeet: 20 } }];
  const { group } = await gm.must(
    "createTrapGroup",
    { campaignId, name: "Gauntlet", link: "INDEPENDENT", parts },
    "group { quote { cost { gp } days } }",
  );
  expect(group.quote).toEqual({ cost: { gp: 1_100 }, days: 5 });
  const { project } = await gm.must(
    "startTrapProject",
    { characterId, groupId: group.id },
    "project { paid { gp } daysRequired }",
  );
  expect(project).toMatchObject({ paid: { gp: 1_100 }, daysRequired: 5 });
  await gm.must("logDowntime", { projectId: project.id, days: 5 });
  expect(await gm.get("trapGroup", group.id, "parts { name status }")).toEqual({
    parts: parts.map(({ name }) => ({ name, status: "ARMED" })),
  });
});

it("takes as many days to build a group part by part as whole", async () => {
  const { gm, campaignId, characterId } = await openTable(on.admin, BUILDER);
  const input = { campaignId, name: "Pair", link: "DEPENDENT", location: "Hall" };
  const { group } = await gm.must(
    "createTrapGroup",
    { ...input, parts: [SPEAR, SPEAR] },
    "group { parts { id } quote { days } }",
  );
  const days = [];
  for (const { id: trapId } of group.parts) {
    const started = await gm.must(
      "startTrapProject",
      { characterId, trapId },
      "project { daysRequired }",
    );
    days.push(started.project.daysRequired);
  }
  expect(days).toEqual([2, group.quote.days - 2]);
  expect(group.quote.days).toBeGreaterThan(4);
  const { lair } = await gm.get("campaign", campaignId, `lair(location: "Hall") { days }`);
  expect(lair.days).toBe(group.quote.days);
});

it("leaves a spell above the builder's own level to the GM", async () => {
  const table = await openTable(on.admin, { sheet: { spells: ["Fireball"] } });
  const { gm, campaignId, characterId } = table;
  const player = await table.playerOf(characterId);
  const glyphAt = async (casterLevel: number, hired = false) => {
    const spells = [{ name: "Fireball", level: 3, casterLevel, hired }];
    const design = { name: "Glyph", kind: "SPELL", trigger: "SPELL", spells };
    const { trap } = await player.must("createTrap", {
      campaignId,
      designerId: characterId,
      design,
    });
    return { characterId, trapId: trap.id };
  };
  await player.must("startTrapProject", await glyphAt(5));
  await player.must("startTrapProject", await glyphAt(20, true));
  const beyond = await glyphAt(6);
  expect(await player.refusal("startTrapProject", beyond)).toMatchObject([
    { code: "NEEDS_GM", path: ["design", "spells", "0", "casterLevel"] },
  ]);
  await gm.must("startTrapProject", beyond);
});
