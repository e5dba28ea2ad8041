import { type Path, type Problem, problem } from "../problems.js";
import { WORKDAYS_PER_WEEK } from "../quotes.js";

export const DAYS_PER_WEEK = 7;
export const MAX_DAYS_PER_WEEK = 100;

/** Work is done on a week's first days. */
export interface Week {
  daysPerWeek: number;
  workdaysPerWeek: number;
}

export function checkWeek({ daysPerWeek, workdaysPerWeek }: Week, path: Path): Problem[] {
  if (workdaysPerWeek <= daysPerWeek) return [];
  const params = { daysPerWeek, workdaysPerWeek };
  return [problem("calendar.tooManyWorkdays", params, [...path, "workdaysPerWeek"])];
}

/** From 0. The campaign's day 1 starts a week. */
export function weekdayOf({ daysPerWeek }: Week, day: number): number {
  return (day - 1) % daysPerWeek;
}

export function isOvertime({ daysPerWeek }: Week, weekday: number): boolean {
  return weekday >= usualWorkdays(daysPerWeek);
}

/** Of so many days of work from the start of a week. */
export function overtimeIn({ daysPerWeek, workdaysPerWeek }: Week, days: number): number {
  const over = (worked: number): number => Math.max(0, worked - usualWorkdays(daysPerWeek));
  return Math.floor(days / workdaysPerWeek) * over(workdaysPerWeek) + over(days % workdaysPerWeek);
}

/** Five days in seven, to the nearest day, but five of any week that is shorter. */
function usualWorkdays(daysPerWeek: number): number {
  return Math.max(WORKDAYS_PER_WEEK, Math.round((daysPerWeek * WORKDAYS_PER_WEEK) / DAYS_PER_WEEK));
}
