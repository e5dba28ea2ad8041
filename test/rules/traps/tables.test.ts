import { describe, expect, it, test } from "vitest";
import { TRAP_RULESETS } from "../../../src/rules/choices.js";
import { DEFAULT_HOUSE_RULES } from "../../../src/rules/house-rules.js";
import { upfrontNote } from "../../../src/rules/traps/building.js";
import { convertAttackAndSave } from "../../../src/rules/traps/conversion.js";
import type { TrapDesignInput } from "../../../src/rules/traps/design.js";
import { quoteTrap } from "../../../src/rules/traps/quote.js";
import { viewTables } from "../../../src/rules/traps/tables/view.js";
import { TRAP_RESETS, TRAP_TRIGGERS } from "../../../src/rules/traps/vocabulary.js";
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

describe("what the tables offer a form", () => {
  const view = viewTables("REVISED");
  const spells = [{ name: "Fireball", level: 3, casterLevel: 5 }];
  const quote = (design: Omit<TrapDesignInput, "name">) =>
    quoteTrap({ name: "Trap", damage: "5d6", ...design }, DEFAULT_HOUSE_RULES).quote;

  it.each(view.kinds)("is just what a $kind trap accepts", ({ kind, ...rule }) => {
    const plain = { kind, spells: rule.unusedFields.includes("spells") ? [] : spells };
    expect(TRAP_TRIGGERS.filter((trigger) => quote({ ...plain, trigger }))).toEqual(rule.triggers);
    expect(TRAP_RESETS.filter((reset) => quote({ ...plain, reset }))).toEqual(rule.resets);
    expect(quote(plain)?.reset).toBe(rule.defaultReset);
  });

  it.each([false, true])("is just the poisons that a trap can carry (gas: %s)", (gas) => {
    const deliveries = gas ? view.gasDeliveries : view.poisonDeliveries;
    expect(view.poisons.filter(({ name }) => quote({ gas, poison: name }))).toEqual(
      view.poisons.filter(({ delivery }) => deliveries.includes(delivery)),
    );
  });

  it("gives each spell level's lowest caster", () => {
    expect(view.leastCasterLevels).toEqual([1, 1, 3, 5, 7, 9, 11, 13, 15, 17]);
  });

  it("explains a part payment, and only that", () => {
    const design = { name: "Pit", reflexDc: 20, pit: { depthFeet: 20 } };
    const noteUnder = (trapRuleset: "REVISED" | "SRD_35") =>
      upfrontNote(
        quoteTrap(design, { ...DEFAULT_HOUSE_RULES, trapRuleset }).quote ?? expect.unreachable(),
      );
    expect(noteUnder("REVISED")).toBeNull();
    expect(noteUnder("SRD_35")).toMatch(
      /^1,000 gp is the market price.* so 333 gp 3 sp 4 cp in all/,
    );
  });
});
