// How a reason for a problem is declared. Its example gives its params their names and types.
import { copper, formatMoney } from "../money.js";
import { listed } from "../wording.js";

export type ProblemCode =
  | "INVALID_INPUT"
  | "NOT_FOUND"
  | "UNKNOWN_NAME"
  | "ILLEGAL_DESIGN"
  | "CHALLENGE_TOO_LOW"
  | "NOT_PROFICIENT"
  | "BONUS_TOO_LOW"
  | "WRONG_SCHOOL"
  | "SPELL_COPY_MISSING"
  | "MISSING_SUPPLY"
  | "INSUFFICIENT_GOLD"
  | "INSUFFICIENT_DOWNTIME"
  | "CRAFT_CHECK_NEEDED"
  | "COST_ABOVE_LIMIT"
  | "NEEDS_GM"
  | "WRONG_STATE"
  | "STALE"
  | "IDEMPOTENCY_CONFLICT";

export interface Declaration<Params> {
  code: ProblemCode;
  example: Params;
  /** Speaks to a player, so it names no field, mutation or enum value of the API. */
  message: (params: Params) => string;
  shortfall?: (params: Params) => number;
}

export function reason<Params extends object>(
  code: ProblemCode,
  example: Params,
  message: (params: Params) => string,
  shortfall?: (params: Params) => number,
): Declaration<Params> {
  return { code, example, message, shortfall };
}

/** The example of a param that may be null. */
export function maybe<Value>(example: Value): Value | null {
  return example;
}

export function money(amountCp: number): string {
  return formatMoney(copper(amountCp));
}

export function quotedChoices(names: readonly string[]): string {
  return listed(
    names.map((name) => `"${name}"`),
    "or",
  );
}

/** A sentence to append, with its leading space. Empty when no known name is near. */
export function didYouMean(nearest: readonly string[]): string {
  return nearest.length > 0 ? ` Did you mean ${quotedChoices(nearest)}?` : "";
}
