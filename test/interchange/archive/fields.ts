// The fields of the golden archive, for tests that change each in turn.
import { expect } from "vitest";
import { Refusal } from "../../../src/engine/errors.js";
import type { Session } from "../../../src/engine/session.js";
import { countRows, golden, importFrom } from "./support.js";

export interface Field {
  /** Such as `events.3.entries.0.amountCp`. */
  path: string;
  value: unknown;
}

function fieldsIn(outer: unknown, prefix = ""): Field[] {
  if (typeof outer !== "object" || outer === null) return [];
  return Object.entries(outer).flatMap(([key, value]) => [
    { path: prefix + key, value },
    ...fieldsIn(value, `${prefix}${key}.`),
  ]);
}

/** One example of each field, with a value where the archive has any. */
export function everyField(): Field[] {
  const examples = new Map<string, Field>();
  for (const field of fieldsIn(golden())) {
    const name = field.path.replace(/\.\d+/g, "[]");
    if (examples.get(name)?.value == null) examples.set(name, field);
  }
  return [...examples.values()];
}

export function goldenWith(path: string, value: unknown) {
  const archive = golden();
  const keys = path.split(".");
  const parent = keys.slice(0, -1).reduce((outer, key) => outer[key], archive);
  parent[String(keys.at(-1))] = value;
  return archive;
}

/** Changes one field at a time. No such archive may import, or leave a row behind. */
export async function expectEachRefused(
  session: Session,
  fields: Field[],
  change: (value: any) => unknown,
) {
  expect(fields).not.toEqual([]);
  const rowsBefore = await countRows(session);
  const accepted: string[] = [];
  for (const { path, value } of fields) {
    await importFrom(session, goldenWith(path, change(value))).then(
      () => accepted.push(path),
      (error: unknown) => {
        expect(error, path).toBeInstanceOf(Refusal);
      },
    );
  }
  expect(accepted).toEqual([]);
  expect(await countRows(session)).toBe(rowsBefore);
}
