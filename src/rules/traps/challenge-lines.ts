import { COMMON } from "./tables/srd35.js";

/** One step of a Challenge Rating. */
export interface ChallengeLine {
  /** A stable id of the rule applied, such as "trap.challenge.searchDc". */
  rule: string;
  label: string;
  change: number;
}

export function challengeLine(rule: string, label: string, change: number): ChallengeLine {
  // Adding zero turns -0 into 0.
  return { rule: `trap.challenge.${rule}`, label, change: change + 0 };
}

/** A rating is the sum of its lines, and is never worked out a second way. */
export function ratingOf(lines: readonly ChallengeLine[]): number {
  return lines.reduce((total, line) => total + line.change, 0);
}

/** Damage counts in sevens, halves up. */
export function challengeOfDamage(averageDamage: number): number {
  return Math.round(averageDamage / COMMON.damagePerChallenge);
}
