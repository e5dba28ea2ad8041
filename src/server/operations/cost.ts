// What each part of an operation costs. The unit is the work of resolving one plain field.
import type { GraphQLField } from "graphql";
import type { FieldCost } from "../../schema/decorators.js";

export const COSTS = {
  object: 1,
  element: 1,
  /** A value that has to be waited for holds several promises until it comes. */
  wait: 4,
  /** An error holds its stack until the answer is complete. */
  error: 100,
  /** One batch from the database, before its rows. */
  read: 50,
} as const;

const BYTES_PER_VALUE = 24;
const ROW_BYTES_PER_UNIT = 100;
const ARGUMENT_BYTES_PER_UNIT = 25;
/** Quotes, a colon, a comma and a short value. */
const BYTES_AROUND_A_KEY = 10;
/** Characters that JSON escapes, and those beyond ASCII. */
const NOT_ONE_BYTE = /[^ -~]|["\\]/;

export function declaredCost(field: GraphQLField<unknown, unknown>): number {
  const { cost = 0 }: FieldCost = field.extensions;
  return cost;
}

export function costOfArguments(args: object): number {
  return Math.floor(bytesInMemory(args) / ARGUMENT_BYTES_PER_UNIT);
}

export function costOfRows(rows: unknown): number {
  return Math.floor(bytesInMemory(rows) / ROW_BYTES_PER_UNIT);
}

export function answerBytesOfKey(responseKey: string): number {
  return responseKey.length + BYTES_AROUND_A_KEY;
}

/** Of a serialized scalar, beyond what its key was charged. */
export function answerBytesOfValue(value: unknown): number {
  const isShort = value == null || typeof value === "number" || typeof value === "boolean";
  if (typeof value === "string" && !NOT_ONE_BYTE.test(value)) return value.length + 2;
  return isShort ? 0 : Buffer.byteLength(JSON.stringify(value));
}

/** Roughly. An object that is reached twice counts once. A frozen one was there before the request. */
function bytesInMemory(value: unknown, seen = new Set<object>()): number {
  if (typeof value === "string") return BYTES_PER_VALUE + value.length;
  if (typeof value !== "object" || value === null || seen.has(value)) return BYTES_PER_VALUE;
  if (Object.isFrozen(value)) return BYTES_PER_VALUE;
  seen.add(value);
  let bytes = BYTES_PER_VALUE;
  for (const part of Object.values(value)) bytes += bytesInMemory(part, seen);
  return bytes;
}
