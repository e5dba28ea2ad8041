import { describe, expect, it } from "vitest";
import { useServer } from "../support/api.js";
import { HAT, HATTER, openTable, SCARF, SPEAR } from "../support/table.js";

const on = useServer();

async function seatPlayer(options = {}) {
  const table = await openTable(on.admin, {
    sheet: { startingGold: 10_000, trapmakingBonus: 10 },
    ...options,
  });
  return { ...table, player: await table.playerOf(table.characterId) };
}

async function proposeHat() {
  const table = await seatPlayer();
  const { campaignId, characterId, player } = table;
  const { recipe } = await player.must(
    "createRecipe",
    { campaignId, authorId: characterId, design: HAT },
    "recipe { fingerprint }",
  );
  const recipeId: string = recipe.id;
  const tryToStart = async (how: object = { recipeId }) => [
    ...new Set(
      (await player.attempt("startItemProject", { characterId, ...how })).problems.map(
        ({ code }: any) => code,
      ),
    ),
  ];
  const approval = async () => (await player.get("recipe", recipeId, "approval")).approval;
  return { ...table, recipeId, fingerprint: recipe.fingerprint, tryToStart, approval };
}

describe("a player's recipe", () => {
  it("waits for the GM only if it holds a call", async () => {
    const { gm, player, campaignId, characterId, recipeId, tryToStart } = await proposeHat();
    const plain = await player.must(
      "createRecipe",
      { campaignId, authorId: characterId, design: SCARF },
      "recipe { approval }",
    );
    expect(plain.recipe.approval).toBe("NOT_NEEDED");
    expect(
      await gm.get("campaign", campaignId, "recipesAwaitingApproval { nodes { id } }"),
    ).toEqual({
      recipesAwaitingApproval: { nodes: [{ id: recipeId }] },
    });
    expect(await tryToStart()).toEqual(["NEEDS_GM"]);
    expect(await tryToStart({ recipeId: plain.recipe.id })).toEqual([]);
  });

  it("approved once, starts once, unless that start is undone", async () => {
    const { gm, player, characterId, recipeId, tryToStart, approval } = await proposeHat();
    await gm.must("reviewRecipe", { recipeId, decision: "APPROVED_ONCE" });
    expect(await tryToStart({ recipeId, maxCost: 1 })).toEqual(["COST_ABOVE_LIMIT"]);
    const { event } = await player.must("startItemProject", { characterId, recipeId });
    expect(await tryToStart()).toEqual(["NEEDS_GM"]);
    await gm.must("undoEvent", { eventId: event.id });
    expect(await approval()).toBe("APPROVED_ONCE");
  });

  it("approved for good, holds for that exact design until it is edited", async () => {
    const { gm, player, recipeId, tryToStart, approval } = await proposeHat();
    await gm.must("reviewRecipe", { recipeId, decision: "APPROVED" });
    expect([await tryToStart(), await tryToStart({ design: HAT })]).toEqual([[], []]);
    expect(await tryToStart({ design: { ...HAT, quantity: 2 } })).toEqual(["NEEDS_GM"]);
    await player.must("updateRecipe", {
      recipeId,
      design: (await player.get("recipe", recipeId, "designJson")).designJson,
    });
    expect(await approval()).toBe("APPROVED");
    await player.must("updateRecipe", { recipeId, design: { ...HAT, quantity: 2 } });
    expect([await approval(), await tryToStart()]).toEqual(["WAITING", ["NEEDS_GM"]]);
  });

  it("can't be swapped while the GM reads it", async () => {
    const { gm, player, recipeId, fingerprint } = await proposeHat();
    await player.must("updateRecipe", {
      recipeId,
      design: { ...HAT, workshop: { costPercent: 1 } },
    });
    expect(
      await gm.refusalCodes("reviewRecipe", { recipeId, decision: "APPROVED", fingerprint }),
    ).toEqual(["WRONG_STATE"]);
  });

  it("is declined with a reason", async () => {
    const { gm, player, recipeId, tryToStart } = await proposeHat();
    await gm.must("reviewRecipe", { recipeId, decision: "DECLINED", memo: "Find a feather first" });
    expect(await player.get("recipe", recipeId, "approval reviewNote")).toEqual({
      approval: "DECLINED",
      reviewNote: "Find a feather first",
    });
    expect(await tryToStart()).toEqual(["NEEDS_GM"]);
  });
});

it("lets a player start what the GM saved, until it is archived", async () => {
  const { gm, player, campaignId, characterId } = await seatPlayer();
  const recipeId = (await gm.must("createRecipe", { campaignId, design: HAT })).recipe.id;
  await player.must("startItemProject", { characterId, recipeId });
  await gm.must("archiveRecipe", { recipeId });
  expect(await player.refusalCodes("startItemProject", { characterId, recipeId })).toEqual([
    "WRONG_STATE",
  ]);
});

it("holds a player's trap for the GM", async () => {
  const { gm, player, campaignId, characterId } = await seatPlayer();
  const trapId = (
    await player.must("createTrap", {
      campaignId,
      designerId: characterId,
      design: { ...SPEAR, days: 1 },
    })
  ).trap.id;
  const waiting = async () =>
    (await gm.get("campaign", campaignId, "list: trapsAwaitingApproval { nodes { id } }")).list
      .nodes;
  expect(await waiting()).toEqual([{ id: trapId }]);
  expect(await player.refusalCodes("startTrapProject", { characterId, trapId })).toEqual([
    "NEEDS_GM",
  ]);
  await gm.must("reviewTrap", { trapId, decision: "APPROVED_ONCE" });
  await player.must("startTrapProject", { characterId, trapId });
  expect(await waiting()).toEqual([]);
});

it("leaves a sheet's special bonuses to the GM, and the rest to its player", async () => {
  const { gm, player, characterId } = await seatPlayer();
  const proficiencies = [
    { tool: "ARCANA", expertise: true, expertiseSource: "Scholar", extraBonus: 2 },
  ];
  expect(
    await player.refusalCodes("updateCharacter", {
      characterId,
      proficiencies,
      artificingBonus: 9,
    }),
  ).toEqual(Array(3).fill("NEEDS_GM"));
  await gm.must("updateCharacter", { characterId, proficiencies });
  await player.must("updateCharacter", {
    characterId,
    proficiencies: [...proficiencies, ...HATTER.proficiencies],
  });
});

it("keeps a listed item's name from a player's renaming, unless the project makes that item", async () => {
  const { gm, player, start } = await seatPlayer();
  const [scarf, hat] = [await start(SCARF), await start({ ...HAT, name: "Old felt" })];
  const name = "hat of disguise";
  expect(await player.refusalCodes("renameProject", { projectId: scarf.projectId, name })).toEqual([
    "NEEDS_GM",
  ]);
  await player.must("renameProject", { projectId: hat.projectId, name });
  await gm.must("renameProject", { projectId: scarf.projectId, name });
});

it("names the part of a group that waits for the GM, and does not offer to build it", async () => {
  const { player, campaignId, characterId } = await seatPlayer();
  const parts = [SPEAR, { ...SPEAR, days: 1 }];
  const { group } = await player.must(
    "createTrapGroup",
    { campaignId, designerId: characterId, name: "Spears", link: "INDEPENDENT", parts },
    "group { parts { nextActions } }",
  );
  expect(group.parts).toEqual([{ nextActions: ["BUILD"] }, { nextActions: [] }]);
  const { problems } = await player.attempt("startTrapProject", { groupId: group.id, characterId });
  expect(problems).toMatchObject([{ code: "NEEDS_GM", path: ["parts", "1", "days"] }]);
});

it("keeps a penalty that the GM set, even if the player drops its tool", async () => {
  const proficiencies = [{ tool: "ARCANA", extraBonus: -4 }];
  const { player, characterId } = await seatPlayer({ sheet: { proficiencies } });
  expect(await player.refusalCodes("updateCharacter", { characterId, proficiencies: [] })).toEqual([
    "NEEDS_GM",
  ]);
});

it("asks nothing of the GM at a table that trusts its players", async () => {
  const { player, characterId } = await seatPlayer({ houseRules: { trustPlayers: true } });
  await player.must("updateCharacter", { characterId, artificingBonus: 9 });
  await player.must("startItemProject", { characterId, design: HAT });
});

describe("a table's catalogue", () => {
  const scarfOf = (name: string) => ({ ...SCARF, spells: [{ name }] });
  const QUOTE = `query ($design: ItemDesignInput!, $campaignId: ID, $houseRules: HouseRulesInput) {
    quoteItem(design: $design, campaignId: $campaignId, houseRules: $houseRules) { quote { cost { gp } } problems { code } } }`;

  it("takes the GM's own spells, for every player and no other table", async () => {
    const { gm, player, campaignId, characterId } = await seatPlayer({
      sheet: { spells: ["tide  lash"], startingGold: 500 },
    });
    const design = scarfOf("Tide Lash");
    await gm.must("saveSpell", {
      campaignId,
      spell: { name: "tide lash", level: 1, school: "EVOCATION" },
    });
    await gm.must("saveSpell", {
      campaignId,
      spell: { name: "Tide Lash", level: 2, school: "EVOCATION", componentCost: 10 },
    });
    const found = await player.ask(
      `{ spells(campaignId: "${campaignId}", filter: { name: "tide" }) { nodes { name level } } }`,
    );
    expect(found.spells.nodes).toEqual([{ name: "Tide Lash", level: 2 }]);
    const { project } = await player.must("startItemProject", { characterId, design });
    expect((await player.ask(QUOTE, { design })).quoteItem.problems).toEqual([
      { code: "UNKNOWN_NAME" },
    ]);

    await gm.must("removeSpell", { campaignId, name: "TIDE LASH" });
    expect(await player.refusalCodes("startItemProject", { characterId, design })).toEqual([
      "UNKNOWN_NAME",
    ]);
    expect(await player.get("project", project.id, "itemQuote { cost { gp } }")).toEqual({
      itemQuote: { cost: { gp: 260 } },
    });
  });

  it("is the 2024 one by a house rule, which a quote can lie over", async () => {
    const { player, campaignId } = await seatPlayer({ houseRules: { catalogue: "SRD_52" } });
    const design = scarfOf("Ice Knife");
    expect((await player.ask(QUOTE, { design, campaignId })).quoteItem.quote).toEqual({
      cost: { gp: 25 },
    });
    const older = await player.ask(QUOTE, {
      design,
      campaignId,
      houseRules: { catalogue: "SRD_51" },
    });
    expect(older.quoteItem.problems).toEqual([{ code: "UNKNOWN_NAME" }]);
  });
});
