// Lenient readers for the fields of a character file, whichever program wrote it.
import { z } from "zod";

/** Left out and null mean the same: what `empty` reads as. */
export function orEmpty<Schema extends z.ZodType>(
  schema: Schema,
  empty: unknown,
): z.ZodType<z.output<Schema>> {
  return z.preprocess((value) => value ?? empty, schema);
}

export function part<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodType<z.output<z.ZodObject<Shape>>> {
  return orEmpty(z.object(shape), {});
}

export function list<Element extends z.ZodType>(element: Element): z.ZodType<z.output<Element>[]> {
  return orEmpty(z.array(element), []);
}

/** One printable line, as it may be quoted in a note or on a terminal. */
export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}\p{Cs}]+/gu, " ").trim();
}

/** Add-ons keep data of their own in a file, so a side field of another type counts as left out. */
export function orElse<Schema extends z.ZodType>(
  schema: Schema,
  fallback: z.core.util.NoUndefined<z.output<Schema>>,
): z.ZodType<z.output<Schema>> {
  // `catch` alone would do, but first builds a message for each of the many fields left out.
  return schema.default(fallback).catch(fallback);
}

export const text = orElse(z.string(), "").transform(oneLine);
export const number = z.preprocess(
  (value) => (typeof value === "string" && value.trim() !== "" ? Number(value) : value),
  z.number("must be a number"),
);
export const numberOrZero = orEmpty(number, 0);
export const numberOrNull = orElse(number.nullable(), null);
/** One that is no number leaves its thing out, as one that is out of range does. */
export const quantity = orEmpty(number, 1).catch(NaN);
const coins = numberOrZero.refine((count) => count >= 0, "must not be negative");
export const currency = part({ pp: coins, gp: coins, ep: coins, sp: coins, cp: coins });

export type Currency = z.output<typeof currency>;
