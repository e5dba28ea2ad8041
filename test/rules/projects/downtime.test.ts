import { expect, it } from "vitest";
import { workOn } from "../../../src/rules/projects/downtime.js";

const EASY = { daysRequired: 30, daysDone: 0, bonus: 10, craftDc: 20 };
const HARD = { ...EASY, bonus: 9 };
const offered = (days: number, more = {}) => ({
  days,
  daysPerWeek: 7,
  workdaysPerWeek: 5,
  craftCheck: null,
  ...more,
});

it("spends no more days than are needed", () => {
  expect(workOn({ ...EASY, daysDone: 28 }, offered(9)).workDone).toMatchObject({
    days: 2,
    progressDays: 2,
  });
});

it.each([
  [20, 5, 0],
  [20, 3, 0],
  [5, 7, 0],
  [6, 7, 1],
  [14, 7, 4],
  [20, 7, 5],
  [13, 6, 2],
])("finds in %i days at %i a week %i of overtime", (days, workdaysPerWeek, overtimeDays) => {
  expect(workOn(EASY, offered(days, { workdaysPerWeek })).workDone.overtimeDays).toBe(overtimeDays);
});

it("takes 10 where that is enough, whatever was rolled", () => {
  expect(workOn(EASY, offered(10, { craftCheck: 11 }))).toMatchObject({
    workDone: { progressDays: 10, craftCheck: null },
    problems: [],
  });
});

it.each([
  [10, 0],
  [19, 0],
  [20, 5],
  [29, 5],
])("turns a check of %i against DC 20 into %i days of progress", (craftCheck, progressDays) => {
  expect(workOn(HARD, offered(5, { craftCheck }))).toMatchObject({
    workDone: { days: 5, progressDays },
    problems: [],
  });
});

it.each([
  [5, null, "CRAFT_CHECK_NEEDED", "craftCheck"],
  [5, 9, "INVALID_INPUT", "craftCheck"],
  [5, 30, "INVALID_INPUT", "craftCheck"],
  [6, 20, "INVALID_INPUT", "days"],
])("refuses %i days with a check of %s", (days, craftCheck, code, field) => {
  expect(workOn(HARD, offered(days, { craftCheck })).problems).toMatchObject([
    { code, path: [field] },
  ]);
});
