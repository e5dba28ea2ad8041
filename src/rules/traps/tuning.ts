import { z } from "zod";
import type { HouseRules } from "../house-rules.js";
import { type Notice, notice, type Problem, problem } from "../problems.js";
import { listOf, orDefault, validate, wholeNumber } from "../validation.js";
import type { TrapDesign, TrapDesignInput } from "./design.js";
import { positionOf, TRAP_KNOBS, type TrapKnob, whyIdle } from "./knobs.js";
import { checkDesign } from "./legality.js";
import { quoteLegalTrap, type TrapQuote } from "./quote.js";
import { TRAP_TABLES } from "./tables/index.js";
import type { TrapTables } from "./tables/shape.js";
import { cheapestVariants, mapSearchSpace, reachableRatings } from "./tuning-search.js";

export type { TrapKnob };

export const DEFAULT_OPTIONS = 5;
export const MAX_OPTIONS = 20;

export interface TuningRequest {
  design: TrapDesignInput;
  challengeRating: number;
  vary: readonly TrapKnob[];
  first?: number;
}

export interface TrapChange {
  knob: TrapKnob;
  /** Null where there was, or is, no poison or no save. */
  from: string | null;
  to: string | null;
}

export interface TrapOption {
  design: TrapDesign;
  quote: TrapQuote;
  changes: TrapChange[];
}

export interface TuningResult {
  options: TrapOption[];
  /** Given only when the knobs can't reach the rating that was asked for. */
  nearestChallengeRating: number | null;
  /** Knobs that were left alone. */
  warnings: Notice[];
  problems: Problem[];
}

const goalSchema = z.object({
  challengeRating: wholeNumber(1, 1_000),
  vary: listOf(z.enum(TRAP_KNOBS), 100).min(1, "must name at least one knob"),
  first: orDefault(wholeNumber(1, MAX_OPTIONS), DEFAULT_OPTIONS),
});

/** The cheapest variants of a design that have exactly the Challenge Rating, cheapest first. */
export function tuneTrap(request: TuningRequest, houseRules: HouseRules): TuningResult {
  const { value: design, problems: ofDesign } = checkDesign(request.design, ["design"]);
  const { value: goal, problems: ofGoal } = validate(goalSchema, request);
  if (!design || !goal) return refusal([...ofDesign, ...ofGoal]);

  const idle = idleKnobs(goal.vary, design);
  const warnings = idle.map(({ message, path }) => notice(message, path));
  const usable = TRAP_KNOBS.filter((knob) => !whyIdle(knob, design));
  const knobs = usable.filter((knob) => goal.vary.includes(knob));
  if (knobs.length === 0) return refusal(idle);

  const tables = TRAP_TABLES[houseRules.trapRuleset];
  const space = mapSearchSpace(design, knobs, goal.first, tables);
  const options = cheapestVariants(space, goal.challengeRating).map((variant) => ({
    design: variant,
    quote: quoteLegalTrap(variant, tables, ["design"]),
    changes: changesBetween(design, variant, tables),
  }));
  if (options.length > 0) return { options, nearestChallengeRating: null, warnings, problems: [] };

  const untried = usable.filter((knob) => !knobs.includes(knob));
  return { ...outOfReach(goal.challengeRating, reachableRatings(space), untried), warnings };
}

function refusal(problems: Problem[]): TuningResult {
  return { options: [], nearestChallengeRating: null, warnings: [], problems };
}

function idleKnobs(vary: readonly TrapKnob[], design: TrapDesign): Problem[] {
  return vary.flatMap((knob, index) => {
    const cause = whyIdle(knob, design);
    return cause ? [problem("tuning.idleKnob", { knob, cause }, ["vary", index])] : [];
  });
}

/** Of two ratings that are equally near, the higher is named: the lower may be below 1. */
function outOfReach(
  wanted: number,
  reachable: readonly number[],
  untried: readonly TrapKnob[],
): TuningResult {
  const [nearest = 0] = reachable.toSorted(
    (a, b) => Math.abs(a - wanted) - Math.abs(b - wanted) || b - a,
  );
  return {
    ...refusal([problem("tuning.outOfReach", { wanted, nearest, untried }, ["challengeRating"])]),
    nearestChallengeRating: nearest,
  };
}

function changesBetween(before: TrapDesign, after: TrapDesign, tables: TrapTables): TrapChange[] {
  return TRAP_KNOBS.map((knob) => ({
    knob,
    from: positionOf(knob, before, tables),
    to: positionOf(knob, after, tables),
  })).filter(({ from, to }) => from !== to);
}
