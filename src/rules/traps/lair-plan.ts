// The worst that a budget can buy among the published traps.
import { z } from "zod";
import type { Sheet } from "../characters/sheet.js";
import type { TrapRuleset } from "../choices.js";
import { type Coins, parseCoins } from "../coins.js";
import type { Copper } from "../money.js";
import { totalOf } from "../quotes.js";
import { coinsText, orNull, validate, type Validated, wholeNumber } from "../validation.js";
import { trapEligibility } from "./building.js";
import { bestSelection, sumOfRatings } from "./knapsack.js";
import { PUBLISHED_TRAPS, type PublishedTrap } from "./published/library.js";
import { quoteLegalTrap, type TrapQuote } from "./quote.js";
import { TRAP_TABLES } from "./tables/index.js";

export const MAX_PLANNED_TRAPS = 20;

export interface LairRequest {
  traps: number;
  maxCost: Coins;
  maxDays?: number | null;
  maxChallengeRating?: number | null;
}

export interface LairPlan {
  /** In the order of the published traps. */
  traps: PublishedTrap[];
  challengeRating: number;
  cost: Copper;
  days: number;
}

const requestSchema = z.object({
  traps: wholeNumber(1, MAX_PLANNED_TRAPS),
  maxCost: coinsText.transform((coins) => parseCoins(coins)),
  maxDays: orNull(wholeNumber(0, 1_000_000_000)),
  maxChallengeRating: orNull(wholeNumber(1, 1_000)),
});

/**
 * So many traps of different names, with the highest sum of ratings, and of those the cheapest.
 * A builder is offered only what they can build, at what they would pay. The plan is null if none fits.
 */
export function planLair(
  request: LairRequest,
  ruleset: TrapRuleset,
  builder: Sheet | null,
): Validated<LairPlan | null> {
  const { value: goal, problems } = validate(requestSchema, request);
  if (!goal) return { value: null, problems };
  const choices = quotedUnder(ruleset)
    .filter(({ quote }) => quote.challengeRating <= (goal.maxChallengeRating ?? Infinity))
    .filter(({ quote }) => !builder || trapEligibility([quote], builder).eligible)
    .map(({ trap, quote }) => ({
      trap,
      name: trap.name,
      rating: quote.challengeRating,
      cost: builder ? quote.upfrontCost : quote.cost,
      days: quote.days,
    }));
  const budget = { count: goal.traps, cost: goal.maxCost, days: goal.maxDays ?? Infinity };
  const chosen = bestSelection(choices, budget);
  const plan = chosen && {
    traps: chosen.map(({ trap }) => trap),
    challengeRating: sumOfRatings(chosen),
    ...totalOf(chosen),
  };
  return { value: plan, problems: [] };
}

const quoted: Partial<Record<TrapRuleset, { trap: PublishedTrap; quote: TrapQuote }[]>> = {};

/** Without those that the ruleset rates below 1, which are the GM's call. */
function quotedUnder(ruleset: TrapRuleset): { trap: PublishedTrap; quote: TrapQuote }[] {
  return (quoted[ruleset] ??= PUBLISHED_TRAPS.map((trap) => ({
    trap,
    quote: quoteLegalTrap(trap.design, TRAP_TABLES[ruleset], []),
  })).filter(({ quote }) => quote.challengeRating >= 1));
}
