// What every parser owes: a sound value, or a problem that is named.
import fc from "fast-check";
import { expect } from "vitest";
import { stored } from "../../src/documents/stored.js";
import { Refusal } from "../../src/engine/errors.js";
import { MAX_AMOUNT } from "../../src/rules/coins.js";
import { MAX_STACK } from "../../src/rules/inventory/limits.js";
import type { NewItem } from "../../src/rules/inventory/new-item.js";
import { MAX_NAME_LENGTH, type Validated } from "../../src/rules/validation.js";
import { runs } from "./inputs.js";

/** Both outcomes must be common, or the inputs prove little. */
export function fuzz<Input, Value>(
  inputs: fc.Arbitrary<Input>,
  count: number,
  read: (input: Input) => Value,
  expectSound: (value: Value) => void,
  expectNamed = expectNamedProblems,
) {
  const seen = { values: 0, problems: 0 };
  const property = fc.property(inputs, (input) => {
    let value: Value;
    try {
      value = read(input);
    } catch (error) {
      seen.problems++;
      expectNamed(error);
      return;
    }
    seen.values++;
    expectSound(value);
  });
  fc.assert(property, runs(count));
  expect(Math.min(seen.values, seen.problems)).toBeGreaterThan(count / 20);
}

/** Passes on any error but a refusal with a few short, printable problems. */
export function expectNamedProblems(error: unknown): void {
  if (!(error instanceof Refusal)) throw error;
  expect(error.problems.length).toBeGreaterThan(0);
  expect(error.problems.length).toBeLessThanOrEqual(10);
  for (const { message } of error.problems) {
    expect(message.length).toBeLessThan(1_500);
    expect(message).not.toMatch(/undefined\b|\[object |Invalid input|\p{Cs}|\0/u);
  }
}

export function orRefuse<Value>({ value, problems }: Validated<Value>): Value {
  if (value === null) throw new Refusal(problems);
  return value;
}

export const isAmount = (amount: number) =>
  Number.isInteger(amount) && Math.abs(amount) <= MAX_AMOUNT;

/** PostgreSQL stores neither a NUL nor half a character. */
export function expectPrintable(...texts: (string | null)[]) {
  expect(texts.join()).not.toMatch(/\0|\p{Cs}/u);
}

export function expectSoundItem({ name, quantity, value, notes, quote }: NewItem) {
  expect(name !== "" && Array.from(name).length <= MAX_NAME_LENGTH, name).toBe(true);
  expect(Number.isInteger(quantity) && quantity > 0 && quantity <= MAX_STACK).toBe(true);
  expect(value === null || (isAmount(value) && value >= 0)).toBe(true);
  expectPrintable(name, notes);
  expect(stored.itemQuote.schema.safeParse(stored.itemQuote.pack(quote)).error).toBeUndefined();
}
