import { thingAt } from "../rules/field-names.js";
import { type Path, type Problem, problem } from "../rules/problems.js";

/** The rules or the state say no. It is thrown, so that all the command did is taken back. */
export class Refusal extends Error {
  override readonly name = "Refusal";

  /** `partial` is as much of the command's result as its payload shows beside the problems. */
  constructor(
    readonly problems: Problem[],
    readonly partial: object = {},
  ) {
    super(problems.map(({ message }) => message).join(" "));
  }
}

export class AccessError extends Error {
  override readonly name = "AccessError";

  constructor(
    readonly code: "UNAUTHENTICATED" | "FORBIDDEN",
    message: string,
  ) {
    super(message);
  }
}

/** The same words for what is missing and for what is secret. */
export function notFound(path: Path): Problem {
  return problem("input.notFound", { thing: thingAt(path) }, path);
}
