import { describe, expect, test } from "vitest";
import { AXE, type Parts, quoted } from "./designs.js";

const melee = (bonus: number, more = {}): Parts => ({ attack: { kind: "MELEE", bonus, ...more } });
const NEVER_MISS = { neverMiss: true, onsetRounds: 3 };
const PLAIN = { size: "MEDIUM", complexity: "SIMPLE" } as const;

describe("the modified base cost", () => {
  // The feature, then what it adds in gp under REVISED and under SRD_35.
  test.each<[Parts, number, number]>([
    [{ trigger: "LOCATION" }, 0, 0],
    [{ trigger: "MANUAL" }, -50, 0],
    [{ trigger: "PROXIMITY" }, 500, 1000],
    [{ trigger: "TOUCH" }, 0, 0],
    [{ trigger: "TOUCH_ATTACHED" }, -50, -100],
    [{ trigger: "TIMED" }, 500, 1000],
    [{ reset: "NONE" }, -250, -500],
    [{ reset: "REPAIR" }, -100, -200],
    [{ reset: "MANUAL" }, 0, 0],
    [{ reset: "AUTOMATIC" }, 250, 500],
    [{ reset: "AUTOMATIC", trigger: "TIMED" }, 500, 1000],
    [{ bypass: { kind: "LOCK" } }, 50, 100],
    [{ bypass: { kind: "HIDDEN_SWITCH" } }, 100, 200],
    [{ bypass: { kind: "HIDDEN_LOCK" } }, 150, 300],
    [{ bypass: { kind: "HIDDEN_LOCK", searchDc: 26, disableDc: 34 } }, 250, 300],
    [{ bypass: { kind: "HIDDEN_LOCK", searchDc: 20, disableDc: 35 } }, 250, 300],
    [{ searchDc: 19 }, -50, -100],
    [{ searchDc: 21 }, 100, 200],
    [{ disableDc: 18 }, -100, -200],
    [{ disableDc: 22 }, 200, 400],
    [{ reflexDc: 19 }, -50, -100],
    [{ reflexDc: 20 }, 0, 0],
    [{ reflexDc: 21 }, 100, 300],
    [melee(9), -50, -100],
    [melee(10), 0, 0],
    [melee(11), 100, 200],
    [melee(10, { strengthBonus: 8 }), 400, 800],
    [NEVER_MISS, 500, 1000],
    [{ pit: { depthFeet: 10 } }, 50, 0],
    [{ pit: { depthFeet: 19 } }, 50, 0],
    [{ pit: { depthFeet: 5, spikes: true } }, 50, 0],
  ])("%j adds %i or %i gp", (parts, revised, srd) => {
    expect(quoted({ ...parts, ...PLAIN }).cost).toBe((500 + revised) * 100);
    expect(quoted(parts, "SRD_35").cost).toBe((1000 + srd) * 100);
    expect(quoted(parts, "SONG_AND_SILENCE").cost).toBe((1000 + srd) * 100);
  });

  test("never goes below 0, so poison is paid for in full", () => {
    const parts = { searchDc: 5, disableDc: 5, poison: "Deathblade" };
    expect([quoted(parts).cost, quoted(parts, "SRD_35").cost]).toEqual([180_000, 180_000]);
  });

  test("poison and alchemy come after the multiplier, twentyfold with an automatic reset", () => {
    const parts: Parts = {
      poison: "Bloodroot",
      alchemicalItem: { name: "Acid", price: 10 },
      size: "HUGE",
      complexity: "SIMPLE",
    };
    expect(quoted(parts).cost).toBe((500 * 2 + 110) * 100);
    expect(quoted({ ...parts, reset: "AUTOMATIC" }).cost).toBe((750 * 2 + 2200) * 100);
  });
});

describe("the Challenge Rating", () => {
  const ratings = (parts: Parts) => [
    quoted(parts).challengeRating,
    quoted(parts, "SRD_35").challengeRating,
  ];

  test.each([
    [5, -3, -1],
    [10, -2, -1],
    [11, -1, -1],
    [15, -1, -1],
    [16, 0, 0],
    [24, 0, 0],
    [25, 1, 1],
    [29, 1, 1],
    [30, 2, 2],
    [35, 3, 2],
  ])("DC %i gives %i under REVISED and %i under SRD_35", (dc, ...expected) => {
    for (const field of ["searchDc", "disableDc", "reflexDc"])
      expect(ratings({ [field]: dc })).toEqual(expected);
  });

  test.each([
    [-5, -3, -2],
    [0, -2, -2],
    [1, -1, -1],
    [5, -1, -1],
    [6, 0, 0],
    [14, 0, 0],
    [15, 1, 1],
    [19, 1, 1],
    [20, 2, 2],
    [25, 3, 2],
  ])("attack bonus %i gives %i or %i", (bonus, ...expected) => {
    expect(ratings(melee(bonus))).toEqual(expected);
  });

  test.each<[Parts, number]>([
    [{ damage: 3 }, 0],
    [{ damage: "1d6" }, 1],
    [{ damage: 10 }, 1],
    [{ damage: "3d6" }, 2],
    [{ damage: "1d4", ...melee(10, { count: "1d8", strengthBonus: 2 }) }, 3],
    [{ damage: "10d6", incidentalDamage: true }, 2],
    [{ liquid: true }, 5],
    [{ multipleTargets: true }, 1],
    [{ multipleTargets: true, ...NEVER_MISS }, 1],
    [{ onsetRounds: 1 }, 3],
    [{ onsetRounds: 2 }, 2],
    [{ onsetRounds: 3 }, 1],
    [{ onsetRounds: 4 }, -1],
    [{ onsetRounds: 50 }, -1],
    [melee(10, { touch: true }), 1],
    [{ pit: { depthFeet: 20, spikes: true } }, 2],
    [{ alchemicalItem: { name: "Glue", price: 50, mimicsSpellLevel: 2 } }, 2],
  ])("%j gives %i in every ruleset", (parts, rating) => {
    expect(ratings(parts)).toEqual([rating, rating]);
  });

  test.each<[Parts, number, number]>([
    [{ pit: { depthFeet: 10 } }, 0, 1],
    [{ pit: { depthFeet: 39 } }, 1, 2],
    [{ pit: { depthFeet: 40 } }, 2, 2],
    [{ pit: { depthFeet: 30 }, damage: "1d6" }, 2, 2],
  ])("the fall of %j counts once: %i or %i", (parts, ...expected) => {
    expect(ratings(parts)).toEqual(expected);
  });

  test("average damage has the fall, but no spikes or poison", () => {
    expect(
      quoted({ pit: { depthFeet: 40, spikes: true }, poison: "Sassone leaf residue" })
        .averageDamage,
    ).toBe(14);
  });
});

describe("REVISED size and complexity", () => {
  test.each([
    ["SMALL", [0.5, 1, 2, 3], [50, 100, 200, 400], [1, 2, 4, 6], [10, 15, 20, 25]],
    ["MEDIUM", [1, 2, 4, 6], [100, 200, 400, 800], [2, 4, 6, 10], [15, 20, 25, 30]],
    ["LARGE", [1.5, 3, 6, 9], [150, 300, 600, 1200], [4, 6, 10, 15], [20, 25, 30, 35]],
    ["HUGE", [2, 4, 8, 12], [200, 400, 800, 1600], [6, 10, 15, 25], [25, 30, 35, 40]],
  ] as const)("%s", (size, multipliers, minimums, days, craftDcs) => {
    const row = (parts: Parts) =>
      (["SIMPLE", "MODERATE", "DIFFICULT", "COMPLEX"] as const).map((complexity) =>
        quoted({ ...parts, size, complexity }),
      );
    expect(row({}).map(({ cost }) => cost / 50_000)).toEqual(multipliers);
    expect(row({ searchDc: 1 }).map(({ cost }) => cost / 100)).toEqual(minimums);
    expect(row({}).map((quote) => quote.days)).toEqual(days);
    expect(row({}).map(({ craftDc }) => craftDc)).toEqual(craftDcs);
  });

  test.each<[Parts, string, string]>([
    [AXE, "MEDIUM", "SIMPLE"],
    [{ pit: { depthFeet: 20, wide: true } }, "LARGE", "SIMPLE"],
    [{ pit: { depthFeet: 20 }, multipleTargets: true }, "MEDIUM", "MODERATE"],
    [{ pit: { depthFeet: 21 } }, "MEDIUM", "MODERATE"],
    [{ pit: { depthFeet: 50 } }, "MEDIUM", "MODERATE"],
    [{ pit: { depthFeet: 51 } }, "MEDIUM", "DIFFICULT"],
    [{ pit: { depthFeet: 80 } }, "MEDIUM", "DIFFICULT"],
    [{ pit: { depthFeet: 81 } }, "MEDIUM", "COMPLEX"],
    [{ multipleTargets: true }, "LARGE", "MODERATE"],
    [melee(10, { count: 1 }), "MEDIUM", "SIMPLE"],
    [melee(10, { count: "1d2" }), "MEDIUM", "MODERATE"],
    [{ reset: "AUTOMATIC" }, "MEDIUM", "MODERATE"],
    [{ trigger: "TIMED" }, "MEDIUM", "DIFFICULT"],
    [NEVER_MISS, "MEDIUM", "DIFFICULT"],
    [{ trigger: "PROXIMITY" }, "MEDIUM", "COMPLEX"],
    [{ ...NEVER_MISS, reset: "AUTOMATIC" }, "MEDIUM", "COMPLEX"],
  ])("%j suggests %s and %s", (parts, size, complexity) => {
    expect(quoted(parts)).toMatchObject({ size, complexity });
  });

  test("the builder pays all of it, and a trigger and a reset raise the Craft DC", () => {
    expect(quoted({ ...PLAIN, trigger: "PROXIMITY", reset: "AUTOMATIC" })).toMatchObject({
      cost: 125_000,
      upfrontCost: 125_000,
      craftDc: 25,
      xpCost: 0,
    });
  });
});

describe("SRD_35 building", () => {
  test.each([
    [0, 1000, 20, 125],
    [3, 3000, 20, 375],
    [4, 4000, 25, 320],
    [6, 6000, 25, 480],
    [7, 7000, 30, 390],
    [12, 12_000, 30, 670],
  ])("CR %i costs %i gp at Craft DC %i in %i days", (rating, price, craftDc, days) => {
    expect(quoted({ damage: rating * 7 }, "SRD_35")).toMatchObject({
      cost: price * 100,
      craftDc,
      days,
    });
  });

  test("the minimum is 100 gp for each point of CR", () => {
    expect(quoted({ damage: 35, searchDc: 5 }, "SRD_35")).toMatchObject({
      challengeRating: 4,
      cost: 40_000,
    });
  });

  test("the builder pays a third, rounded up", () => {
    expect(quoted(AXE, "SRD_35").upfrontCost).toBe(33_334);
  });
});
