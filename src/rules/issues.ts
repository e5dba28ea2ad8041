// From the issues that zod finds to problems.
import type { z } from "zod";
import { placeAt } from "./field-names.js";
import { type ParamsOf, type Path, type Problem, problem, type Reason } from "./problems.js";

export interface Issue {
  message: string;
  params: { reason: Reason; given: object };
}

/**
 * For a schema's own check. The field is known only once the issue has its path, so a message about
 * one is just the rest of the sentence: "must not be blank".
 */
export function issueOf<Of extends Reason>(reason: Of, given: Omit<ParamsOf<Of>, "field">): Issue {
  const { message } = problem(reason, { ...given, field: "" } as never, []);
  return { message: message.replace(/^ (must .*)\.$/, "$1"), params: { reason, given } };
}

export function problemOf(issue: z.core.$ZodIssue, root: Path): Problem {
  const path = [...root, ...issue.path.map(String)];
  const field = placeAt(path);
  if (issue.code === "custom" && issue.params) {
    const { reason, given } = issue.params as Issue["params"];
    return problem(reason, { ...given, field }, path);
  }
  const isBound = issue.code === "too_big" || issue.code === "too_small";
  if (isBound && (issue.origin === "string" || issue.origin === "array")) {
    const isText = issue.origin === "string";
    return issue.code === "too_big"
      ? problem(
          isText ? "input.tooLong" : "input.tooMany",
          { field, max: Number(issue.maximum) },
          path,
        )
      : problem(isText ? "input.blank" : "input.empty", { field }, path);
  }
  if (issue.code === "invalid_value")
    return problem("input.unknownChoice", { field, choices: issue.values.map(String) }, path);
  const requirement = /^must (.*)/s.exec(issue.message)?.[1];
  if (requirement) return problem("input.invalid", { field, requirement }, path);
  return issue.code === "custom"
    ? problem("input.unreadable", { detail: issue.message }, path)
    : problem("input.wrongType", { field }, path);
}
