// The answers of a release that were wrong. The release's files stay as they are, and each
// correction is listed here, so that no other difference passes.
import { isDeepStrictEqual } from "node:util";
import { expect } from "vitest";

export interface Correction {
  why: string;
  /** Matches paths such as `gm.Traps.campaign.traps.0.quote.days`: the caller, then the operation. */
  path: RegExp;
  was: unknown;
  now: unknown;
}

/** By the version that gave the wrong answer. */
export const CORRECTIONS: Partial<Record<string, Correction[]>> = {};

/** `answers` as they should have been. A correction that applies to nothing is a mistake. */
export function corrected(answers: unknown, corrections: Correction[] = []): any {
  const unused = new Set(corrections);
  function correct(value: unknown, path: string[]): unknown {
    const correction = corrections.find(
      (each) => each.path.test(path.join(".")) && isDeepStrictEqual(each.was, value),
    );
    if (correction) {
      unused.delete(correction);
      return correction.now;
    }
    if (Array.isArray(value)) return value.map((each, n) => correct(each, [...path, String(n)]));
    if (typeof value !== "object" || value === null) return value;
    const fields = Object.entries(value).map(([key, each]) => [key, correct(each, [...path, key])]);
    return Object.fromEntries(fields);
  }
  const result = correct(answers, []);
  expect([...unused], "corrections that apply to nothing").toEqual([]);
  return result;
}
