import fc from "fast-check";
import { expect, test } from "vitest";
import { catalogueFor } from "../../../src/rules/catalogue/catalogue.js";
import { RARITIES } from "../../../src/rules/characters/tiers.js";
import { TOOLS } from "../../../src/rules/characters/tools.js";
import { EDITIONS, ITEM_RULESETS, type ItemRuleset } from "../../../src/rules/choices.js";
import { DEFAULT_HOUSE_RULES } from "../../../src/rules/house-rules.js";
import { itemEligibility } from "../../../src/rules/items/eligibility.js";
import { itemRules } from "../../../src/rules/items/item-rules.js";
import { quoteItem } from "../../../src/rules/items/quote.js";
import {
  sortSuggestions,
  type SuggestionRequest,
  suggestItems,
} from "../../../src/rules/items/suggestions.js";
import { USAGES } from "../../../src/rules/items/tables.js";
import { gp } from "../../../src/rules/money.js";
import { atOnce } from "../../../src/rules/steps.js";
import { quoted, RING, sheetOf } from "./support.js";

function crafter(tools: readonly string[], spells: readonly string[], bonus = 5) {
  return sheetOf({ proficiencies: tools.map((tool) => ({ tool, extraBonus: bonus - 2 })), spells });
}

function suggest(changes: Partial<SuggestionRequest>) {
  const request: SuggestionRequest = {
    sheet: crafter(
      ["ARCANA", "HERBALISM_KIT"],
      ["light", "Shield", "SHIELD", "Fireball", "Tide Lash"],
    ),
    ...itemRules(DEFAULT_HOUSE_RULES),
    recipes: [],
    maxCost: gp(500),
    maxDays: 10,
    sortBy: "COST",
    ...changes,
  };
  return sortSuggestions(atOnce(suggestItems(request)), request);
}

const names = (changes: Partial<SuggestionRequest>) =>
  suggest(changes).map(({ quote }) => quote.design.name);

test("what 500 gp and 10 days make, cheapest first", () => {
  expect(
    suggest({}).map(({ quote, source, needsGm }) => [
      quote.design.name,
      quote.cost / 100,
      source,
      needsGm,
    ]),
  ).toEqual([
    ["Scroll of Light", 15, "SPELL", false],
    ["Scroll of Shield", 25, "SPELL", false],
    ["Potion of Climbing", 25, "LISTED_ITEM", true],
    ["Potion of Healing", 25, "LISTED_ITEM", true],
    ["Wand of Light (once a day)", 85, "SPELL", false],
    ["Wand of Shield (once a day)", 135, "SPELL", false],
    ["Wand of Light (at will)", 385, "SPELL", false],
  ]);
});

test("filters and order", () => {
  expect(names({ usage: "CHARGES" })).toEqual([
    "Wand of Light (charges)",
    "Wand of Shield (charges)",
  ]);
  expect(names({ tool: "HERBALISM_KIT", usage: "SINGLE_USE" })).toEqual([
    "Potion of Light",
    "Potion of Shield",
  ]);
  expect(names({ rarity: "UNCOMMON" })).toEqual([]);
  expect(names({ maxDays: 1 })).toEqual(["Scroll of Light", "Scroll of Shield"]);
  expect(suggest({ sortBy: "DAYS", descending: true }).map(({ quote }) => quote.days)).toEqual([
    10, 3, 3, 2, 2, 1, 1,
  ]);
});

test("a wizard's Arcana reaches other tools' bases, within the school", () => {
  const sheet = sheetOf({
    classes: [{ name: "Wizard", level: 9 }],
    proficiencies: [{ tool: "ARCANA", extraBonus: 5 }],
    wizardSchool: "EVOCATION",
    spells: ["Light", "Shield"],
  });
  expect(names({ sheet, tool: "WEAVERS_TOOLS", usage: "ONCE_PER_DAY" })).toEqual([
    "Robe of Light (once a day)",
  ]);
});

test("a cheaper base is used when the first does not fit", () => {
  const sheet = crafter(["ARCANA", "WEAVERS_TOOLS"], ["Light"]);
  expect(names({ sheet, usage: "ONCE_PER_DAY", maxCost: gp(80) })).toEqual([
    "Robe of Light (once a day)",
  ]);
});

test.each(TOOLS)("%s can make something from a spell", (tool) => {
  expect(suggest({ sheet: crafter([tool], ["Light"]), usage: "SINGLE_USE" })).toHaveLength(1);
});

test("a spell's potion does not borrow a listed item's name", () => {
  const sheet = crafter(["HERBALISM_KIT"], ["Water Breathing", "Fireball"], 9);
  expect(suggest({ sheet, usage: "SINGLE_USE" })).toMatchObject([
    { needsGm: false, quote: { design: { name: "Draught of Water Breathing" } } },
    { needsGm: false, quote: { design: { name: "Flask of Fireball" } } },
  ]);
});

test("listed items take their base from category and name", () => {
  const all = suggest({ sheet: crafter(TOOLS, [], 19), maxCost: gp(1_000_000), maxDays: null });
  const bases = new Map(
    all.map(({ quote }) => [quote.listedName, `${quote.baseName} ${quote.design.base.source}`]),
  );
  expect(bases.get("Mace of Terror")).toBe("Mace BOUGHT");
  expect(bases.get("Winged Boots")).toBe("Boots OWNED");
  expect(bases.get("Potion of Supreme Healing")).toBe("Water OWNED");
  for (const name of ["Portable Hole", "Potion of Fire Resistance", "Spell Scroll (9th)"]) {
    expect(bases.has(name)).toBe(false);
  }
});

test("a recipe needs the GM unless it is approved or players are trusted", () => {
  const { design } = quoted({ base: { name: "Wand", suited: true }, spells: [{ name: "Light" }] });
  const recipes = [
    { id: "waiting", design, approved: false },
    { id: "approved", design, approved: true },
    {
      id: "needs a jeweler",
      design: { ...design, base: { ...design.base, ...RING } },
      approved: true,
    },
  ];
  const fromRecipes = suggest({ recipes }).filter(({ source }) => source === "RECIPE");
  expect(fromRecipes).toMatchObject([
    { recipeId: "waiting", needsGm: true },
    { recipeId: "approved", needsGm: false },
  ]);
  const trusted = suggest({ recipes, houseRules: { ...DEFAULT_HOUSE_RULES, trustPlayers: true } });
  expect(trusted.some(({ needsGm }) => needsGm)).toBe(false);
});

test("suggestions follow the ruleset", () => {
  const under = (itemRuleset: ItemRuleset, tools: string[]) => {
    const houseRules = { ...DEFAULT_HOUSE_RULES, itemRuleset };
    const sheet = crafter(tools, ["Fireball"], 2);
    return names({
      sheet,
      ...itemRules(houseRules),
      maxCost: gp(2_500),
      maxDays: null,
    });
  };
  expect(under("LETS_GET_CRAFTY", ["ARCANA"])).toEqual([]);
  expect(under("XANATHAR", ["ARCANA"])).toEqual(
    expect.arrayContaining(["Decanter of Endless Water", "Wand of Web"]),
  );
  expect(under("SRD_52", ["HERBALISM_KIT", "CALLIGRAPHERS_SUPPLIES"])).toEqual([
    "Potion of Healing",
    "Scroll of Fireball",
  ]);
  const woodcarver = under("SRD_52", ["ARCANA", "WOODCARVERS_TOOLS"]);
  expect(woodcarver).toContain("Wand of Fireballs");
  expect(woodcarver).not.toContain("Wand of Web");
});

test("every suggestion is eligible, fits, and quotes again at the same price", () => {
  const spellNames = catalogueFor("SRD_52")
    .spells()
    .map(({ name }) => name);
  const sometimes = <Value>(values: readonly Value[]) =>
    fc.oneof({ arbitrary: fc.constant(null), weight: 3 }, fc.constantFrom(...values));
  const request = fc.record({
    sheet: fc
      .tuple(
        fc.subarray(TOOLS),
        fc.subarray(spellNames, { maxLength: 8 }),
        fc.integer({ min: 3, max: 20 }),
      )
      .map((parts) => crafter(...parts)),
    houseRules: fc
      .record({
        atWillTimeMultiplier: fc.integer({ min: 1, max: 30 }),
        chargeMultipliersStack: fc.boolean(),
        itemRuleset: fc.constantFrom(...ITEM_RULESETS),
        catalogue: fc.constantFrom(...EDITIONS),
      })
      .map((rules) => ({ ...DEFAULT_HOUSE_RULES, ...rules })),
    maxCost: fc.nat(30_000).map(gp),
    maxDays: fc.option(fc.nat(100)),
    rarity: sometimes(RARITIES),
    tool: sometimes(TOOLS),
    usage: sometimes(USAGES),
  });
  let checked = 0;
  const property = fc.property(request, (asked) => {
    const rules = itemRules(asked.houseRules);
    for (const { quote } of suggest({ ...asked, ...rules })) {
      expect(quoteItem(quote.design, rules)).toEqual({
        quote,
        problems: [],
      });
      expect(itemEligibility(quote, asked.sheet).problems).toEqual([]);
      expect(quote.cost).toBeLessThanOrEqual(asked.maxCost);
      expect(quote.days).toBeLessThanOrEqual(asked.maxDays ?? Infinity);
      expect(quote.tier.rarity).toBe(asked.rarity ?? quote.tier.rarity);
      expect(quote.tools).toContain(asked.tool ?? quote.tools[0]);
      checked += 1;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
  expect(checked).toBeGreaterThan(500);
});
