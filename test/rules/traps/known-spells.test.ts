import { expect, it } from "vitest";
import { SRD_SPELLS } from "../../../src/rules/catalogue/spells.js";
import { DEFAULT_HOUSE_RULES } from "../../../src/rules/house-rules.js";
import { searchTrapSpells } from "../../../src/rules/traps/known-spells.js";
import { quoteTrap } from "../../../src/rules/traps/quote.js";

it.each([
  ["FIREBALL ", { name: "Fireball", level: 3, casterLevel: 5, componentCost: null }],
  ["fire bolt", { name: "Fire Bolt", level: 0, casterLevel: 1 }],
  ["wail of the", { name: "Wail of the Banshee", level: 9, casterLevel: 17 }],
])("finds %s with its figures", (name, spell) => {
  expect(searchTrapSpells(name)[0]).toMatchObject(spell);
});

it("finds nothing for a name that no book has", () => {
  expect(searchTrapSpells("Zzyzx")).toEqual([]);
});

it("gives figures that are not the GM's call", () => {
  for (const { name } of SRD_SPELLS.SRD_51.filter((_, index) => index % 8 === 0)) {
    const spells = searchTrapSpells(name).slice(0, 1);
    const design = { name: "Trap", kind: "MAGIC_DEVICE", spells } as const;
    expect(quoteTrap(design, DEFAULT_HOUSE_RULES).quote?.gmCalls, name).toEqual([]);
  }
});
