import fc from "fast-check";
import { expect, test } from "vitest";
import { catalogueFor, customSpellSchema } from "../../../src/rules/catalogue/catalogue.js";
import { EQUIPMENT } from "../../../src/rules/catalogue/equipment.js";
import { DEFAULT_HOUSE_RULES } from "../../../src/rules/house-rules.js";
import { BASE_SOURCES } from "../../../src/rules/items/bases.js";
import { itemRules } from "../../../src/rules/items/item-rules.js";
import { MATERIAL_ORIGINS, MATERIALS } from "../../../src/rules/items/material-table.js";
import { quoteItem } from "../../../src/rules/items/quote.js";
import { CHARGE_POOLS, USAGES } from "../../../src/rules/items/tables.js";
import { attempt, type Changes, quoted } from "./support.js";

const RUNS = { seed: 1, numRuns: 300 };

const amount = fc.option(fc.nat(600_000).map((copper) => `${copper} cp`));
const spell = fc.record({
  name: fc.constantFrom(
    ...catalogueFor("SRD_51")
      .spells()
      .map(({ name }) => name),
  ),
  usage: fc.constantFrom(...USAGES),
  uses: fc.integer({ min: 1, max: 9 }),
  copyCost: amount,
});
const design = fc.record({
  base: fc.record({
    name: fc.constantFrom(...EQUIPMENT.filter(({ price }) => price).map(({ name }) => name)),
    source: fc.constantFrom(...BASE_SOURCES),
    price: amount,
    suited: fc.boolean(),
  }),
  spells: fc.array(spell, { maxLength: 4 }),
  chargePool: fc.constantFrom(...CHARGE_POOLS),
  materials: fc.array(
    fc.record({
      material: fc.constantFrom(...MATERIALS),
      amount,
      origin: fc.constantFrom(...MATERIAL_ORIGINS),
    }),
    { maxLength: 5 },
  ),
  workshop: fc.option(fc.record({ costPercent: fc.nat(200), timePercent: fc.nat(200) })),
  quantity: fc.integer({ min: 1, max: 5 }),
});

/** Legal or not, each of these designs has a price. */
function priced(changes: Changes) {
  const { quote } = attempt(changes);
  if (!quote) throw new Error("Expected a price.");
  return quote;
}

test("lines add up, to whole copper and at least a day", () => {
  const check = (changes: Changes) => {
    const { lines, cost, days } = priced(changes);
    expect(lines.reduce((total, line) => total + line.cost, 0)).toBe(cost);
    expect(lines.reduce((total, line) => total + line.days, 0)).toBe(days);
    expect(Number.isSafeInteger(cost) && cost >= 0 && days >= 1).toBe(true);
  };
  fc.assert(fc.property(design, check), RUNS);
});

test("adding a spell never lowers the tier, the cost or the days", () => {
  const property = fc.property(design, spell, (changes, extra) => {
    const before = priced(changes);
    const after = priced({ ...changes, spells: [...changes.spells, extra] });
    expect(after.tier.minimumBonus).toBeGreaterThanOrEqual(before.tier.minimumBonus);
    expect(after.cost).toBeGreaterThanOrEqual(before.cost);
    expect(after.days).toBeGreaterThanOrEqual(before.days);
  });
  fc.assert(property, RUNS);
});

test("a first spell does not lower the tier of adamantine armor", () => {
  const armor: Changes = {
    base: { name: "Plate", source: "CRAFTED" },
    materials: [{ material: "ADAMANTINE" }],
  };
  expect(quoted({ ...armor, spells: [{ name: "Light" }] }).tier.rarity).toBe("UNCOMMON");
});

test("a batch of magic items costs what its items cost one by one", () => {
  const property = fc.property(design, (changes) => {
    const one = priced({ ...changes, quantity: 1 });
    fc.pre(one.tier.rarity !== "MUNDANE");
    expect(priced(changes)).toMatchObject({
      cost: one.cost * changes.quantity,
      days: one.days * changes.quantity,
    });
  });
  fc.assert(property, RUNS);
});

test("a quote is plain JSON, and its design gives the same quote again", () => {
  const property = fc.property(design, (changes) => {
    const quote = priced(changes);
    expect(JSON.parse(JSON.stringify(quote))).toStrictEqual(quote);
    expect(priced(quote.design)).toStrictEqual(quote);
  });
  fc.assert(property, RUNS);
});

test("a table's own spell works like the catalogue's", () => {
  const own = customSpellSchema.parse({
    name: "Tide Lash",
    level: 2,
    school: "EVOCATION",
    duration: "16 hours",
    componentCost: 10,
  });
  const wand = {
    name: "Lash",
    base: { name: "Wand" },
    spells: [{ name: "tide lash" }],
    materials: [{ material: "MERCURY" }],
  } as const;
  expect(quoteItem(wand, itemRules(DEFAULT_HOUSE_RULES, [own]))).toMatchObject({
    problems: [],
    quote: { cost: 28_500, gmCalls: [], spells: [{ name: "Tide Lash", duration: "24 hours" }] },
  });
});
