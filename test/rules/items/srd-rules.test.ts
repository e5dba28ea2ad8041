import { describe, expect, it } from "vitest";
import { ITEM_RULESETS } from "../../../src/rules/choices.js";
import { DEFAULT_HOUSE_RULES } from "../../../src/rules/house-rules.js";
import { attunementSlotsOf } from "../../../src/rules/inventory/attunement.js";
import { hasLostItsMagic } from "../../../src/rules/inventory/spending.js";
import { castingsOf } from "../../../src/rules/inventory/uses.js";
import { itemCard } from "../../../src/rules/items/card.js";
import { itemRules } from "../../../src/rules/items/item-rules.js";
import { quoteItem } from "../../../src/rules/items/quote.js";
import { requiredSpells } from "../../../src/rules/items/requirements.js";
import { scribedBy } from "../../../src/rules/items/scribe.js";
import { suggestItems } from "../../../src/rules/items/suggestions.js";
import { gp } from "../../../src/rules/money.js";
import { atOnce } from "../../../src/rules/steps.js";
import { type Changes, POTION, priceOf, problemsOf, quoted, SCROLL, sheetOf } from "./support.js";

const RULES_2024 = { itemRuleset: "SRD_52", catalogue: "SRD_52" } as const;

describe.each(ITEM_RULESETS)("under %s", (itemRuleset) => {
  const rules = { itemRuleset };
  const arrows = { listedItem: "Ammunition, +1", base: { name: "Arrow" }, spells: [] };

  it.each([
    [1, 10, 1],
    [10, 100, 5],
    [15, 150, 8],
    [20, 200, 10],
  ])("%i +1 arrows take %i gp and %i days", (quantity, ...price) => {
    expect(priceOf({ ...arrows, quantity }, rules)).toEqual(price);
    expect(quoted({ ...arrows, quantity }, rules).marketValue).toBe(gp(20));
  });

  it.each([
    ["Bead of Force", 1_000, 2_000],
    ["Dust of Dryness", 100, 200],
    ["Bird Feather Token", 1_000, 2_000],
    ["Fire Elemental Gem", 100, 200],
    ["Arrow of Slaying", 10_000, 20_000],
    ["Pearl of Power", 200, 400],
    ["Scarab of Protection", 100_000, 200_000],
  ])("a %s costs %i gp and is worth %i", (listedItem, cost, value) => {
    const quote = quoted({ listedItem, spells: [] }, rules);
    expect([quote.cost, quote.marketValue]).toEqual([gp(cost), gp(value)]);
  });
});

it.each<[listedItem: string, designed: string[], needed: string[]]>([
  ["Potion of Growth", [], []],
  ["Potion of Growth", ["Enlarge/Reduce"], []],
  ["Potion of Growth", ["Wish"], ["Wish"]],
  ["Oil of Slipperiness", [], []],
  ["Potion of Animal Friendship", [], ["Animal Friendship"]],
])("a 2024 %s with %j needs %j", (listedItem, designed, needed) => {
  const spells = designed.map((name) => ({ name }));
  const quote = quoted({ listedItem, base: POTION, spells }, RULES_2024);
  expect(requiredSpells(quote).map(({ name }) => name)).toEqual(needed);
});

it("gives a 2024 scroll the DC of the scribe's class that has the spell", () => {
  const classes = [
    { name: "Wizard", level: 5 },
    { name: "Cleric", level: 4 },
  ];
  const scribe = sheetOf({ classes, abilities: { intelligence: 18, wisdom: 20 } });
  const scroll = { base: SCROLL, spells: [{ name: "Fireball" }] };
  const rollsOf = (changes: Changes, rules = {}) =>
    scribedBy(quoted(changes, rules), scribe).spells;
  expect(rollsOf(scroll, RULES_2024)).toMatchObject([{ saveDc: 16, attackBonus: 8 }]);
  expect(rollsOf(scroll)).toMatchObject([{ saveDc: 15 }]);
  expect(rollsOf({ spells: scroll.spells }, RULES_2024)).toMatchObject([{ saveDc: 15 }]);
});

it.each([
  [{ name: "Rogue", subclass: "Thief", level: 13 }, 3, 4],
  [{ name: "Rogue (Thief)", level: 13 }, 3, 4],
  [{ name: "Rogue", subclass: "Thief", level: 12 }, 3, 3],
  [{ name: "Rogue", subclass: "Assassin", level: 13 }, 3, 3],
  [{ name: "Artificer", level: 14 }, 5, 5],
])("%j attunes to %i items in 2014 and %i in 2024", (only, in2014, in2024) => {
  expect(attunementSlotsOf({ classes: [only] }, "SRD_51")).toBe(in2014);
  expect(attunementSlotsOf({ classes: [only] }, "SRD_52")).toBe(in2024);
});

describe("a constant spell", () => {
  const spell = { name: "Magic Weapon", level: 6, usage: "AT_WILL" } as const;
  const constant = { ...spell, constant: true };

  it("costs what one at will does, and is never cast", () => {
    expect(priceOf({ spells: [constant] })).toEqual(priceOf({ spells: [spell] }));
    const quote = quoted({ spells: [constant] });
    expect(castingsOf(quote).spells).toEqual([]);
    expect(itemCard(quote)).toMatch(
      /\(level 6\)\.\*\* Its effect is always on, and is not cast\.\n$/,
    );
  });

  it("keeps an item magical after its other spells run out", () => {
    const quote = quoted({ spells: [constant, { name: "Light" }] });
    expect(hasLostItsMagic({ quote, spent: [1] })).toBe(false);
  });

  it("must be at will", () => {
    expect(problemsOf({ spells: [{ name: "Light", constant: true }] })).toEqual([
      "INVALID_INPUT design.spells.0.usage",
    ]);
  });
});

it("does not say that a design with a borrowed rarity works as a published item", () => {
  expect(itemCard(quoted({ listedRarity: "RARE" }))).not.toContain("published");
  expect(itemCard(quoted({ listedItem: "Wand of Web" }))).toContain(
    "It has the rarity of the published Wand of Web.",
  );
});

describe("a workshop for magic only", () => {
  const adept = { name: "Adept", costPercent: 50, timePercent: 25, maxRarity: "UNCOMMON" } as const;
  const rulesFor = (characterIds: string[] | null) =>
    itemRules(
      { ...DEFAULT_HOUSE_RULES, itemRuleset: "XANATHAR" },
      [],
      [{ ...adept, magicOnly: true, characterIds }],
    );

  it.each<[string | null, "BOUGHT" | "CRAFTED", number, number]>([
    ["Mithral Armor", "BOUGHT", 1_600, 3],
    ["Mithral Armor", "CRAFTED", 850, 153],
    [null, "CRAFTED", 750, 150],
  ])("makes %s on %s plate for %i gp in %i days", (listedItem, source, cost, days) => {
    const design = {
      name: "Suit",
      listedItem,
      base: { name: "Plate", source },
      savedWorkshop: "Adept",
    };
    expect(quoteItem(design, rulesFor(null))).toMatchObject({
      quote: { cost: gp(cost), days },
      problems: [],
    });
  });

  it("brings items within the reach of those who may use it", () => {
    const sheet = { ...sheetOf({ proficiencies: [{ tool: "ARCANA" }] }), id: "tinker" };
    const bagFor = (characterIds: string[]) =>
      atOnce(
        suggestItems({
          ...rulesFor(characterIds),
          sheet,
          recipes: [],
          maxCost: gp(100),
          maxDays: null,
          sortBy: "COST",
        }),
      ).find(({ quote }) => quote.listedName === "Bag of Holding")?.quote;
    expect(bagFor(["tinker"])).toMatchObject({ cost: gp(100), design: { savedWorkshop: "Adept" } });
    expect(bagFor(["other"])).toBeUndefined();
  });
});
