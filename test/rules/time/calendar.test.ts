import fc from "fast-check";
import { expect, it } from "vitest";
import {
  calendarWith,
  datedMonthsSchema,
  dateOn,
  dateTextOn,
  NO_CALENDAR,
} from "../../../src/rules/time/calendar.js";
import { validate } from "../../../src/rules/validation.js";

const MONTHS = [
  { name: "Thaw", days: 30 },
  { name: "Midyear", days: 1 },
  { name: "Frostfall", days: 20 },
];

it.each([
  [100, "14 Frostfall 1203"],
  [106, "20 Frostfall 1203"],
  [107, "1 Thaw 1204"],
  [137, "1 Midyear 1204"],
  [86, "1 Midyear 1203"],
  [0, "16 Frostfall 1201"],
])("reads day %i as %s", (day, text) => {
  expect(dateTextOn(calendarWith(MONTHS, { year: 1203, month: 3, day: 14 }, 100), day)).toBe(text);
});

it("has no date without months", () => {
  expect(dateTextOn(NO_CALENDAR, 5)).toBeNull();
});

it("gives back the date that it was set to, in years before 0 too", () => {
  const date = fc.record({
    year: fc.integer({ min: -9, max: 9 }),
    month: fc.constantFrom(1, 3),
    day: fc.integer({ min: 1, max: 20 }),
  });
  fc.assert(
    fc.property(date, fc.nat(9_999), (today, day) => {
      expect(dateOn(calendarWith(MONTHS, today, day), day)).toEqual(today);
    }),
    { seed: 1 },
  );
});

it.each([
  [MONTHS, 4, 1, "The calendar has 3 months, so there is no month 4."],
  [MONTHS, 2, 2, "Midyear has 1 day, so there is no day 2."],
  [[], 1, 1, "The months must have at least one entry."],
  [[{ name: " ", days: 9 }], 1, 1, "The name of month 1 must not be blank."],
])("refuses a date that is in no month (%#)", (months, month, day, message) => {
  const { problems } = validate(datedMonthsSchema, { months, today: { year: 1, month, day } });
  expect(problems[0]?.message).toBe(message);
});
