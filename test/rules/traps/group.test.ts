import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { TrapRuleset } from "../../../src/rules/choices.js";
import {
  combineTraps,
  quoteTrapGroup,
  TRAP_LINKS,
  type TrapLink,
} from "../../../src/rules/traps/group.js";
import {
  anyDesign,
  anyRuleset,
  AXE,
  DEVICE,
  faults,
  GLYPH,
  named,
  type Parts,
  quoted,
  rules,
} from "./designs.js";

const group = (parts: Parts[], link: TrapLink, ruleset?: TrapRuleset) =>
  quoteTrapGroup(parts.map(named), link, rules(ruleset));
const rated = (rating: number): Parts => ({ ...AXE, damage: (rating + 1) * 7, searchDc: 15 });

describe("a group", () => {
  test.each([
    [[1, 1], 1, 2],
    [[1, 1, 1], 2, 3],
    [[2, 2], 3, 4],
    [[6, 6], 9, 8],
    [[3, 7, 2], 9, 8],
    [[10, 1], 10, 10],
    [[4, -1], 4, 4],
  ])(
    "of independent CRs %j is %i under REVISED, and %i as an Encounter Level",
    (ratings, revised, level) => {
      const together = (ruleset: TrapRuleset) =>
        group(ratings.map(rated), "INDEPENDENT", ruleset).quote;
      expect(together("REVISED")).toMatchObject({ challengeRatings: [revised], rulings: [] });
      expect(together("SONG_AND_SILENCE")?.challengeRatings).toEqual([level]);
      expect(together("SRD_35")).toMatchObject({
        challengeRatings: [level],
        rulings: [{ id: "trap.craftWeeks" }, { id: "trap.encounterLevel" }],
      });
    },
  );

  test("of dependent traps keeps each rating", () => {
    expect(group([rated(2), rated(5)], "DEPENDENT").quote?.challengeRatings).toEqual([2, 5]);
  });

  test.each<[Parts, TrapLink, number]>([
    [{ complexity: "SIMPLE" }, "INDEPENDENT", 1],
    [{ complexity: "MODERATE" }, "INDEPENDENT", 2],
    [{ complexity: "DIFFICULT" }, "INDEPENDENT", 3],
    [{ complexity: "COMPLEX" }, "INDEPENDENT", 4],
    [{ complexity: "SIMPLE" }, "DEPENDENT", 3],
    [{ complexity: "COMPLEX" }, "DEPENDENT", 4],
    [DEVICE, "INDEPENDENT", 0],
    [DEVICE, "DEPENDENT", 3],
  ])("of a glyph and %j, %s, takes %i days to connect under REVISED alone", (part, link, days) => {
    expect(group([GLYPH, part], link).quote?.days).toBe(1 + quoted(part).days + days);
    expect(group([GLYPH, part], link, "SRD_35").quote?.days).toBe(1 + quoted(part, "SRD_35").days);
  });

  test("has 2 to 10 parts, and lists the problems of all of them", () => {
    for (const count of [0, 1, 11])
      expect(faults(group(Array(count).fill(AXE), "DEPENDENT"))).toEqual(["INVALID_INPUT parts"]);
    const result = group([{ neverMiss: true }, AXE, {}], "DEPENDENT");
    expect(faults(result)).toEqual([
      "ILLEGAL_DESIGN parts.0.onsetRounds",
      "CHALLENGE_TOO_LOW parts.2",
    ]);
    expect(result.quote).toBeNull();
  });

  test("costs the sum of its stored parts", () => {
    fc.assert(
      fc.property(
        fc.array(anyDesign, { minLength: 2, maxLength: 4 }),
        fc.constantFrom(...TRAP_LINKS),
        anyRuleset,
        (parts, link, ruleset) => {
          const quotes = parts.map((part) => quoted(part, ruleset));
          const whole = combineTraps(JSON.parse(JSON.stringify(quotes)) as typeof quotes, link);
          for (const figure of ["cost", "upfrontCost", "xpCost"] as const) {
            expect(whole[figure]).toBe(quotes.reduce((total, quote) => total + quote[figure], 0));
          }
          expect(whole.lines.reduce((total, { days }) => total + days, 0)).toBe(whole.days);
        },
      ),
      { seed: 1 },
    );
  });
});
