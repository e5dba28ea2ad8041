import { describe, expect, test } from "vitest";
import { catalogueFor } from "../../../src/rules/catalogue/catalogue.js";
import { EDITIONS } from "../../../src/rules/choices.js";
import { itemEligibility } from "../../../src/rules/items/eligibility.js";
import { baseOfListedItem } from "../../../src/rules/items/suggested-bases.js";
import { attempt, pathsOf, problemsOf, quoted, sheetOf } from "./support.js";

const listedOn = (listedItem: string, name: string) => ({ listedItem, base: { name }, spells: [] });

describe("a base", () => {
  test.each([
    ["Scroll", "SCROLL"],
    ["Potion", "POTION"],
    ["Ring", "JEWELRY"],
    ["a ring of gold", "JEWELRY"],
    ["Wizard's hat", "CLOTHING"],
    ["Full Plate", "METAL_ARMOR"],
    ["Arrows (20)", "WEAPON"],
  ])("%s is of kind %s", (name, kind) => {
    expect(quoted({ base: { name } }).baseKind).toBe(kind);
  });

  test("a count in its name is the quantity, and may not differ from one that is given", () => {
    const base = { name: "Arrows (20)" };
    expect(quoted({ base }).design.quantity).toBe(20);
    expect(quoted({ base, quantity: 20 }).design.quantity).toBe(20);
    expect(problemsOf({ base, quantity: 5 })).toEqual(["INVALID_INPUT design.base.name"]);
    expect(quoted({ base: { name: "20 sided die", kind: "JEWELRY" } }).design.quantity).toBe(1);
  });

  test("a misspelling is refused with a suggestion", () => {
    expect(attempt({ base: { name: "Longswrd" } }).problems[0]?.message).toContain('"Longsword"');
  });
});

describe("a listed item", () => {
  test.each(["3 arrows", "2 daggers", "Dagger (2)", "Longsword -1"])("%s is none", (name) => {
    expect(problemsOf(listedOn(name, "Dagger"))).toEqual(["UNKNOWN_NAME design.listedItem"]);
  });

  test.each([
    ["+1 longsword", "Dagger"],
    ["Flame Tongue", "Longbow"],
    ["Mithral Armor", "Leather Armor"],
    ["Mithral Plate", "Chain Shirt"],
    ["+1 Armor", "Shield"],
    ["+1 Weapon", "Hat"],
    ["Ring of Protection", "Robes"],
    ["Bag of Holding", "Dagger"],
    ["Staff of Fire", "Longbow"],
  ])("%s on the base %s gets a warning, and is the GM's call", (listedItem, base) => {
    const { warnings, gmCalls } = quoted(listedOn(listedItem, base));
    expect(pathsOf(warnings)).toEqual(["design.base"]);
    expect(gmCalls).toContainEqual(warnings[0]);
  });

  test.each([
    ["+1 longsword", "long sword"],
    ["+1 Weapon", "Dagger"],
    ["Mithral Plate", "Full Plate"],
    ["Staff of the Python", "Quarterstaff"],
  ])("%s fits the base %s", (listedItem, base) => {
    expect(quoted(listedOn(listedItem, base)).warnings).toEqual([]);
  });

  test.each(EDITIONS)("each of %s fits the base that is suggested for it", (catalogue) => {
    const misfits = catalogueFor(catalogue).magicItems.flatMap((item) => {
      const base = baseOfListedItem(item)?.input;
      const design = { listedItem: item.name, base, spells: [] };
      const warnings = base ? attempt(design, { catalogue }).quote?.warnings : [];
      return warnings?.filter(({ message }) => message.includes("the base is")) ?? [];
    });
    expect(misfits).toEqual([]);
  });

  test("a scroll's name gives it its spell, unless it has others", () => {
    const scroll = listedOn("Scroll of Fireball", "Scroll");
    expect(quoted(scroll).spells).toMatchObject([{ name: "Fireball" }]);
    const other = quoted({ ...scroll, spells: [{ name: "Fly" }] });
    expect(pathsOf(other.warnings)).toEqual(["design.listedItem"]);
    expect(quoted({ ...scroll, spells: [{ name: "Fireball" }] }).listedName).toBe(
      "Spell Scroll (3rd)",
    );
  });
});

test.each([
  ["Flame Tongue Longsword", true],
  ["Bags of Holding", true],
  ["Wand of Magic Missiles", true],
  ["Wand of Magic Missile", false],
  ["Scroll of Fireball", false],
  ["Mithral Breastplate", false],
  ["2 daggers", false],
])("the name %s claims a listed item: %s", (name, claims) => {
  expect(pathsOf(quoted({ name }).gmCalls)).toEqual(claims ? ["design.name"] : []);
});

test("a sheet knows a spell under any of its spellings", () => {
  const sheet = sheetOf({ spells: ["Magic Missiles"] });
  const { problems } = itemEligibility(quoted({}), sheet);
  expect(problems.map(({ code }) => code)).not.toContain("SPELL_COPY_MISSING");
});
