import type { z } from "zod";
import { Refusal } from "../../engine/errors.js";
import { type ParamsOf, type Path, problem, type Reason } from "../../rules/problems.js";
import { MAX_PROBLEMS } from "./import.js";

export function refusal<Of extends Reason>(
  reason: Of,
  params: ParamsOf<Of>,
  path: Path = [],
): Refusal {
  return new Refusal([problem(reason, params, path)]);
}

/** As jq writes it: `.events[12].entries[0]`. */
export function placeOf(path: readonly PropertyKey[]): string {
  const steps = path.map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`));
  return steps.join("") || "the top level";
}

/** The checked value, or a refusal that gives each fault's place below `root`. */
export function checked<Value>(schema: z.ZodType<Value>, input: unknown, root: Path = []): Value {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const problems = result.error.issues.slice(0, MAX_PROBLEMS).map(({ message, path: below }) => {
    const path = [...root, ...below];
    const fault = message.replace(/\.$/, "");
    return problem("archive.wrongShape", { place: placeOf(path), fault }, path.map(String));
  });
  throw new Refusal(problems);
}
