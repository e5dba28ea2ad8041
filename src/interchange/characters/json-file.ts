// From the text of a character file to its checked parts, or to a refusal that names the cause.
import type { z } from "zod";
import { Refusal } from "../../campaign/errors.js";
import { problem } from "../../rules/problems.js";
import { formatNumber } from "../../rules/wording.js";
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

export function refuseFile(...messages: string[]): never {
  const firstFew = messages.slice(0, MOST_FAULTS);
  throw new Refusal(firstFew.map((message) => problem("INVALID_INPUT", message, ["json"])));
}

export function refuseTooMany(max: number, what: string, { howToShrink }: Source): never {
  refuseFile(`The file has more than ${formatNumber(max)} ${what}. ${howToShrink}`);
}

export function parseJson(json: string, source: Source): unknown {
  // This also drops a byte-order mark, which JavaScript counts as white space.
  const trimmed = json.trim();
  if (trimmed === "") refuseFile(`The file is empty. ${source.howToExport}`);
  if (hasMoreValuesThan(trimmed, MOST_VALUES)) refuseTooMany(MOST_VALUES, "values", source);
  try {
    return JSON.parse(trimmed);
  } catch (error) {
    const fault = trimmed.startsWith("{") ? "is cut short or damaged" : "is not JSON";
    const detail = oneLine((error as Error).message);
    return refuseFile(`The file ${fault} (${detail}). ${source.howToExport}`);
  }
}

export function readShape<Shape>(
  schema: z.ZodType<Shape>,
  document: unknown,
  source: Source,
): Shape {
  const { data, error } = schema.safeParse(document);
  if (!error) return data;
  return refuseFile(
    ...error.issues.slice(0, MOST_FAULTS).map(({ path, message }) => {
      const fault = /^(is|must) /.test(message) ? message : `is not as ${source.name} writes it`;
      return `In the file, ${oneLine(path.join(".").slice(0, 100))} ${fault}.`;
    }),
  );
}
