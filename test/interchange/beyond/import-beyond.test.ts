import { expect, it } from "vitest";
import { fileWith, runBeside } from "../../cli/beside.js";
import { useServer } from "../../support/api.js";
import { expectSound } from "../../support/ledger.js";
import { openTable } from "../../support/table.js";
import { beyondFile, carried, classOf, ITEM_ENTITY, named } from "./characters.js";

const running = useServer();

const SHEET = "id name level purse { balance { cp } } items { nodes { name quantity } }";

it("adds a character, updates it without doubling anything, and undoes the update as one", async () => {
  const { gm, campaignId } = await openTable(running.admin);
  const load = (more = {}) =>
    gm.must(
      "importBeyondCharacter",
      { campaignId, json: beyondFile(more) },
      `character { ${SHEET} }`,
    );
  const { character } = await load();
  expect(character).toMatchObject({
    level: 5,
    purse: { balance: { cp: 3_050 } },
    items: { nodes: [{ name: "Candle", quantity: 10 }] },
  });
  expect((await load()).character).toEqual(character);

  const later = await load({
    name: "Ysolde the Grey",
    classes: [classOf("Wizard", 6)],
    inventory: [carried(1, "Candle", { quantity: 4 })],
  });
  expect(later.character).toEqual({
    ...character,
    name: "Ysolde the Grey",
    level: 6,
    items: { nodes: [{ name: "Candle", quantity: 4 }] },
  });
  await gm.must("undoEvent", { eventId: later.event.id });
  expect(await gm.get("character", character.id, SHEET)).toEqual(character);
  await expectSound(running.server.location, campaignId);
});

it("brings a player's sheet without its coins and items", async () => {
  const { campaignId, characterId, playerOf } = await openTable(running.admin);
  const player = await playerOf(characterId);
  const { character, notes } = await player.must(
    "importBeyondCharacter",
    { campaignId, json: beyondFile() },
    `notes character { ${SHEET} }`,
  );
  expect(character).toMatchObject({
    level: 5,
    purse: { balance: { cp: 0 } },
    items: { nodes: [] },
  });
  expect(notes.join()).toMatch(/30 gp 5 sp was left out.*Candle × 10/);
});

it("has a command, with a dry run", async () => {
  const { campaignId } = await openTable(running.admin);
  const command = ["import-beyond", campaignId, await fileWith(beyondFile())];
  const tried = await runBeside(running.server, ...command, "--dry-run");
  expect(tried.stdout).toContain("would add Ysolde.\n  Classes: Wizard 5, school of illusion");
  expect((await runBeside(running.server, ...command)).stdout).toContain("added Ysolde");
});

it("knows a thing by its definition and its id, whatever its player calls it", async () => {
  const { gm, campaignId } = await openTable(running.admin);
  const inventory = [
    carried(1, "Hammer", {}, { cost: 1, rarity: "Common" }),
    carried(
      2,
      "Wand of Fireballs",
      { limitedUse: { maxUses: 7, numberUsed: 2, resetType: "Dawn" } },
      { magic: true, rarity: "Rare" },
    ),
    carried(3, "Spell Scroll (1st Level)", {}, { magic: true, rarity: "Common" }),
  ];
  const load = async (...names: string[]) => {
    const characterValues = names.map((value, at) => ({
      typeId: 8,
      valueId: at + 1,
      valueTypeId: ITEM_ENTITY,
      value,
    }));
    const { character } = await gm.must(
      "importBeyondCharacter",
      { campaignId, json: beyondFile({ inventory, characterValues }) },
      "character { items { nodes { id name rarity rechargeDice uses { spell remaining } } } }",
    );
    return character.items.nodes.sort((a: any, b: any) => a.name.localeCompare(b.name));
  };
  const [hammer, scroll, wand] = await load("Defender", "Sparky", "Scroll of Bless");
  expect(hammer).toMatchObject({ name: "Defender", rarity: "MUNDANE" });
  expect(scroll.uses).toMatchObject([{ spell: "Bless" }]);
  expect(wand).toMatchObject({ name: "Sparky", rechargeDice: "1d6+1", uses: [{ remaining: 5 }] });

  await gm.must("giveItem", { itemId: wand.id, toOwnerId: campaignId });
  expect(await load("Knocker", "Zappy", "Scroll of Bless")).toEqual([
    { ...hammer, name: "Knocker" },
    scroll,
  ]);
  await expectSound(running.server.location, campaignId);
});

it("keeps the spells, feats and tools that were added here, and drops those that left the file", async () => {
  const { gm, campaignId } = await openTable(running.admin);
  const load = (more = {}) =>
    gm.must(
      "importBeyondCharacter",
      { campaignId, json: beyondFile(more) },
      "character { id spells feats proficiencies { tool } }",
    );
  await gm.must("updateCharacter", {
    characterId: (await load()).character.id,
    spells: ["Disguise Self", "Bless"],
    feats: ["Alert", "Lucky"],
    proficiencies: [{ tool: "ARCANA" }, { tool: "SMITHS_TOOLS" }],
  });
  const later = { classSpells: [{ spells: [named("Web")] }], feats: [], modifiers: {} };
  await load(later);
  expect((await load(later)).character).toMatchObject({
    spells: ["Web", "Bless"],
    feats: ["Lucky"],
    proficiencies: [{ tool: "SMITHS_TOOLS" }],
  });
});
