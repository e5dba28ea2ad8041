import { describe, expect, test } from "vitest";
import { LETS_GET_CRAFTY } from "../../../src/rules/items/rulesets/lets-get-crafty.js";
import { ITEM_RULINGS } from "../../../src/rules/items/rulings.js";
import { CHARGE_POOL_ROWS, rarityPriceRows } from "../../../src/rules/items/table-rows.js";
import { type Changes, POTION, priceOf, quoted, RING, SCROLL } from "./support.js";

describe("spells", () => {
  test.each([
    [0, 15, 1, 13, 5, 10],
    [1, 25, 1, 13, 5, 25],
    [2, 250, 3, 13, 5, 25],
    [3, 500, 5, 15, 7, 50],
    [4, 2_500, 10, 15, 7, 50],
    [5, 5_000, 20, 17, 9, 100],
    [6, 15_000, 40, 17, 9, 100],
    [7, 25_000, 80, 18, 10, 500],
    [8, 50_000, 160, 18, 10, 1_000],
    [9, 250_000, 240, 19, 11, 5_000],
  ])("level %i costs %i gp and %i days", (level, gold, days, saveDc, attackBonus, materialGold) => {
    const spells = [{ name: "Light", level }];
    expect(quoted({ spells })).toMatchObject({
      cost: gold * 100,
      days,
      spells: [{ saveDc, attackBonus }],
    });
    expect(priceOf({ spells, materials: [{ material: "AMBER" }] })).toEqual([
      gold + materialGold,
      days,
    ]);
  });

  test.each([
    ["SINGLE_USE", null, 250, 3, 1, null],
    ["LIMITED", 4, 1_000, 12, 4, null],
    ["ONCE_PER_DAY", null, 1_250, 6, 1, "dusk"],
    ["THRICE_PER_DAY", null, 2_500, 15, 3, "dusk"],
    ["AT_WILL", null, 6_250, 30, null, null],
    ["CHARGES", null, 750, 9, null, "dusk"],
  ] as const)("usage %s", (usage, uses, gold, days, usesGiven, rechargesAt) => {
    const quote = quoted({ spells: [{ name: "Web", usage, uses }], rechargesAt: "dusk" });
    expect(quote).toMatchObject({
      cost: gold * 100,
      days,
      rechargesAt,
      spells: [{ uses: usesGiven }],
    });
  });

  test("a house rule sets the at-will time", () => {
    expect(
      priceOf({ spells: [{ name: "Web", usage: "AT_WILL" }] }, { atWillTimeMultiplier: 25 }),
    ).toEqual([6_250, 75]);
  });

  test.each([
    ["THREE", 3, "1d3", 3, 3],
    ["TEN", 10, "1d6+4", 5, 15],
    ["TWENTY", 20, "2d8+4", 10, 30],
    ["FIFTY", 50, "4d6+2", 25, 75],
  ] as const)("a pool of %s", (pool, size, rechargeDice, multiplier, stackedMultiplier) => {
    const wand: Changes = { chargePool: pool, spells: [{ name: "Shield", usage: "CHARGES" }] };
    expect(quoted(wand).charges).toEqual({ size, rechargeDice, breakChance: 0.05 });
    expect(priceOf(wand)).toEqual([25 * multiplier, multiplier]);
    expect(priceOf(wand, { chargeMultipliersStack: true })).toEqual([
      25 * stackedMultiplier,
      stackedMultiplier,
    ]);
    expect(CHARGE_POOL_ROWS.find((row) => row.pool === pool)).toMatchObject({
      multiplier,
      stackedMultiplier,
    });
  });

  test("a spell spends a charge for each level, and a cantrip one", () => {
    const { spells } = quoted({
      spells: ["Light", "Fireball"].map((name) => ({ name, usage: "CHARGES" })),
    });
    expect(spells.map(({ chargesSpent }) => chargesSpent)).toEqual([1, 3]);
  });

  test("components and the copy are paid once", () => {
    const spells = [
      { name: "Identify", usage: "AT_WILL", copy: "SCROLL", copyCost: "50 gp" },
    ] as const;
    expect(priceOf({ spells })).toEqual([625 + 100 + 50, 10]);
  });

  test("the catalogue house rule decides the components", () => {
    expect(priceOf({ spells: [{ name: "Bless" }] })).toEqual([25, 1]);
    expect(priceOf({ spells: [{ name: "Bless" }] }, { catalogue: "SRD_52" })).toEqual([30, 1]);
  });
});

describe("bases", () => {
  test.each([
    ["POTION", ["HERBALISM_KIT", "POISONERS_KIT", "ALCHEMISTS_SUPPLIES"], false],
    ["SCROLL", ["ARCANA"], false],
    ["WAND", ["ARCANA"], false],
    ["LEATHER", ["LEATHERWORKERS_TOOLS"], true],
    ["METAL_ARMOR", ["SMITHS_TOOLS"], true],
    ["WEAPON", ["SMITHS_TOOLS"], false],
    ["CLOTHING", ["WEAVERS_TOOLS"], true],
    ["JEWELRY", ["JEWELERS_TOOLS"], true],
  ] as const)("%s takes %j", (kind, tools, requiresAttunement) => {
    expect(quoted({ base: { name: "Thing", kind } })).toMatchObject({ tools, requiresAttunement });
  });

  test("the GM's tool takes the place of the kind's", () => {
    expect(quoted({ base: { name: "Longbow", tool: "WOODCARVERS_TOOLS" } }).tools).toEqual([
      "WOODCARVERS_TOOLS",
    ]);
  });

  test.each([
    ["OWNED", 25, 1],
    ["BOUGHT", 50, 1],
    ["CRAFTED", 37.5, 4],
  ] as const)("a rapier that is %s", (source, gold, days) => {
    expect(priceOf({ base: { name: "Rapier", source } })).toEqual([gold, days]);
  });

  test("half of an odd price is rounded up", () => {
    expect(priceOf({ base: { name: "Dart", source: "CRAFTED" }, spells: [] })).toEqual([0.03, 1]);
  });
});

describe("listed items with no spell", () => {
  test.each([
    ["COMMON", 50, 5, 3],
    ["UNCOMMON", 200, 10, 5],
    ["RARE", 2_000, 50, 25],
    ["VERY_RARE", 20_000, 125, 63],
    ["LEGENDARY", 100_000, 250, 125],
  ] as const)("%s", (listedRarity, gold, days, consumableDays) => {
    expect(priceOf({ listedRarity, spells: [] })).toEqual([gold, days]);
    for (const base of [POTION, SCROLL]) {
      expect(priceOf({ listedRarity, spells: [], base })).toEqual([gold / 2, consumableDays]);
    }
    expect(
      rarityPriceRows(LETS_GET_CRAFTY).find(({ rarity }) => rarity === listedRarity),
    ).toMatchObject({
      consumableCost: gold * 50,
      consumableDays,
    });
  });
});

describe("adjustments", () => {
  test("gold is rounded once, after both discounts", () => {
    const base = { ...RING, source: "BOUGHT", price: "1 cp", suited: true } as const;
    // 2,501 cp × 1/2 × 150% is 1,875.75; rounding the half first would give 1,877.
    expect(quoted({ base, workshop: { costPercent: 150 } }).cost).toBe(1_876);
  });

  test("days are rounded up, and there is at least one", () => {
    expect(priceOf({ spells: [{ name: "Fly" }], workshop: { timePercent: 41 } })).toEqual([500, 3]);
    expect(priceOf({ spells: [{ name: "Fly" }], workshop: { timePercent: 0 } })).toEqual([500, 1]);
  });

  test("every step is a line that names its rule", () => {
    const { lines, workweeks } = quoted({
      base: { name: "Amulet", source: "BOUGHT", suited: true },
      spells: [{ name: "Identify", usage: "ONCE_PER_DAY", copy: "SCROLL", copyCost: 45 }],
      materials: [{ material: "JADE" }],
      workshop: { name: "Moon forge", costPercent: 80, timePercent: 150 },
      quantity: 2,
    });
    expect(lines.map(({ rule, label, cost, days }) => [rule, label, cost / 100, days])).toEqual([
      ["item.base.bought", "Amulet, bought", 5, 0],
      ["item.usage.oncePerDay", "Identify (level 1), once a day: 25 gp × 5, 1 day × 2", 125, 2],
      ["item.components", "Components of Identify", 100, 0],
      ["item.copy", "A copy of Identify", 45, 0],
      ["item.material", "Jade, the least that this item takes", 25, 0],
      ["item.suited", "A suited base halves the gold", -150, 0],
      ["item.workshop", "Moon forge: 80% of the gold, 150% of the days", -30, 1],
      ["item.quantity", "1 more, each at 120 gp and 3 days", 120, 3],
    ]);
    expect(workweeks).toBe(1.2);
  });
});

describe("rulings", () => {
  const cases: Record<string, Changes> = {
    "item.mundane": { base: { name: "Wand", source: "CRAFTED" } },
    "item.atWillTime": { spells: ["Light", "Web"].map((name) => ({ name, usage: "AT_WILL" })) },
    "item.chargePool": { chargePool: "TEN", spells: [{ name: "Web", usage: "CHARGES" }] },
    "item.cantripCharge": { spells: [{ name: "Light", usage: "CHARGES" }] },
    "item.listedWithoutSpells": { listedItem: "Wand of Secrets", spells: [] },
    "item.mundaneBatch": { base: { name: "Arrow", source: "CRAFTED" }, spells: [], quantity: 2 },
  };
  const casesOf2024: Record<string, Changes> = {
    "item.byRarity": { listedItem: "Wand of Secrets" },
    "item.unlistedRarity": { listedItem: null },
    "item.spellScroll": { base: SCROLL },
    "item.scribesDc": { base: SCROLL },
    "item.ammunition": { listedItem: "Ammunition, +1", base: { name: "Arrow" }, spells: [] },
    "item.categoryTool": { base: RING },
  };

  test.each(ITEM_RULINGS)("$id is named once, where the price depends on it", (ruling) => {
    const of2024 = casesOf2024[ruling.id];
    const { rulings } = of2024
      ? quoted(of2024, { itemRuleset: "SRD_52" })
      : quoted(cases[ruling.id] ?? {});
    expect(rulings.filter((each) => each === ruling)).toEqual([ruling]);
  });

  test("a plain design depends on none", () => {
    expect(quoted({}).rulings).toEqual([]);
  });
});
