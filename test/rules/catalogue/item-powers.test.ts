import { expect, test } from "vitest";
import { catalogueFor } from "../../../src/rules/catalogue/catalogue.js";
import { ITEM_POWERS_51, ITEM_POWERS_52 } from "../../../src/rules/catalogue/item-power-table.js";
import { findPowers } from "../../../src/rules/catalogue/item-powers.js";
import { EDITIONS } from "../../../src/rules/choices.js";
import { highestRoll, parseDice } from "../../../src/rules/dice.js";
import { quoteItem } from "../../../src/rules/index.js";

test("every row names something in a catalogue", () => {
  const isKnown = (name: string) =>
    EDITIONS.map((edition) => catalogueFor(edition)).some(
      ({ findMagicItem, equipment }) =>
        (findMagicItem(name) ?? equipment.find(name))?.name === name,
    );
  const names = Object.keys({ ...ITEM_POWERS_51, ...ITEM_POWERS_52 });
  expect(names.filter((name) => !isKnown(name))).toEqual([]);
});

test.each(EDITIONS)("in %s every pool can pay for each of its spells", (edition) => {
  for (const { name } of catalogueFor(edition).magicItems) {
    const { charges, spells = [] } = findPowers(name, edition) ?? {};
    const spent = spells.map(({ chargesSpent }) => chargesSpent ?? 0);
    const regained = highestRoll(parseDice(charges?.rechargeDice ?? 0));
    expect(Math.max(regained, ...spent), name).toBeLessThanOrEqual(charges?.size ?? 0);
  }
});

test("a Wand of Fireballs has 7 charges of Fireball", () => {
  expect(findPowers("Wand of Fireballs", "SRD_52")).toEqual({
    charges: { size: 7, rechargeDice: "1d6+1", breakChance: 0.05 },
    spells: [
      { name: "Fireball", level: 3, usage: "CHARGES", uses: null, chargesSpent: 1, saveDc: 15 },
    ],
    rechargesAt: "dawn",
  });
});

test.each([
  ["Cube of Force", 36, 10],
  ["Medallion of Thoughts", 3, 5],
  ["Staff of the Woodlands", 10, 6],
  ["Winged Boots", undefined, 4],
  ["Orb of Dragonkind", 7, 7],
  ["Rust Bag of Tricks", 3, 3],
  ["Healer's Kit", 10, 10],
])("%s holds %s in 2014 and %s in 2024", (name, ...sizes) => {
  expect(EDITIONS.map((edition) => findPowers(name, edition)?.charges?.size)).toEqual(sizes);
});

test("only a design that makes the listed item, with no spells of its own, has its powers", () => {
  const powersOf = (design: object) =>
    quoteItem({ name: "Wand of Web", base: { name: "Wand" }, ...design }).quote?.powers;
  expect(powersOf({ listedItem: "Wand of Web" })?.charges?.size).toBe(7);
  expect(powersOf({ listedItem: "Wand of Web", spells: [{ name: "Web" }] })).toBeNull();
  expect(powersOf({ listedRarity: "COMMON" })).toBeNull();
});
