// A table's own calendar: named months and festivals, some of them longer in a leap year.
import { z } from "zod";
import { type Issue, issueOf } from "../issues.js";
import { type Path, type Problem, problem } from "../problems.js";
import { listOf, nameText, validate, type Validated, wholeNumber } from "../validation.js";

export const MAX_MONTHS = 100;
export const MAX_MONTH_DAYS = 1_000;
export const MAX_LEAP_EVERY = 10_000;
const MAX_YEAR = 1_000_000;
/** The last day that a campaign can reach. */
export const MAX_DAY = 1_000_000_000;
const MAX_OFFSET = (MAX_YEAR + 1) * MAX_MONTHS * 2 * MAX_MONTH_DAYS + MAX_DAY;

// The fields for leap years are absent where they don't apply, as in every calendar stored without them.
const yearsSchema = z.strictObject({
  months: listOf(
    z.strictObject({
      name: nameText(),
      days: wholeNumber(0, MAX_MONTH_DAYS),
      leapDays: wholeNumber(0, MAX_MONTH_DAYS).nullish(),
    }),
    MAX_MONTHS,
  ),
  leapEvery: wholeNumber(2, MAX_LEAP_EVERY).nullish(),
});

type Years = z.output<typeof yearsSchema>;
export type Month = Years["months"][number];

export const calendarSchema = yearsSchema
  .extend({
    /** The days from the start of year 0 to the campaign's day 0. */
    offset: wholeNumber(-MAX_OFFSET, MAX_OFFSET),
  })
  .superRefine(checkYears);

export type Calendar = z.output<typeof calendarSchema>;

export const NO_CALENDAR: Calendar = { months: [], offset: 0 };

/** The month and the day are counted from 1. */
export interface CalendarDate {
  year: number;
  month: number;
  day: number;
}

const dateSchema = z.object({
  year: wholeNumber(-MAX_YEAR, MAX_YEAR),
  month: wholeNumber(1, MAX_MONTHS),
  day: wholeNumber(1, 2 * MAX_MONTH_DAYS),
});

function checkYears({ months, leapEvery }: Years, context: z.RefinementCtx): void {
  const refuse = (issue: Issue, ...path: Path): void => {
    context.addIssue({ code: "custom", ...issue, path: [...path] });
  };
  for (const [index, { name, days, leapDays }] of months.entries()) {
    if (days === 0 && !leapDays)
      refuse(issueOf("calendar.emptyMonth", { name }), "months", index, "days");
  }
  const leapMonth = months.find(({ leapDays }) => leapDays);
  if (leapMonth && leapEvery == null)
    refuse(issueOf("calendar.noLeapYears", { name: leapMonth.name }), "leapEvery");
  if (!leapMonth && leapEvery != null) refuse(issueOf("calendar.noLeapDays", {}), "leapEvery");
  if (leapMonth && months.every(({ days }) => days === 0))
    refuse(issueOf("calendar.emptyYear", {}), "months");
}

const newYearsSchema = z
  .object({ ...yearsSchema.shape, months: yearsSchema.shape.months.min(1) })
  .superRefine(checkYears);

/** The calendar by which the campaign's `day` falls on `today`. */
export function calendarWith(
  input: Years & { today: CalendarDate },
  day: number,
): Validated<Calendar> {
  const { value: years, problems } = validate(newYearsSchema, input);
  if (!years) return { value: null, problems };
  const today = dayOf({ ...years, offset: 0 }, input.today, ["today"]);
  if (today.value === null) return today;
  const { months, leapEvery } = years;
  const calendar = {
    months: months.map(({ leapDays, ...month }) => (leapDays ? { ...month, leapDays } : month)),
    ...(leapEvery == null ? {} : { leapEvery }),
    offset: today.value - day,
  };
  return { value: calendar, problems: [] };
}

/** The campaign's day on which a date falls. It is below 0 before the campaign began. */
export function dayOf(calendar: Calendar, input: CalendarDate, path: Path): Validated<number> {
  const { value: date, problems } = validate(dateSchema, input, path);
  if (!date) return { value: null, problems };
  const lengths = monthLengths(calendar, date.year);
  const fault = whyNoSuchDate(calendar, lengths, date, path);
  if (fault) return { value: null, problems: [fault] };
  const dayOfYear = sum(lengths.slice(0, date.month - 1)) + date.day - 1;
  return { value: daysBefore(calendar, date.year) + dayOfYear - calendar.offset, problems: [] };
}

function whyNoSuchDate(
  { months }: Years,
  lengths: readonly number[],
  { year, month, day }: CalendarDate,
  path: Path,
): Problem | null {
  if (months.length === 0) return problem("calendar.notSet", {}, path);
  const [name, days] = [months[month - 1]?.name, lengths[month - 1] ?? 0];
  if (name === undefined)
    return problem("calendar.noSuchMonth", { months: months.length, month }, [...path, "month"]);
  if (days === 0) return problem("calendar.notALeapYear", { name, year }, [...path, "month"]);
  return day > days ? problem("calendar.noSuchDay", { name, days, day }, [...path, "day"]) : null;
}

/** Null without a calendar. */
export function dateOn(calendar: Calendar, day: number): CalendarDate | null {
  const year = yearOf(calendar, calendar.offset + day);
  let daysPast = calendar.offset + day - daysBefore(calendar, year);
  for (const [index, days] of monthLengths(calendar, year).entries()) {
    if (daysPast < days) return { year, month: index + 1, day: daysPast + 1 };
    daysPast -= days;
  }
  return null;
}

/** "14 Frostfall 1203". A month of one day is a festival, which has no number: "Midyear 1203". */
export function dateTextOn(calendar: Calendar, day: number): string | null {
  const date = dateOn(calendar, day);
  if (!date) return null;
  const monthAndYear = [calendar.months[date.month - 1]?.name, date.year].join(" ");
  const isFestival = monthLengths(calendar, date.year)[date.month - 1] === 1;
  return isFestival ? monthAndYear : `${date.day} ${monthAndYear}`;
}

function monthLengths({ months, leapEvery }: Years, year: number): number[] {
  const isLeapYear = leapEvery != null && year % leapEvery === 0;
  return months.map(({ days, leapDays }) => days + (isLeapYear ? (leapDays ?? 0) : 0));
}

/** From the start of year 0, which is a leap year if any is, to the start of `year`. */
function daysBefore({ months, leapEvery }: Years, year: number): number {
  const leapYears = Math.ceil(year / (leapEvery ?? 1));
  return sum(months.map(({ days, leapDays }) => year * days + leapYears * (leapDays ?? 0)));
}

/** The years repeat in cycles of one leap year and then the common ones. */
function yearOf(years: Years, daysFromYear0: number): number {
  const cycleYears = years.leapEvery ?? 1;
  const cycleDays = daysBefore(years, cycleYears);
  const cycles = Math.floor(daysFromYear0 / cycleDays);
  const sinceLeapYear = daysFromYear0 - cycles * cycleDays - daysBefore(years, 1);
  const commonYearDays = sum(years.months.map(({ days }) => days));
  const intoCycle = sinceLeapYear < 0 ? 0 : 1 + Math.floor(sinceLeapYear / commonYearDays);
  return cycles * cycleYears + intoCycle;
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}
