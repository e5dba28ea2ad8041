import fc from "fast-check";
import { expect, test } from "vitest";
import { TRAP_RULESETS } from "../../../src/rules/choices.js";
import { bestSelection, type Budget, type Choice } from "../../../src/rules/traps/knapsack.js";
import { planLair } from "../../../src/rules/traps/lair-plan.js";
import { PUBLISHED_TRAPS } from "../../../src/rules/traps/published/library.js";
import { quoteTrap } from "../../../src/rules/traps/quote.js";
import { rules } from "./designs.js";

/** The rating, cost and days of the best of every selection. */
function bruteForce(choices: Choice[], budget: Budget): number[] | null {
  let best: [number, number, number] | null = null;
  function visit(from: number, names: string[], rating: number, cost: number, days: number) {
    if (cost > budget.cost || days > budget.days) return;
    if (names.length === budget.count) {
      if (!best || (rating - best[0] || best[1] - cost || best[2] - days) > 0)
        best = [rating, cost, days];
      return;
    }
    for (let index = from; index <= choices.length - budget.count + names.length; index++) {
      const each = choices[index];
      if (!each || names.includes(each.name)) continue;
      const more = [...names, each.name];
      visit(index + 1, more, rating + each.rating, cost + each.cost, days + each.days);
    }
  }
  visit(0, [], 0, 0, 0);
  return best;
}

const totals = (chosen: Choice[] | null) =>
  chosen &&
  (["rating", "cost", "days"] as const).map((key) => chosen.reduce((sum, c) => sum + c[key], 0));

const published = (ruleset: (typeof TRAP_RULESETS)[number]) =>
  PUBLISHED_TRAPS.map(({ name, design }) => {
    const {
      challengeRating: rating,
      cost,
      days,
    } = quoteTrap(design, rules(ruleset)).quote ?? expect.unreachable();
    return { name, rating, cost, days };
  }).filter(({ rating }) => rating >= 1);

test("the selection is that of brute force, among ties and namesakes", () => {
  const choice = fc.record({
    name: fc.nat(9).map(String),
    rating: fc.integer({ min: 1, max: 4 }),
    cost: fc.nat(6),
    days: fc.nat(6),
  });
  const budget = fc.record({
    count: fc.integer({ min: 1, max: 6 }),
    cost: fc.nat(25),
    days: fc.oneof(fc.nat(25), fc.constant(Infinity)),
  });
  fc.assert(
    fc.property(fc.array(choice, { maxLength: 13, size: "max" }), budget, (choices, limits) => {
      expect(totals(bestSelection(choices, limits))).toEqual(bruteForce(choices, limits));
    }),
    { seed: 1, numRuns: 1_500 },
  );
});

test("twenty traps out of 25 published ones are those of brute force", () => {
  const some = fc.shuffledSubarray(published("SRD_35"), { minLength: 25, maxLength: 25 });
  const share = fc.integer({ min: 55, max: 90 });
  fc.assert(
    fc.property(some, share, share, (choices, ofCost, ofDays) => {
      const [, cost = 0, days = 0] = totals(choices) ?? [];
      const budget = { count: 20, cost: (cost * ofCost) / 100, days: (days * ofDays) / 100 };
      expect(totals(bestSelection(choices, budget))).toEqual(bruteForce(choices, budget));
    }),
    { seed: 1, numRuns: 12 },
  );
});

test.each(TRAP_RULESETS)("a plan of three under %s is that of brute force", (ruleset) => {
  for (const [maxCost, maxDays] of [
    [10_000, 60],
    [3_000, null],
    [200_000, 400],
    [1, null],
  ] as const) {
    const plan = planLair({ traps: 3, maxCost, maxDays }, ruleset, null).value;
    expect(plan && [plan.challengeRating, plan.cost, plan.days]).toEqual(
      bruteForce(published(ruleset), { count: 3, cost: maxCost * 100, days: maxDays ?? Infinity }),
    );
  }
});

test("no trap is above the highest rating allowed", () => {
  const request = { traps: 5, maxCost: 1_000_000, maxChallengeRating: 3 };
  expect(planLair(request, "REVISED", null).value?.challengeRating).toBe(15);
});

test.each([{ traps: 0 }, { traps: 21 }, { maxDays: -1 }, { maxChallengeRating: 0 }])(
  "%j is a problem that names the field",
  (fault) => {
    const { problems } = planLair({ traps: 3, maxCost: 10, ...fault }, "REVISED", null);
    expect(problems).toMatchObject([{ path: Object.keys(fault) }]);
  },
);
