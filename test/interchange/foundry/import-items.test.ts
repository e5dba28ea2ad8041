import { expect, it } from "vitest";
import { type Api, useServer } from "../../support/api.js";
import { grant, heldBy } from "../../support/items.js";
import { expectSound } from "../../support/ledger.js";
import { openTable } from "../../support/table.js";
import { actorFile, enchantment, EVOKER_ITEMS, item } from "./actors.js";

const running = useServer();

const priced = (value: number, denomination = "gp") => ({ price: { value, denomination } });
const potions = (quantity: number) => item("consumable", "Potion of Healing", { quantity });
const WAND = item("consumable", "Wand of Fireballs", {
  attunement: "required",
  attuned: true,
  uses: { max: "7", spent: 3 },
});
const RUBIES = item("loot", "Ruby", { quantity: 2, ...priced(50, "pp") });

async function open() {
  const table = await openTable(running.admin);
  const load = (by: Api, things: object[], more = {}) =>
    by.must("importFoundryActor", {
      campaignId: table.campaignId,
      json: actorFile({ items: [...EVOKER_ITEMS, ...things] }),
      ...more,
    });
  return { ...table, load };
}

it("brings quantities, values, attunement and uses, in the shapes of versions 2 to 5", async () => {
  const { gm, load } = await open();
  const { character } = await load(gm, [
    WAND,
    RUBIES,
    item("weapon", "Staff of Fire", { attunement: 2, uses: { value: 4, max: 10 } }),
    item("equipment", "Moth Mantle", { rarity: "veryRare", attunement: "required" }),
    item("consumable", "Arrows (20)", { quantity: 2, ...priced(1) }),
    item("consumable", "Crossbow Bolts (20)", { quantity: 20, ...priced(1) }),
    item("weapon", "Unarmed Strike (Monk)"),
    potions(0),
  ]);
  const { items } = await gm.get(
    "character",
    character.id,
    "items { nodes { name quantity value { cp } rarity material attuned uses { remaining } } }",
  );
  expect(items.nodes.sort((a: any, b: any) => a.name.localeCompare(b.name))).toMatchObject([
    { name: "Arrow", quantity: 40, value: { cp: 5 } },
    { quantity: 20, value: { cp: 5 } },
    { name: "Moth Mantle", rarity: "VERY_RARE", attuned: false },
    { name: "Ruby", quantity: 2, value: { cp: 50_000 }, material: "RUBY" },
    { name: "Staff of Fire", attuned: true, uses: [{ remaining: 4 }] },
    { name: "Wand of Fireballs", attuned: true, uses: [{ remaining: 4 }] },
  ]);
});

it("applies only what changed in the file, and leaves what was granted here", async () => {
  const { gm, campaignId, load } = await open();
  const { id } = (await load(gm, [WAND, RUBIES, potions(3)])).character;
  const { items } = await gm.get(
    "campaign",
    campaignId,
    'items(filter: { name: "ruby" }) { nodes { id } }',
  );
  await gm.must("giveItem", { itemId: items.nodes[0].id, toOwnerId: campaignId });
  await grant(gm, id, { name: "Bag of Holding" });
  await grant(gm, id, { name: "Dagger" });
  const kept = { "Bag of Holding": 1, Dagger: 1 };

  await load(gm, [WAND, RUBIES, potions(3), item("weapon", "Dagger")]);
  const before = { ...kept, "Wand of Fireballs": 1, "Potion of Healing": 3 };
  expect(await heldBy(gm, id)).toEqual(before);
  const { event, notes } = await load(gm, [RUBIES, potions(5)]);
  expect(await heldBy(gm, id)).toEqual({ ...kept, "Potion of Healing": 5 });
  expect(notes.join()).toMatch(/added: Potion of Healing × 2.*removed.*Wand of Fireballs/);
  await gm.must("undoEvent", { eventId: event.id });
  expect(await heldBy(gm, id)).toEqual(before);
  await expectSound(running.server.location, campaignId);
});

it("keeps one stack of a thing that is on several lines, or that grows", async () => {
  const { gm, load } = await open();
  const stacksAfter = async (things: object[]) => {
    const { character } = await load(gm, things);
    const { items } = await gm.get("character", character.id, "items { nodes { quantity } }");
    return items.nodes;
  };
  const lines = [potions(2), { ...potions(3), _id: "second" }];
  expect(await stacksAfter(lines)).toEqual([{ quantity: 5 }]);
  expect(await stacksAfter([...lines, { ...potions(4), _id: "third" }])).toEqual([{ quantity: 9 }]);
});

it("brings nothing for a player or a dry run, and tells the player what the GM must add", async () => {
  const { gm, campaignId, load, playerOf } = await open();
  await load(gm, [WAND], { dryRun: true });
  const { notes } = await load(await playerOf(), [WAND, potions(2)]);
  expect(notes).toContainEqual(
    expect.stringMatching(/GM.*Wand of Fireballs and Potion of Healing × 2/),
  );
  expect(await gm.get("campaign", campaignId, "items { totalCount }")).toEqual({
    items: { totalCount: 0 },
  });
});

it("attunes no more than there are slots for, and says so", async () => {
  const { gm, load } = await open();
  const { character, notes } = await load(gm, [WAND, WAND, WAND, WAND]);
  expect(notes).toContainEqual(expect.stringContaining("no slot is free"));
  const { items } = await gm.get("character", character.id, "items(attuned: true) { totalCount }");
  expect(items.totalCount).toBe(3);
});

const FACTS = "name quantity value { cp } rarity rechargeDice uses { max remaining }";
const factsOf = async (gm: Api, id: string) =>
  (await gm.get("character", id, `items { nodes { ${FACTS} } }`)).items.nodes.sort(
    (a: any, b: any) => a.name.localeCompare(b.name),
  );
const daily = (max: number, formula: string) => ({
  uses: { max: String(max), spent: 1, recovery: [{ period: "dawn", type: "formula", formula }] },
});

it("names the things whose quantity or price it can't take", async () => {
  const { gm, load } = await open();
  const { character, notes } = await load(gm, [
    item("weapon", "Dagger", { quantity: "many" }),
    item("loot", "Rope", { quantity: 2.5 }),
    item("loot", "Lamp", { quantity: null, ...priced(1e12) }),
    item("loot", "Torch", { quantity: "3", ...priced(-1) }),
  ]);
  expect(notes).toContain(
    "Items left out, as a name or a quantity is out of range: Dagger and Rope.",
  );
  expect(notes).toContain("Prices left out, as they are out of range: Lamp and Torch.");
  expect(await factsOf(gm, character.id)).toMatchObject([
    { name: "Lamp", quantity: 1, value: { cp: 50 } },
    { name: "Torch", quantity: 3, value: { cp: 1 } },
  ]);
});

it("puts a file's own facts before a name's", async () => {
  const { gm, campaignId, load } = await open();
  const { character } = await load(gm, [
    item("consumable", "Arrows", { quantity: 20, ...priced(1) }),
    item("consumable", "Arrows +2", { quantity: 30, rarity: "rare", ...priced(2_000) }),
    item("equipment", "Cape of the Mountebank", daily(3, "1")),
    item("weapon", "Defender", { identifier: "light-hammer", ...priced(2) }),
    item("equipment", "Lucky", { identifier: "ring-of-evasion", rarity: "rare" }),
    item("equipment", "Wand of Fireballs", { rarity: "legendary", ...daily(12, "2d4") }),
    item("equipment", "Wand of Sparks", { rarity: "uncommon", ...daily(5, "1d4") }),
    item("consumable", "Waterskin", { quantity: 2, uses: { max: "4", recovery: [] } }),
  ]);
  expect(await factsOf(gm, character.id)).toMatchObject([
    { name: "Arrow", quantity: 20, value: { cp: 5 } },
    { quantity: 30, value: { cp: 20_000 } },
    { rarity: "RARE", uses: [{ max: 3, remaining: 2 }] },
    { name: "Defender", rarity: "MUNDANE", value: { cp: 200 } },
    { name: "Lucky", rarity: "RARE", uses: [{ max: 3 }] },
    { rarity: "LEGENDARY", rechargeDice: "2d4", uses: [{ max: 12, remaining: 11 }] },
    { rarity: "UNCOMMON", rechargeDice: "1d4", uses: [{ max: 5, remaining: 4 }] },
    { name: "Waterskin", quantity: 2, uses: [] },
  ]);
  await expectSound(running.server.location, campaignId);
});

it("follows an item that is enchanted in the file, unless it was given away", async () => {
  const { gm, campaignId, load } = await open();
  const effects = [enchantment({ name: [5, "{} +1"], rarity: [5, "uncommon"] })];
  const arms = (more = {}) => ["Dagger", "Mace"].map((name) => item("weapon", name, {}, more));
  const { id } = (await load(gm, arms())).character;
  const { items } = await gm.get("character", id, "items { nodes { id name } }");
  const mace = items.nodes.find(({ name }: any) => name === "Mace");
  await gm.must("giveItem", { itemId: mace.id, toOwnerId: campaignId });

  const { event, notes } = await load(gm, arms({ effects }));
  expect(await factsOf(gm, id)).toMatchObject([{ name: "Dagger +1", rarity: "UNCOMMON" }]);
  expect(notes.join()).toMatch(/Dagger to Dagger \+1.*Not added again.*Mace \+1/);
  await gm.must("undoEvent", { eventId: event.id });
  expect(await heldBy(gm, id)).toEqual({ Dagger: 1 });
  await expectSound(running.server.location, campaignId);
});

it("adds and removes the very line that came or went, among things of one name", async () => {
  const { gm, load } = await open();
  const gem = (gp: number) => item("loot", "Diamond", priced(gp), { _id: `gem${gp}` });
  const { id } = (await load(gm, [gem(300)])).character;
  await load(gm, [gem(1_000), gem(300)]);
  await load(gm, [gem(1_000)]);
  expect(await factsOf(gm, id)).toMatchObject([{ quantity: 1, value: { cp: 100_000 } }]);
});
