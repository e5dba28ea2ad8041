// The dice in this file are from SRD 5.1 (CC-BY-4.0).
import { meanRoll, parseDice } from "../../dice.js";
import { UnreadableInput } from "../../problems.js";
import type { TrapQuote } from "../quote.js";

export type TrapSeverity = "SETBACK" | "DANGEROUS" | "DEADLY";

interface SeverityRow {
  levels: [lowest: number, highest: number];
  damage: Record<TrapSeverity, string>;
}

// prettier-ignore
export const SEVERITY_TABLE: readonly SeverityRow[] = [
  { levels: [1, 4],   damage: { SETBACK: "1d10",  DANGEROUS: "2d10",  DEADLY: "4d10" } },
  { levels: [5, 10],  damage: { SETBACK: "2d10",  DANGEROUS: "4d10",  DEADLY: "10d10" } },
  { levels: [11, 16], damage: { SETBACK: "4d10",  DANGEROUS: "10d10", DEADLY: "18d10" } },
  { levels: [17, 20], damage: { SETBACK: "10d10", DANGEROUS: "18d10", DEADLY: "24d10" } },
];

/** How hard a trap's damage hits fifth-edition characters of a level from 1 to 20. */
export function trapSeverity(
  { averageDamage }: Pick<TrapQuote, "averageDamage">,
  level: number,
): TrapSeverity {
  const row = SEVERITY_TABLE.find(({ levels: [low, high] }) => low <= level && level <= high);
  if (!row || !Number.isInteger(level)) {
    throw new UnreadableInput(`A party's level is a whole number from 1 to 20, not ${level}.`, [
      "level",
    ]);
  }
  const gap = (severity: TrapSeverity): number =>
    Math.abs(meanRoll(parseDice(row.damage[severity])) - averageDamage);
  if (gap("DEADLY") <= gap("DANGEROUS")) return "DEADLY";
  return gap("DANGEROUS") <= gap("SETBACK") ? "DANGEROUS" : "SETBACK";
}
