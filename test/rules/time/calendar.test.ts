import fc from "fast-check";
import { expect, it } from "vitest";
import {
  calendarWith,
  dateOn,
  dateTextOn,
  dayOf,
  type Month,
  NO_CALENDAR,
} from "../../../src/rules/time/calendar.js";

const MONTHS = [
  { name: "Thaw", days: 30 },
  { name: "Midyear", days: 1 },
  { name: "Frostfall", days: 20 },
];
const MOOT = { name: "Moot", days: 0, leapDays: 1 };
const on = (year: number, month: number, day: number) => ({ year, month, day });

it.each([
  [100, "14 Frostfall 1203"],
  [106, "20 Frostfall 1203"],
  [107, "1 Thaw 1204"],
  [137, "Midyear 1204"],
  [86, "Midyear 1203"],
  [0, "16 Frostfall 1201"],
])("reads day %i as %s", (day, text) => {
  const { value } = calendarWith({ months: MONTHS, today: on(1203, 3, 14) }, 100);
  expect(value).toEqual({ months: MONTHS, offset: 1203 * 51 + 44 - 100 });
  expect(dateTextOn(value ?? NO_CALENDAR, day)).toBe(text);
});

it.each([
  [1204, ["1 Feast 1204", "2 Feast 1204", "Moot 1204", "1 Thaw 1205"]],
  [1205, ["Feast 1205", "1 Thaw 1206", "2 Thaw 1206", "3 Thaw 1206"]],
])("numbers a festival only in a year that lengthens it (%i)", (year, texts) => {
  const months = [{ name: "Thaw", days: 30 }, { name: "Feast", days: 1, leapDays: 1 }, MOOT];
  const { value } = calendarWith({ months, leapEvery: 4, today: on(year, 2, 1) }, 0);
  expect(texts.map((_, day) => dateTextOn(value ?? NO_CALENDAR, day))).toEqual(texts);
});

it("has no date without months", () => {
  expect(dateTextOn(NO_CALENDAR, 5)).toBeNull();
  expect(dayOf(NO_CALENDAR, on(1, 1, 1), ["until"]).problems).toMatchObject([
    { reason: "calendar.notSet", path: ["until"] },
  ]);
});

it("agrees with counting the days one by one, in years before 0 too", () => {
  const anyMonth = fc.record({ name: fc.constant("M"), days: fc.nat(3), leapDays: fc.nat(2) });
  fc.assert(
    fc.property(fc.array(anyMonth, { maxLength: 3 }), fc.integer({ min: 2, max: 5 }), (more, n) => {
      const months = [{ name: "First", days: 1, leapDays: 1 }, ...more].filter(
        ({ days, leapDays }) => days + leapDays > 0,
      );
      const calendar =
        calendarWith({ months, leapEvery: n, today: on(-7, 1, 1) }, 3).value ?? NO_CALENDAR;
      const dates = [];
      for (let year = -7; year <= 7; year++) {
        for (const [index, { days, leapDays }] of months.entries()) {
          const length = year % n === 0 ? days + leapDays : days;
          for (let day = 1; day <= length; day++) dates.push(on(year, index + 1, day));
        }
      }
      const days = dates.map((_, index) => index + 3);
      expect(days.map((day) => dateOn(calendar, day))).toEqual(dates);
      expect(dates.map((date) => dayOf(calendar, date, []).value)).toEqual(days);
    }),
    { seed: 1, numRuns: 50 },
  );
});

it.each<[Month[], number | null, [number, number], string, string]>([
  [MONTHS, null, [4, 1], "today.month", "The calendar has 3 months, so there is no month 4."],
  [MONTHS, null, [2, 2], "today.day", "Midyear has 1 day, so there is no day 2."],
  [[], null, [1, 1], "months", "The months must have at least one entry."],
  [
    [{ name: " ", days: 9 }],
    null,
    [1, 1],
    "months.0.name",
    "The name of month 1 must not be blank.",
  ],
  [[{ name: "Gap", days: 0 }], null, [1, 1], "months.0.days", "Gap has no days."],
  [[...MONTHS, MOOT], null, [1, 1], "leapEvery", "Moot has leap days"],
  [[...MONTHS, MOOT], 0, [1, 1], "leapEvery", "from 2 to 10,000"],
  [MONTHS, 4, [1, 1], "leapEvery", "which month has the leap days"],
  [[MOOT], 4, [1, 1], "months", "a common year would have no days"],
  [
    [...MONTHS, MOOT],
    4,
    [4, 1],
    "today.month",
    "Moot comes only in a leap year, and 1 is not one.",
  ],
])(
  "names the field of a calendar that makes no sense (%#)",
  (months, leapEvery, date, path, text) => {
    const { problems } = calendarWith({ months, leapEvery, today: on(1, ...date) }, 0);
    expect(problems.map((each) => [each.path.join("."), each.message])).toEqual([
      [path, expect.stringContaining(text)],
    ]);
  },
);
