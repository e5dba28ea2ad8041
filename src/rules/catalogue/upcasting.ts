// The SRD spells that last longer at a higher level. Facts from SRD 5.1 and 5.2, model-labelled.
import type { Edition } from "../choices.js";
import type { Spell } from "./spells.js";

interface LongerDurations {
  /** Each holds from its level up to the next one listed. */
  byLevel: Record<number, string>;
  noConcentrationFrom?: number;
}

// prettier-ignore
const IN_51: Record<string, LongerDurations> = {
  "Animal Messenger": { byLevel: { 3: "3 days", 4: "5 days", 5: "7 days", 6: "9 days", 7: "11 days", 8: "13 days", 9: "15 days" } },
  "Bestow Curse":     { byLevel: { 4: "10 minutes", 5: "8 hours", 7: "24 hours", 9: "Until dispelled" }, noConcentrationFrom: 5 },
  "Dominate Beast":   { byLevel: { 5: "10 minutes", 6: "1 hour", 7: "8 hours" } },
  "Dominate Monster": { byLevel: { 9: "8 hours" } },
  "Dominate Person":  { byLevel: { 6: "10 minutes", 7: "1 hour", 8: "8 hours" } },
  "Geas":             { byLevel: { 7: "365 days", 9: "Until dispelled" } },
  "Hunter's Mark":    { byLevel: { 3: "8 hours", 5: "24 hours" } },
  "Magic Circle":     { byLevel: { 4: "2 hours", 5: "3 hours", 6: "4 hours", 7: "5 hours", 8: "6 hours", 9: "7 hours" } },
  "Major Image":      { byLevel: { 6: "Until dispelled" }, noConcentrationFrom: 6 },
  "Mass Suggestion":  { byLevel: { 7: "10 days", 8: "30 days", 9: "366 days" } },
  "Planar Binding":   { byLevel: { 6: "10 days", 7: "30 days", 8: "180 days", 9: "366 days" } },
};

const LONGER_DURATIONS: Record<Edition, Record<string, LongerDurations>> = {
  SRD_51: IN_51,
  SRD_52: {
    ...IN_51,
    Hex: { byLevel: { 2: "4 hours", 3: "8 hours", 5: "24 hours" } },
    "Major Image": { byLevel: { 4: "Until dispelled" }, noConcentrationFrom: 4 },
  },
};

/** The spell as it is when cast at `level`, or at its own if that is higher. */
export function upcast(spell: Spell, level: number, edition: Edition): Spell {
  if (level <= spell.level) return spell;
  const longer = spell.custom ? undefined : LONGER_DURATIONS[edition][spell.name];
  const { byLevel = {}, noConcentrationFrom = Infinity } = longer ?? {};
  const step = Object.entries(byLevel).findLast(([from]) => Number(from) <= level);
  return {
    ...spell,
    level,
    duration: step?.[1] ?? spell.duration,
    concentration: spell.concentration && level < noConcentrationFrom,
  };
}
