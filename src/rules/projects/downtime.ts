import { type Problem, problem } from "../problems.js";
import { WORKDAYS_PER_WEEK } from "../quotes.js";
import { overtimeIn, type Week } from "../time/week.js";

export const MAX_DAYS_AT_ONCE = 1_000_000;

export interface ProjectTerms {
  daysRequired: number;
  daysDone: number;
  bonus: number;
  craftDc: number | null;
}

export interface DowntimeOffered extends Week {
  days: number;
  craftCheck: number | null;
}

export interface WorkDone {
  /** Spent, whether or not they made progress. */
  days: number;
  progressDays: number;
  /** Worked beyond the usual week, for the GM to call Constitution saves. */
  overtimeDays: number;
  /** Null when none was needed. */
  craftCheck: number | null;
}

export function daysRemaining({ daysRequired, daysDone }: ProjectTerms): number {
  return daysRequired - daysDone;
}

export function workweeksRemaining(terms: ProjectTerms): number {
  return daysRemaining(terms) / WORKDAYS_PER_WEEK;
}

export function progressOf({ daysRequired, daysDone }: ProjectTerms): number {
  return daysDone / daysRequired;
}

/** The DC that each log must roll against; null when the builder can take 10. */
export function dcToRoll({
  bonus,
  craftDc,
}: Pick<ProjectTerms, "bonus" | "craftDc">): number | null {
  return craftDc !== null && bonus + 10 < craftDc ? craftDc : null;
}

/** What the days offered come to. Days beyond what the project needs are not spent. */
export function workOn(
  terms: ProjectTerms,
  offered: DowntimeOffered,
): { workDone: WorkDone; problems: Problem[] } {
  const days = Math.min(offered.days, daysRemaining(terms));
  const dc = dcToRoll(terms);
  const craftCheck = dc === null ? null : offered.craftCheck;
  const succeeds = dc === null || (craftCheck !== null && craftCheck >= dc);
  return {
    workDone: {
      days,
      progressDays: succeeds ? days : 0,
      overtimeDays: overtimeIn(offered, days),
      craftCheck,
    },
    problems: dc === null ? [] : checkProblems(terms.bonus, dc, days, craftCheck),
  };
}

function checkProblems(
  bonus: number,
  dc: number,
  days: number,
  craftCheck: number | null,
): Problem[] {
  const problems = [];
  if (craftCheck === null) {
    problems.push(problem("check.needed", { bonus, dc }, ["craftCheck"]));
  } else if (craftCheck < bonus + 1 || craftCheck > bonus + 20) {
    problems.push(problem("check.impossible", { bonus, total: craftCheck }, ["craftCheck"]));
  }
  if (days > WORKDAYS_PER_WEEK) {
    problems.push(problem("check.tooManyDays", { max: WORKDAYS_PER_WEEK, days }, ["days"]));
  }
  return problems;
}
