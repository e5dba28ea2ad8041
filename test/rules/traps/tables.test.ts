import { expect, test } from "vitest";
import { TRAP_RULESETS } from "../../../src/rules/house-rules.js";
import { convertAttackAndSave } from "../../../src/rules/traps/conversion.js";
import { viewTables } from "../../../src/rules/traps/tables/view.js";
import { attempt, faults, quoted } from "./designs.js";

test.each(TRAP_RULESETS)("the tables served for %s are those that price its quotes", (ruleset) => {
  const view = viewTables(ruleset);
  const plain = { size: "MEDIUM", complexity: "SIMPLE" } as const;
  const added = (parts: object) => quoted({ ...plain, ...parts }, ruleset).cost - view.baseCost;
  for (const { trigger, magicOnly, cost } of view.triggers) {
    if (magicOnly) expect(attempt({ trigger }, ruleset).quote).toBeNull();
    else expect(added({ trigger })).toBe(cost ?? 0);
  }
  for (const { reset, cost } of view.resets) expect(added({ reset })).toBe(cost);
  for (const { cost, ...bypass } of view.bypasses) expect(added({ bypass })).toBe(cost);
  expect(added({ reflexDc: view.reflexDc.standard + 1 })).toBe(view.reflexDc.costPerPoint);
  expect(view.poisons.filter(({ ratedBy }) => ratedBy === "TABLE")).toHaveLength(
    view.poisonRatings.size,
  );
});

test("a ruleset shows only its own way of building", () => {
  expect(viewTables("REVISED")).toMatchObject({
    byChallenge: null,
    searchDc: { pointsPerChallenge: 5, challengeBands: null },
  });
  expect(viewTables("REVISED").bySize?.rows).toHaveLength(16);
  expect(viewTables("SRD_35")).toMatchObject({
    bySize: null,
    byChallenge: { upfrontDivisor: 3 },
    searchDc: { pointsPerChallenge: null },
  });
});

test("an attack bonus and a Reflex DC are 10 apart", () => {
  expect(convertAttackAndSave({ attackBonus: 0, reflexDc: null })).toEqual({
    attackBonus: 0,
    reflexDc: 10,
    problems: [],
  });
  expect(convertAttackAndSave({ reflexDc: 25 })).toEqual({
    attackBonus: 15,
    reflexDc: 25,
    problems: [],
  });
  expect(faults(convertAttackAndSave({ reflexDc: 101 }))).toEqual(["INVALID_INPUT reflexDc"]);
  for (const given of [{}, { attackBonus: 5, reflexDc: 15 }, { attackBonus: -10 }]) {
    expect(faults(convertAttackAndSave(given))).toEqual(["INVALID_INPUT attackBonus"]);
  }
});
