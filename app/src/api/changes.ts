// Most mutations are also a field of `ChangeInput`, and so can be previewed or proposed.
import { CHANGES } from "../generated/changes.js";
import type { ChangeInput } from "../generated/graphql.js";
import type { Problem } from "./problems.js";

/** What a mutation would do with this input. Empty if it can't be put as changes. */
export function changesOf(mutation: { toString: () => string }, input: object): ChangeInput[] {
  const field = /(\w+)\(input: \$input\)/.exec(mutation.toString())?.[1] ?? "";
  if (field === "applyChanges") return (input as { changes: ChangeInput[] }).changes;
  return CHANGES[field] ? [{ [field]: input } as unknown as ChangeInput] : [];
}

/** Whether the GM's accepting a proposal of these changes would answer one of the problems. */
export function isForTheGm(changes: ChangeInput[], problems: Problem[]): boolean {
  const fields = changes.flatMap((change) => Object.keys(change));
  return (
    problems.some(({ code }) => code === "NEEDS_GM" || code === "FORBIDDEN") &&
    fields.length > 0 &&
    fields.every((field) => CHANGES[field]?.isProposable)
  );
}

/** A problem of one of several changes has a path that starts ["changes", "1", "buyItem"]. */
export function withinChange(problem: Problem): Problem {
  if (problem.path[0] !== "changes") return problem;
  const message = problem.message.replace(`${problem.path.slice(0, 3).join(".")}.`, "");
  return { ...problem, message, path: problem.path.slice(3) };
}
