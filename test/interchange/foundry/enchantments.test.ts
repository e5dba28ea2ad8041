import { expect, it } from "vitest";
import { readActor } from "../../../src/interchange/foundry/read-actor.js";
import { atOnce } from "../../../src/rules/steps.js";
import { actorFile, classItem, effect, enchantment, EVOKER_ITEMS, item } from "./actors.js";

const read = (...things: object[]) =>
  atOnce(readActor(actorFile({ items: [...EVOKER_ITEMS, ...things] })));
const sword = (...effects: object[]) =>
  item("weapon", "Longsword", { price: { value: 15, denomination: "gp" } }, { effects });

const PLUS_ONE = { name: [5, "{} +1"], rarity: [5, "uncommon"], "price.value": [2, "400"] };
const PLAIN = { name: "Longsword", ownRarity: null, priceCp: 1_500 };

it("applies a lasting enchantment's name, rarity, price, attunement and charges", () => {
  const storing = enchantment({
    name: ["5", "Humming {}"],
    attunement: [5, "required"],
    "uses.max": [5, "4"],
    "uses.recovery": [2, '{ "period": "dusk", "type": "formula", "formula": "1d4" }'],
  });
  expect(read(sword(enchantment(PLUS_ONE), storing)).items).toMatchObject([
    {
      name: "Humming Longsword +1",
      ownRarity: "UNCOMMON",
      priceCp: 41_500,
      requiresAttunement: true,
      ownCharges: { size: 4, rechargeDice: "1d4", rechargesAt: "dusk" },
    },
  ]);
});

it("reads version 3's enchantments, and doesn't take a plain base's price for a magic item's", () => {
  const old = { type: "", flags: { dnd5e: { type: "enchantment" } } };
  const { items } = read(sword(enchantment({ rarity: [5, "rare"] }, old)));
  expect(items).toMatchObject([{ ownRarity: "RARE", priceCp: 0 }]);
});

it.each([
  ["has a duration", { duration: { seconds: 60 } }, true],
  ["comes from a known spell", { origin: "Actor.a.Item.Fireball00000000.Activity.b" }, true],
  ["comes from a book's spell", { origin: "Compendium.dnd5e.spells24.Item.x" }, true],
  ["is switched off", { disabled: true }, false],
  ["the item can give", { origin: null }, false],
  ["the item is the source of", { origin: "Actor.a.Item.Longsword0000000" }, false],
])("leaves out an enchantment that %s", (_, more, isNoted) => {
  const { items, notes } = read(sword(enchantment(PLUS_ONE, more)));
  expect(items).toMatchObject([PLAIN]);
  expect(notes.join().includes("Passing enchantments")).toBe(isNoted);
});

it("applies a feature's enchantment only if it makes a magic item", () => {
  const origin = "Actor.a.Item.Alert00000000000";
  const { items } = read(
    sword(enchantment({ name: [5, "{} (Martial Arts)"] }, { origin })),
    sword(enchantment(PLUS_ONE, { origin })),
  );
  expect(items).toMatchObject([PLAIN, { name: "Longsword +1" }]);
});

it.each([
  [{ max: "7", recovery: [{ period: "lr", type: "recoverAll" }] }, { rechargeDice: "7" }],
  [{ max: "7", recovery: [] }, { rechargeDice: null }],
  [{ max: 7, value: 7, per: "charges", recovery: "1d6 + 1" }, { rechargeDice: "1d6+1" }],
  [{ max: 7, value: 7, per: "day", recovery: "" }, { rechargeDice: "7" }],
])("reads the recovery of %j", (uses, recovery) => {
  expect(read(item("equipment", "Rod", { uses })).items).toMatchObject([
    { ownCharges: { size: 7, ...recovery } },
  ]);
});

it("reads a count of days as a wait, and notes a formula and what is not carried", () => {
  const { items, notes } = read(
    item("equipment", "Bronze Griffon", {
      uses: { max: "5", recovery: [{ period: "day", type: "formula", formula: "1" }] },
      activities: { a: { consumption: { targets: [{ type: "itemUses", value: "5" }] } } },
    }),
    item("equipment", "Charm", { uses: { max: "@prof" } }),
    item("facility", "Smithy"),
  );
  expect(items).toMatchObject([{ ownCharges: { size: 1, restDays: 5 } }, { ownCharges: null }]);
  expect(notes.join()).toMatch(/not things to carry: Smithy.*take a formula.*Charm/);
});

it.each([
  [21, 25],
  [29, 30],
])("adds a Hammer of Thunderbolts to a belt's Strength of %i", (belt, strength) => {
  const worn = (name: string, mode: number, value: number) =>
    item("equipment", name, {}, { effects: [effect("abilities.str", mode, String(value))] });
  const { abilities } = read(worn("Hammer of Thunderbolts", 2, 4), worn("Belt", 4, belt));
  expect(abilities.strength).toBe(strength);
});

it("reads a thief's subclass in any language", () => {
  const items = [
    classItem("Roublard", 13, "rogue"),
    item("subclass", "Voleur", { identifier: "thief", classIdentifier: "rogue" }),
  ];
  expect(atOnce(readActor(actorFile({ items }))).classes).toEqual([
    { name: "Rogue", level: 13, subclass: "Thief" },
  ]);
});
