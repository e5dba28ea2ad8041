import type { CalendarDateInput, MonthInput } from "../generated/graphql.js";

export interface Year {
  months: MonthInput[];
  leapEvery: number | null;
}

/** One month or festival of one year. */
export type Leaf = Pick<CalendarDateInput, "year" | "month">;

export function lengthOf({ months, leapEvery }: Year, { year, month }: Leaf): number {
  const { days = 0, leapDays } = months[month - 1] ?? {};
  return days + (leapEvery !== null && year % leapEvery === 0 ? (leapDays ?? 0) : 0);
}

/** The next month or the one before, past any that this year lacks. */
export function turned(calendar: Year, { year, month }: Leaf, step: 1 | -1): Leaf {
  const count = calendar.months.length;
  const index = month - 1 + step;
  const next = { year: year + Math.floor(index / count), month: ((index + count) % count) + 1 };
  return lengthOf(calendar, next) > 0 ? next : turned(calendar, next, step);
}
