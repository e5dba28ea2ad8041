// The dice in this file are from SRD 5.1 (CC-BY-4.0).
import { UnreadableInput } from "../../problems.js";
import type { TrapDesign } from "../design.js";
import type { TrapQuote } from "../quote.js";

export type TrapSeverity = "SETBACK" | "DANGEROUS" | "DEADLY";

interface SeverityRow {
  levels: [lowest: number, highest: number];
  /** How many d10s. */
  dice: Record<TrapSeverity, number>;
}

const MEAN_OF_A_D10 = 5.5;

// prettier-ignore
export const SEVERITY_TABLE: readonly SeverityRow[] = [
  { levels: [1, 4],   dice: { SETBACK: 1,  DANGEROUS: 2,  DEADLY: 4 } },
  { levels: [5, 10],  dice: { SETBACK: 2,  DANGEROUS: 4,  DEADLY: 10 } },
  { levels: [11, 16], dice: { SETBACK: 4,  DANGEROUS: 10, DEADLY: 18 } },
  { levels: [17, 20], dice: { SETBACK: 10, DANGEROUS: 18, DEADLY: 24 } },
];

export const HIGHEST_LEVEL = 20;
/** How far a rating may be from the party's level and be neither a setback nor deadly. */
const DANGEROUS_WITHIN = 2;

type Rated = Pick<TrapQuote, "averageDamage"> &
  Partial<Pick<TrapQuote, "design" | "challengeRating">>;

/** How hard a trap hits fifth-edition characters of a level from 1 to 20. */
export function trapSeverity(quote: Rated, level: number): TrapSeverity {
  const byDamage = severityOfDamage(quote.averageDamage, level);
  const { design, challengeRating = 0 } = quote;
  if (!design || !doesMoreThanDamage(design) || byDamage === "DEADLY") return byDamage;
  if (challengeRating > level + DANGEROUS_WITHIN) return "DEADLY";
  return challengeRating >= level - DANGEROUS_WITHIN ? "DANGEROUS" : byDamage;
}

/** It poisons or drowns, or has a spell or an alchemical item that its damage doesn't describe. */
export function doesMoreThanDamage(design: TrapDesign): boolean {
  const { poison, customPoison, liquid, spells, alchemicalItem, damage } = design;
  if (poison !== null || customPoison !== null || liquid) return true;
  return damage === null && (spells.length > 0 || alchemicalItem !== null);
}

function severityOfDamage(averageDamage: number, level: number): TrapSeverity {
  const row = SEVERITY_TABLE.find(({ levels: [low, high] }) => low <= level && level <= high);
  if (!row || !Number.isInteger(level)) {
    throw new UnreadableInput(`A party's level is a whole number from 1 to 20, not ${level}.`, [
      "level",
    ]);
  }
  const gap = (severity: TrapSeverity): number =>
    Math.abs(row.dice[severity] * MEAN_OF_A_D10 - averageDamage);
  if (gap("DEADLY") <= gap("DANGEROUS")) return "DEADLY";
  return gap("DANGEROUS") <= gap("SETBACK") ? "DANGEROUS" : "SETBACK";
}
