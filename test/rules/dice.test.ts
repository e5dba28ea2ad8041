import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { canonicalDice, highestRoll, meanRoll, parseDice } from "../../src/rules/dice.js";
import { UnreadableInput } from "../../src/rules/problems.js";

describe("dice", () => {
  test.each([
    ["2d6", "2d6"],
    ["2D6 + 1", "2d6+1"],
    [" 2 d 6\n", "2d6"],
    ["d8", "1d8"],
    ["d%", "1d100"],
    [3, "3"],
    ["0", "0"],
    ["+3", "3"],
    ["1d4 − 1", "1d4-1"],
    ["２ｄ６", "2d6"],
    ["1d6+0", "1d6"],
    ["2d6—1", "2d6-1"],
    ["2d6‑1", "2d6-1"],
    ["3d6 fire", "3d6"],
    ["3d6Cold", "3d6"],
    ["2d6 (acid)", "2d6"],
    ["1d8 [Slashing] + 2", "1d8+2"],
    ["5 points of electricity damage.", "5"],
    ["(2d6)", "2d6"],
    ["7 (2d6)", "2d6"],
    ["2d6 + 3 (10)", "2d6+3"],
    ["5 (1d8 + 1) piercing damage plus 10 (3d6) poison damage", "1d8+3d6+1"],
    ["1 + 1d4 + 2d6 + d4 + 2", "2d6+2d4+3"],
    ["100d100+1000", "100d100+1000"],
  ])("%j is spelled %s", (typed, canonical) => {
    expect(canonicalDice(typed)).toBe(canonical);
  });

  test.each([
    ["", "is not dice"],
    ["2d", "is not dice"],
    ["2 6", "is not dice"],
    ["fire", "is not dice"],
    ["2d6 per round", "is not dice"],
    ["2d6 fier", "is not dice"],
    ["1d6 fire 2", "is not dice"],
    ["2 fire d6", "is not dice"],
    ["7 (2d6)1", "is not dice"],
    ["2d6 x 10", "is not dice"],
    ["2(1d6)", "1d6 averages 3.5, not 2"],
    ["9-7 (2d6)", "is not dice"],
    ["2d6+", "is not dice"],
    [1.5, "is not dice"],
    [Number.NaN, "is not dice"],
    [-1, "less than 0"],
    ["1d4-2", "less than 0"],
    ["2d6-1d4", "subtracts dice"],
    ["0d6", "rolls no dice"],
    ["1d0", "0 sides"],
    ["1d101", "101 sides"],
    ["101d6", "more than 100 dice"],
    ["60d6+41d4", "more than 100 dice"],
    ["99999999999999999999d6", "more than 100 dice"],
    ["1d6+1001", "limit of 1,000"],
    ["1+".repeat(50) + "1", "at most 100 characters"],
  ])("%j is refused: %s", (typed, cause) => {
    expect(() => parseDice(typed)).toThrow(UnreadableInput);
    expect(() => parseDice(typed)).toThrow(cause);
  });

  test("the mean and the highest roll count every term", () => {
    const dice = parseDice("2d6+1d4-1");
    expect([meanRoll(dice), highestRoll(dice)]).toEqual([8.5, 15]);
  });

  test("the canonical spelling reads back as the same dice", () => {
    const term = fc.tuple(fc.integer({ min: 1, max: 20 }), fc.integer({ min: 1, max: 100 }));
    fc.assert(
      fc.property(fc.array(term, { maxLength: 5 }), fc.nat(1000), (terms, flat) => {
        const typed = [...terms.map(([count, sides]) => `${count}D${sides}`), flat].join(" + ");
        expect(parseDice(canonicalDice(typed))).toEqual(parseDice(typed));
      }),
      { seed: 1 },
    );
  });
});
