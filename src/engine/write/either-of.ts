import { fieldName } from "../../rules/field-names.js";
import { problem } from "../../rules/problems.js";
import type { Write } from "./write.js";

/** Refuses unless exactly one of two fields is given, and returns that one. */
export function eitherOf<First, Second>(
  write: Write,
  [firstName, first]: [string, First | null | undefined],
  [secondName, second]: [string, Second | null | undefined],
): [First, null] | [null, Second] {
  if (first != null && second == null) return [first, null];
  if (first == null && second != null) return [null, second];
  return write.refuse(
    problem("input.eitherOr", { first: fieldName(firstName), second: fieldName(secondName) }, [
      firstName,
    ]),
  );
}
