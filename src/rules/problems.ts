import type { Path } from "./field-names.js";
import { type ParamsOf, type Reason, REASONS } from "./reasons/index.js";
import type { Declaration, ProblemCode } from "./reasons/reason.js";

export type { ParamsOf, Path, ProblemCode, Reason };

/** A remark on one part of an input. */
export interface Notice {
  message: string;
  path: string[];
}

/** Why something can't be done. The message names the cause, the figures and the way out. */
export interface Problem extends Notice {
  code: ProblemCode;
  /** A stable key, finer than the code, such as `attunement.full`. */
  reason: string;
  /** The figures and names in the message. */
  params: object;
  /** How much is missing: copper, days or points of bonus, by the code. */
  shortfall: number | null;
}

export function notice(message: string, path: Path): Notice {
  return { message, path: path.map(String) };
}

/** `reasons/` declares each reason. Of `given`, only its declared params are kept. */
export function problem<Of extends Reason>(reason: Of, given: ParamsOf<Of>, path: Path): Problem {
  const { code, example, message, shortfall } = REASONS[reason] as Declaration<object>;
  const params = Object.fromEntries(
    Object.keys(example).map((key) => [key, (given as Record<string, unknown>)[key]]),
  );
  return {
    code,
    reason,
    params,
    ...notice(message(params), path),
    shortfall: shortfall?.(params) ?? null,
  };
}

/** One problem of each reason. */
export function exampleProblems(): Problem[] {
  return (Object.keys(REASONS) as Reason[]).map((reason) =>
    problem(reason, REASONS[reason].example, []),
  );
}

/** A problem whose path was within one part of an input. */
export function under(root: Path, found: Problem): Problem {
  return { ...found, path: [...root.map(String), ...found.path] };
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
