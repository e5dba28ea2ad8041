import { describe, expect, it } from "vitest";
import { useServer } from "../support/api.js";
import { HAT, openTable, SCARF } from "../support/table.js";

const on = useServer();

const LOOM = { name: "Moon loom", costPercent: 50, timePercent: 50, maxRarity: "COMMON" };
const WOVEN = { ...SCARF, savedWorkshop: "moon  LOOM" };

it("a change of ruleset moves the tables and the recipes, but no paid project", async () => {
  const { gm, campaignId, characterId, start } = await openTable(on.admin);
  const { projectId } = await start(SCARF);
  const { recipe } = await gm.must("createRecipe", { campaignId, design: SCARF });
  const itemTables = { rarities: [{ rarity: "COMMON", cost: "60 gp", days: 4 }] };
  await gm.must("updateCampaign", {
    campaignId,
    houseRules: { itemRuleset: "SRD_52", itemTables },
  });

  const quote = "quote { ruleset cost { gp } }";
  expect(await gm.get("recipe", recipe.id, quote)).toEqual({
    quote: { ruleset: "SRD_52", cost: { gp: 60 } },
  });
  expect(await gm.get("project", projectId, "itemQuote { ruleset cost { gp } }")).toEqual({
    itemQuote: { ruleset: "LETS_GET_CRAFTY", cost: { gp: 125 } },
  });
  expect(await gm.get("character", characterId, "proficiencies { tier { rarity } }")).toEqual({
    proficiencies: [{ tier: { rarity: "ARTIFACT" } }],
  });
  const tables = await gm.ask(
    `query ($id: ID!) { rarityPrices(campaignId: $id) { consumableCost { gp } }
      equipment(campaignId: $id, filter: { name: "musket" }) { nodes { madeWith } } }`,
    { id: campaignId },
  );
  expect(tables.rarityPrices[0]).toEqual({ consumableCost: { gp: 30 } });
  expect(tables.equipment.nodes).toEqual([{ madeWith: ["TINKERS_TOOLS"] }]);

  const twice = { rarities: [...itemTables.rarities, ...itemTables.rarities] };
  expect(
    await gm.refusal("updateCampaign", { campaignId, houseRules: { itemTables: twice } }),
  ).toMatchObject([{ path: ["houseRules", "itemTables", "rarities", "1", "rarity"] }]);
  expect(
    await gm.get(
      "campaign",
      campaignId,
      "houseRules { catalogue itemTables { rarities { rarity cost days } } }",
    ),
  ).toEqual({
    houseRules: { catalogue: "SRD_52", itemTables },
  });
});

describe("a saved workshop", () => {
  async function withLoom() {
    const table = await openTable(on.admin);
    const { gm, campaignId, characterId } = table;
    const otherId = await table.addCharacter({ name: "Other" });
    await gm.must("saveWorkshop", { campaignId, ...LOOM, characterIds: [characterId] });
    return {
      ...table,
      otherId,
      player: await table.playerOf(characterId),
      other: await table.playerOf(otherId),
    };
  }

  it("serves its users without approval, up to its rarity", async () => {
    const { player, other, gm, campaignId, characterId, otherId } = await withLoom();
    await player.must("startItemProject", { characterId, design: WOVEN });
    expect(await player.balance(characterId)).toBe(100_000 - 6_250);

    expect(
      await other.refusal("startItemProject", { characterId: otherId, design: WOVEN }),
    ).toMatchObject([{ message: "The GM has not given this character the use of Moon loom." }]);
    expect(
      await gm.refusal("startItemProject", {
        characterId,
        design: { ...HAT, savedWorkshop: LOOM.name },
      }),
    ).toMatchObject([
      { message: "Moon loom helps with items up to common, and this one is uncommon." },
    ]);
    const { quoteItem } = await other.ask(
      `query ($design: ItemDesignInput!, $id: ID!) { quoteItem(design: $design, campaignId: $id) { quote {
        crafters(campaignId: $id) { nodes { eligibility { eligible } } } } } }`,
      { design: WOVEN, id: campaignId },
    );
    expect(quoteItem.quote.crafters.nodes).toEqual(
      [true, false].map((eligible) => ({ eligibility: { eligible } })),
    );
  });

  it("leaves an approved design approved", async () => {
    const { player, gm, campaignId, characterId } = await withLoom();
    await gm.must("saveWorkshop", { campaignId, ...LOOM, maxRarity: null });
    const design = { ...HAT, savedWorkshop: LOOM.name };
    expect(await player.refusalCodes("startItemProject", { characterId, design })).toContain(
      "NEEDS_GM",
    );
    await gm.must("createRecipe", { campaignId, design: HAT });
    await player.must("startItemProject", { characterId, design });
  });

  it("is replaced, removed and brought back by undo", async () => {
    const { player, gm, campaignId, characterId } = await withLoom();
    const listed = async () =>
      (
        await player.get(
          "campaign",
          campaignId,
          "workshops { nodes { costPercent characters { id } } }",
        )
      ).workshops.nodes;
    const replaced = await gm.must("saveWorkshop", {
      campaignId,
      name: "moon loom",
      costPercent: 10,
    });
    expect(await listed()).toEqual([{ costPercent: 10, characters: null }]);
    const removed = await gm.must("removeWorkshop", { campaignId, name: LOOM.name });
    expect(await player.refusalCodes("startItemProject", { characterId, design: WOVEN })).toEqual([
      "UNKNOWN_NAME",
    ]);
    for (const { event } of [removed, replaced]) await gm.must("undoEvent", { eventId: event.id });
    expect(await listed()).toEqual([{ costPercent: 50, characters: [{ id: characterId }] }]);
  });

  it("is as hidden as its users", async () => {
    const { player, other, gm, campaignId, characterId, otherId } = await withLoom();
    const seenBy = async (api: typeof gm) =>
      JSON.stringify([
        await api.get(
          "campaign",
          campaignId,
          "workshops { nodes { name } } events { nodes { summary } }",
        ),
        await api.attempt("startItemProject", {
          characterId: otherId,
          design: { ...SCARF, savedWorkshop: "Moon loon" },
        }),
      ]);
    expect(await seenBy(other)).toContain(LOOM.name);
    await gm.must("hideCharacter", { characterId });
    expect(await seenBy(other)).not.toContain(LOOM.name);
    await player.must("startItemProject", { characterId, design: WOVEN });
  });
});

it("under the 2024 rules gives a scroll its scribe's DC, and a Thief a fourth attunement", async () => {
  const { gm, campaignId, characterId, start } = await openTable(on.admin);
  await gm.must("updateCharacter", {
    characterId,
    classes: [
      { name: "Rogue", level: 13, subclass: "Thief" },
      { name: "Wizard", level: 5 },
    ],
    abilities: { intelligence: 20 },
    proficiencies: [{ tool: "ARCANA" }],
    spells: ["Fireball"],
  });
  const slots = async () =>
    (await gm.get("character", characterId, "attunementSlots")).attunementSlots;
  expect(await slots()).toBe(3);
  await gm.must("updateCampaign", { campaignId, houseRules: { itemRuleset: "SRD_52" } });
  expect(await slots()).toBe(4);

  const { projectId } = await start({
    name: "Scroll",
    base: { name: "Scroll" },
    spells: [{ name: "Fireball" }],
  });
  expect(await gm.get("project", projectId, "itemQuote { spells { saveDc } }")).toEqual({
    itemQuote: { spells: [{ saveDc: 19 }] },
  });
});
