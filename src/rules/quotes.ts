import type { Advice } from "./characters/advice.js";
import { type Copper, copper, sumCopper } from "./money.js";
import type { Problem } from "./problems.js";

export const WORKDAYS_PER_WEEK = 5;

/** One step of a price. */
export interface QuoteLine {
  /** A stable id of the rule applied, such as "item.usage.atWill". */
  rule: string;
  label: string;
  cost: Copper;
  days: number;
}

export function line(rule: string, label: string, cost: number, days = 0): QuoteLine {
  return { rule, label, cost: copper(cost), days };
}

/** A place where the published rules are unclear, and how Forgebook reads them. */
export interface Ruling {
  id: string;
  text: string;
}

/** `quote` is null only when the design can't be priced. A design with problems can't be started. */
export interface QuoteResult<Quote> {
  quote: Quote | null;
  problems: Problem[];
}

export interface Eligibility {
  eligible: boolean;
  /** The character's best bonus among the skills that the design accepts. */
  bonus: number | null;
  problems: Problem[];
  /** What it would take, when the bonus is too low. */
  advice: Advice[];
  /** What each log must roll against. Null for one who takes 10, or has no check to make. */
  craftCheckDc: number | null;
}

/** A quote's totals are the sums of its lines, and are never worked out a second way. */
export function totalOf(lines: readonly Pick<QuoteLine, "cost" | "days">[]): {
  cost: Copper;
  days: number;
} {
  return {
    cost: sumCopper(lines.map((line) => line.cost)),
    days: lines.reduce((total, line) => total + line.days, 0),
  };
}
