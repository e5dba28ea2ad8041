// From the text of a character file to its checked parts, or to a refusal that names the cause.
import type { z } from "zod";
import { Refusal } from "../../engine/errors.js";
import { type ParamsOf, problem, type Reason } from "../../rules/problems.js";
import { hasMoreValuesThan } from "../json-size.js";
import { oneLine } from "./fields.js";

const MOST_FAULTS = 5;
const MOST_VALUES = 150_000;

/** The program that writes a kind of file, as messages speak of it. */
export interface Source {
  name: string;
  howToExport: string;
  howToShrink: string;
}

export function refuseFile<Of extends Reason>(reason: Of, ...faults: ParamsOf<Of>[]): never {
  const firstFew = faults.slice(0, MOST_FAULTS);
  throw new Refusal(firstFew.map((params) => problem(reason, params, ["json"])));
}

export function refuseTooMany(max: number, what: string, { howToShrink }: Source): never {
  refuseFile("file.tooLarge", { max, unit: what, advice: howToShrink });
}

export function parseJson(json: string, source: Source): unknown {
  // This also drops a byte-order mark, which JavaScript counts as white space.
  const trimmed = json.trim();
  if (trimmed === "") refuseFile("file.empty", { advice: source.howToExport });
  if (hasMoreValuesThan(trimmed, MOST_VALUES)) refuseTooMany(MOST_VALUES, "values", source);
  try {
    return JSON.parse(trimmed);
  } catch (error) {
    const reason = trimmed.startsWith("{") ? "file.damaged" : "file.notJson";
    const detail = oneLine((error as Error).message);
    return refuseFile(reason, { detail, advice: source.howToExport });
  }
}

export function readShape<Shape>(
  schema: z.ZodType<Shape>,
  document: unknown,
  source: Source,
): Shape {
  const { data, error } = schema.safeParse(document);
  return error ? refuseShape(error.issues, source) : data;
}

export function refuseShape(
  issues: readonly Pick<z.core.$ZodIssue, "path" | "message">[],
  source: Source,
): never {
  refuseFile(
    "file.wrongShape",
    ...issues.slice(0, MOST_FAULTS).map(({ path, message }) => {
      const fault = /^(is|must) /.test(message) ? message : `is not as ${source.name} writes it`;
      return { place: oneLine(path.join(".").slice(0, 100)), fault };
    }),
  );
}
