import { expect, test } from "vitest";
import { catalogueFor } from "../../../src/rules/catalogue/catalogue.js";
import { ITEM_POWER_TABLE } from "../../../src/rules/catalogue/item-power-table.js";
import { findPowers, powersOf } from "../../../src/rules/catalogue/item-powers.js";
import { highestRoll, parseDice } from "../../../src/rules/dice.js";

test("every row is a listed item whose pool can pay for each of its spells", () => {
  for (const name of Object.keys(ITEM_POWER_TABLE)) {
    expect(catalogueFor("SRD_52").findMagicItem(name)?.name).toBe(name);
    const { charges, spells = [] } = findPowers(name) ?? {};
    const spent = spells.map(({ chargesSpent }) => chargesSpent ?? 0);
    const regained = highestRoll(parseDice(charges?.rechargeDice ?? 0));
    expect(Math.max(regained, ...spent), name).toBeLessThanOrEqual(charges?.size ?? 0);
  }
});

test("a Wand of Fireballs has 7 charges of Fireball", () => {
  expect(findPowers("Wand of Fireballs")).toEqual({
    charges: { size: 7, rechargeDice: "1d6+1", breakChance: 0.05 },
    spells: [
      { name: "Fireball", level: 3, usage: "CHARGES", uses: null, chargesSpent: 1, saveDc: 15 },
    ],
    rechargesAt: "dawn",
  });
});

test("an item has its powers under either edition's name", () => {
  expect(findPowers("Orb of Dragonkind")?.charges?.size).toBe(7);
});

test("a design's own spells take the place of the published powers", () => {
  expect(powersOf({ listedName: "Wand of Web", spells: [] })?.charges?.size).toBe(7);
  expect(powersOf({ listedName: "Wand of Web", spells: [{ name: "Web" }] })).toBeNull();
  expect(powersOf({ listedName: "Bag of Holding", spells: [] })).toBeNull();
});
