// A table's own calendar: named months of fixed lengths.
import { z } from "zod";
import { issueOf } from "../issues.js";
import { listOf, nameText, wholeNumber } from "../validation.js";

export const MAX_MONTHS = 100;
export const MAX_MONTH_DAYS = 1_000;
const MAX_YEAR = 1_000_000;
/** The last day that a campaign can reach. */
export const MAX_DAY = 1_000_000_000;
const MAX_OFFSET = (MAX_YEAR + 1) * MAX_MONTHS * MAX_MONTH_DAYS + MAX_DAY;

const months = listOf(
  z.strictObject({ name: nameText(), days: wholeNumber(1, MAX_MONTH_DAYS) }),
  MAX_MONTHS,
);

export const calendarSchema = z.strictObject({
  months,
  /** The days from the start of year 0 to the campaign's day 0. */
  offset: wholeNumber(-MAX_OFFSET, MAX_OFFSET),
});

export type Calendar = z.output<typeof calendarSchema>;
export type Month = Calendar["months"][number];

export const NO_CALENDAR: Calendar = { months: [], offset: 0 };

/** The month and the day are counted from 1. */
export interface CalendarDate {
  year: number;
  month: number;
  day: number;
}

/** Months, and a date that falls in one of them. */
export const datedMonthsSchema = z
  .object({
    months: months.min(1, "must have at least one month"),
    today: z.object({
      year: wholeNumber(-MAX_YEAR, MAX_YEAR),
      month: wholeNumber(1, MAX_MONTHS),
      day: wholeNumber(1, MAX_MONTH_DAYS),
    }),
  })
  .superRefine(({ months, today }, context) => {
    const month = months[today.month - 1];
    if (!month) {
      const issue = issueOf("calendar.noSuchMonth", { months: months.length, month: today.month });
      context.addIssue({ code: "custom", ...issue, path: ["today", "month"] });
    } else if (today.day > month.days) {
      const issue = issueOf("calendar.noSuchDay", {
        name: month.name,
        days: month.days,
        day: today.day,
      });
      context.addIssue({ code: "custom", ...issue, path: ["today", "day"] });
    }
  });

/** The calendar by which the campaign's `day` falls on `date`. */
export function calendarWith(months: Month[], date: CalendarDate, day: number): Calendar {
  const dayOfYear = daysIn(months.slice(0, date.month - 1)) + date.day - 1;
  return { months, offset: date.year * daysIn(months) + dayOfYear - day };
}

/** Null without a calendar. */
export function dateOn({ months, offset }: Calendar, day: number): CalendarDate | null {
  const year = Math.floor((offset + day) / daysIn(months));
  let daysPast = offset + day - year * daysIn(months);
  for (const [index, { days }] of months.entries()) {
    if (daysPast < days) return { year, month: index + 1, day: daysPast + 1 };
    daysPast -= days;
  }
  return null;
}

/** "14 Frostfall 1203". */
export function dateTextOn(calendar: Calendar, day: number): string | null {
  const date = dateOn(calendar, day);
  return date && [date.day, calendar.months[date.month - 1]?.name, date.year].join(" ");
}

function daysIn(months: readonly Month[]): number {
  return months.reduce((total, { days }) => total + days, 0);
}
