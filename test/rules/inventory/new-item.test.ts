import { expect, it } from "vitest";
import { stored } from "../../../src/documents/stored.js";
import { DEFAULT_HOUSE_RULES } from "../../../src/rules/house-rules.js";
import { identifyItem, type NewItemInput } from "../../../src/rules/inventory/new-item.js";
import { listPriceOfLot, purchaseCalls } from "../../../src/rules/inventory/shopping.js";
import { usesLeft } from "../../../src/rules/inventory/uses.js";
import { itemRules } from "../../../src/rules/items/item-rules.js";
import { gp } from "../../../src/rules/money.js";
import { pathsOf } from "../items/support.js";

const RULES = itemRules(DEFAULT_HOUSE_RULES);

function identified(input: NewItemInput) {
  const { value, problems } = identifyItem(input, RULES);
  if (!value) throw new Error(JSON.stringify(problems));
  return value;
}

it("counts the pieces that a listed item names", () => {
  expect(identified({ name: "Red vial", listedItem: "Potion of Healing x3" }).quantity).toBe(3);
});

it.each([
  [" 3  DAGGERS ", { name: "Dagger", quantity: 3, rarity: "MUNDANE" }],
  ["Arrows (20)", { name: "Arrow", quantity: 20 }],
  ["wand of fireballs", { name: "Wand of Fireballs", quote: { requiresAttunement: true } }],
  [
    "+1 longsword",
    { rarity: "UNCOMMON", quote: { listedName: "Weapon, +1", baseName: "Longsword" } },
  ],
  ["Spell Scroll (Fireball)", { quote: { cost: 0, days: 0, spells: [{ name: "Fireball" }] } }],
  ["Griffon feather", { rarity: null, value: null, material: null }],
  ["rubies x4", { quantity: 4, material: "RUBY" }],
  ["100 gp ruby", { quantity: 1, material: "RUBY", value: gp(100) }],
  ["Diamond (1,000 gp)", { material: "DIAMOND", value: gp(1_000) }],
  ["3 black pearls worth 500 gp each", { quantity: 3, material: "BLACK_PEARL", value: gp(500) }],
  ["3 rubies (300 gp)", { name: "rubies (300 gp)", quantity: 3, value: null }],
  ["Wand of Magic Missiles (3 charges)", { name: "Wand of Magic Missiles", spent: [4] }],
  ["Wand of Sparks (3 charges)", { name: "Wand of Sparks (3 charges)", spent: [] }],
  ["Necklace of Fireballs", { spent: [3] }],
  ["Necklace of Fireballs (8 beads)", { spent: [1] }],
  ["Longsword +1 (500 gp)", { name: "Longsword +1", rarity: "UNCOMMON", value: gp(500) }],
  ["Two Pearls (50gp each)", { name: "Pearls", quantity: 2, material: "PEARL", value: gp(50) }],
  ["Component: Ruby Dust", { material: "RUBY" }],
  ["Bar of mithral", { material: "MITHRIL" }],
  ["Gold ring", { material: null }],
  ["Pearl of Power", { material: null, rarity: "UNCOMMON" }],
])("reads %s", (name, facts) => {
  expect(identified({ name })).toMatchObject(facts);
});

it.each<[NewItemInput, string]>([
  [{ name: " " }, "INVALID_INPUT name"],
  [{ name: "Healer's Kit (500 uses)" }, "INVALID_INPUT name"],
  [{ name: "Dagger", quantity: 0 }, "INVALID_INPUT quantity"],
  [{ name: "20 arrows", quantity: 50_001 }, "INVALID_INPUT quantity"],
  [{ name: "Ring of Protection", quantity: 101 }, "INVALID_INPUT quantity"],
  [{ name: "Old scroll", scrollOf: "Firebal" }, "UNKNOWN_NAME scrollOf"],
  [{ name: "Sting", listedItem: "Sword of Stinging" }, "UNKNOWN_NAME listedItem"],
])("refuses %j", (input, expected) => {
  const { problems } = identifyItem(input, RULES);
  expect(problems.map(({ code, path }) => `${code} ${path.join(".")}`)).toEqual([expected]);
});

it.each<[NewItemInput, number | null]>([
  [{ name: "Dagger", quantity: 3 }, 600],
  [{ name: "Arrow", quantity: 20 }, 100],
  [{ name: "Sling bullet" }, 1],
  [{ name: "Potion of Healing", quantity: 2 }, 10_000],
  [{ name: "Ruby", value: 250, quantity: 2 }, 50_000],
  [{ name: "Ruby" }, null],
  [{ name: "Potion of Greater Healing" }, null],
  [{ name: "Longsword +1" }, null],
])("prices %j at %s cp", (input, cp) => {
  expect(listPriceOfLot(identified(input))).toBe(cp);
});

it.each<[NewItemInput, number | null, string[]]>([
  [{ name: "Dagger" }, 3, []],
  [{ name: "Dagger" }, 1, ["price"]],
  [{ name: "Ruby (5,000 gp)" }, 1, ["price"]],
  [{ name: "Dagger", value: 900 }, null, ["item.value"]],
  [{ name: "Dagger", suitedFor: "Dagger of Venom" }, null, ["item.suitedFor"]],
  [{ name: "Bone", value: 1, materialOrigin: "MAGICAL_CREATURE" }, null, ["item.materialOrigin"]],
  [{ name: "Dagger", listedItem: "Dagger of Venom" }, 9_000, ["item", "item.name"]],
  [{ name: "Dagger", scrollOf: "Wish" }, 9_000, ["item", "item.name"]],
])("leaves %j at %s gp to the GM for %j", (input, price, paths) => {
  const calls = purchaseCalls(identified(input), price === null ? null : gp(price), false);
  expect(pathsOf(calls)).toEqual(paths);
});

it("keeps the figures of a thing whose stored quote names no powers", () => {
  const usesAsStored = (name: string) => {
    const { powers, ...older } = identified({ name }).quote;
    return usesLeft(stored.itemQuote.unpack({ format: 2, value: older }), []);
  };
  expect(usesLeft(identified({ name: "Cube of Force" }).quote, [])).toMatchObject([{ max: 36 }]);
  expect(usesAsStored("Cube of Force")).toMatchObject([{ max: 10 }]);
  expect(usesAsStored("Healer's Kit")).toEqual([]);
  expect(usesAsStored("Pearl of Power")).toEqual([]);
});
