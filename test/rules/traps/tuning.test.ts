import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { TrapRuleset } from "../../../src/rules/choices.js";
import { TRAP_KNOBS } from "../../../src/rules/traps/knobs.js";
import { TRAP_TABLES } from "../../../src/rules/traps/tables/index.js";
import { type TrapKnob, tuneTrap } from "../../../src/rules/traps/tuning.js";
import {
  anyMechanical,
  anyRuleset,
  AXE,
  DEVICE,
  faults,
  named,
  type Parts,
  quoted,
  rules,
  SAP,
} from "./designs.js";

const tune = (
  parts: Parts,
  challengeRating: number,
  vary: readonly TrapKnob[],
  first?: number,
  ruleset?: TrapRuleset,
) => tuneTrap({ design: named(parts), challengeRating, vary, first }, rules(ruleset));
const from = (start: number, length: number) => Array.from({ length }, (_, index) => start + index);

function turn(parts: Parts, knob: TrapKnob, ruleset: TrapRuleset): Parts[] {
  const patches: Record<TrapKnob, Parts[]> = {
    SEARCH_DC: from(10, 31).map((searchDc) => ({ searchDc })),
    DISABLE_DC: from(10, 31).map((disableDc) => ({ disableDc })),
    REFLEX_DC: from(10, 31).map((reflexDc) => ({ reflexDc })),
    ATTACK_BONUS: from(0, 25).map((bonus) => ({
      attack: { kind: "MELEE", ...parts.attack, bonus },
    })),
    PIT_DEPTH: from(1, 10).map((tens) => ({ pit: { ...parts.pit, depthFeet: tens * 10 } })),
    POISON: [null, ...TRAP_TABLES[ruleset].poisonRatings.keys()].map((poison) => ({ poison })),
  };
  return patches[knob].map((patch) => ({ ...parts, ...patch }));
}

function expectBruteForce(base: Parts, vary: readonly TrapKnob[], ruleset: TrapRuleset) {
  const parts = { ...base, attack: base.attack ?? AXE.attack, pit: base.pit ?? { depthFeet: 10 } };
  const all = vary
    .reduce<Parts[]>(
      (designs, knob) => designs.flatMap((each) => turn(each, knob, ruleset)),
      [parts],
    )
    .map((each) => quoted(each, ruleset));
  for (const rating of [1, 3, 6, 10, 15]) {
    const { options, nearestChallengeRating } = tune(parts, rating, vary, 8, ruleset);
    const costs = all.filter((quote) => quote.challengeRating === rating).map(({ cost }) => cost);
    expect(options.map(({ quote }) => quote.cost)).toEqual(costs.sort((a, b) => a - b).slice(0, 8));
    expect(new Set(options.map(({ design }) => JSON.stringify(design))).size).toBe(options.length);
    for (const { design, quote } of options)
      expect(quoted(design, ruleset)).toEqual({ ...quote, challengeRating: rating });
    const gap = Math.min(...all.map((quote) => Math.abs(quote.challengeRating - rating)));
    expect(Math.abs((nearestChallengeRating ?? rating) - rating)).toBe(gap);
  }
}

describe("tuning", () => {
  test("finds what brute force finds", () => {
    const knobs = fc.subarray([...TRAP_KNOBS], { minLength: 1, maxLength: 2 });
    fc.assert(fc.property(anyMechanical, knobs, anyRuleset, expectBruteForce), {
      seed: 1,
      numRuns: 25,
    });
  });

  test.each(["REVISED", "SRD_35"] as const)(
    "weighs depth and poison against a DC under %s",
    (ruleset) => {
      expectBruteForce({}, ["REFLEX_DC", "PIT_DEPTH", "POISON"], ruleset);
    },
  );

  test("more knobs never cost more", () => {
    const parts = { ...AXE, reflexDc: 20, pit: { depthFeet: 20 } };
    const costs = from(3, 4).map(
      (count) => tune(parts, 7, TRAP_KNOBS.slice(0, count)).options[0]?.quote.cost ?? Infinity,
    );
    expect(costs).toEqual(costs.toSorted((a, b) => b - a));
    expect(tune(parts, 7, TRAP_KNOBS).options.map(({ quote }) => quote.challengeRating)).toEqual([
      7, 7, 7, 7, 7,
    ]);
  });

  test.each<Parts>([
    { gas: true, neverMiss: true, onsetRounds: 1, poison: "Ungol dust" },
    { reflexDc: 20, pit: { depthFeet: 20 } },
  ])("offers no poison, nor lack of one, that would do nothing (%#)", (parts) => {
    const options = from(1, 12).flatMap((rating) => tune(parts, rating, ["POISON"], 20).options);
    expect(options.length).toBeGreaterThan(2);
    expect(options.flatMap(({ quote }) => quote.warnings)).toEqual([]);
  });

  test("says what changed", () => {
    expect(tune({ ...AXE, customPoison: SAP }, 7, ["POISON", "POISON"], 1).options).toMatchObject([
      {
        design: { customPoison: null },
        changes: [{ knob: "POISON", from: "Cave sap (home-made)", to: "Purple worm poison" }],
      },
    ]);
    expect(tune(AXE, 2, ["SEARCH_DC"], 1).options[0]?.changes).toEqual([
      { knob: "SEARCH_DC", from: "20", to: "25" },
    ]);
  });

  test("gives a gas only inhaled poisons", () => {
    expect(tune({ gas: true }, 4, ["POISON"]).options.map(({ design }) => design.poison)).toEqual([
      "Ungol dust",
    ]);
  });

  test("names the nearest rating when none reaches it", () => {
    const result = tune(AXE, 9, ["SEARCH_DC"]);
    expect(result).toMatchObject({ options: [], nearestChallengeRating: 5 });
    expect(result.problems[0]?.message).toContain("CR 5");
  });

  test("suggests only the knobs that are left to turn", () => {
    const advice = (vary: readonly TrapKnob[]) => tune(AXE, 99, vary).problems[0]?.message;
    expect(advice(["SEARCH_DC", "DISABLE_DC", "REFLEX_DC"])).toMatch(
      /also vary the attack bonus or poison\.$/,
    );
    expect(advice(TRAP_KNOBS)).toMatch(/No knob is left to vary, so change the damage\.$/);
  });

  test("leaves alone a knob with nothing to turn, and refuses if that is all of them", () => {
    expect(tune(AXE, 2, ["PIT_DEPTH", "SEARCH_DC"])).toMatchObject({
      problems: [],
      warnings: [{ path: ["vary", "0"] }],
    });
    expect(
      faults(tune({ neverMiss: true, onsetRounds: 1 }, 2, ["REFLEX_DC", "ATTACK_BONUS"])),
    ).toEqual(["INVALID_INPUT vary.0", "INVALID_INPUT vary.1"]);
    expect(faults(tune(DEVICE, 2, ["SEARCH_DC"]))).toEqual(["INVALID_INPUT vary.0"]);
  });

  test("lists the problems of the design and the request together", () => {
    expect(faults(tune({ neverMiss: true }, 0, [], 21))).toEqual([
      "ILLEGAL_DESIGN design.onsetRounds",
      "INVALID_INPUT challengeRating",
      "INVALID_INPUT vary",
      "INVALID_INPUT first",
    ]);
  });
});
