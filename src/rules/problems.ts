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

export type Path = readonly (string | number)[];

/** A remark on one part of an input. */
export interface Notice {
  message: string;
  path: string[];
}

/** Why something can't be done. The message names the cause, the figures and the way out. */
export interface Problem extends Notice {
  code: ProblemCode;
  /** How much is missing: copper, days or points of bonus, by the code. */
  shortfall: number | null;
}

export function notice(message: string, path: Path): Notice {
  return { message, path: path.map(String) };
}

export function problem(
  code: ProblemCode,
  message: string,
  path: Path,
  shortfall: number | null = null,
): Problem {
  return { code, ...notice(message, path), shortfall };
}

/** Text that is no amount, dice or cursor at all, as opposed to a value that is out of range. */
export class UnreadableInput extends Error {
  override readonly name = "UnreadableInput";

  constructor(
    message: string,
    readonly path?: string[],
  ) {
    super(message);
  }
}
