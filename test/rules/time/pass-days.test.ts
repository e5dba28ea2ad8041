import { expect, it } from "vitest";
import { gp } from "../../../src/rules/money.js";
import { atOnce } from "../../../src/rules/steps.js";
import { finishingDays } from "../../../src/rules/time/forecast.js";
import { passDays } from "../../../src/rules/time/pass-days.js";
import { reportOn } from "../../../src/rules/time/reports.js";
import { character, order, project, type Table, table, week } from "./parties.js";

const reports = (party: Table, days: number) =>
  atOnce(passDays(party, days)).downtimes.map(reportOn);
const endings = (party: Table) => Object.fromEntries(atOnce(finishingDays(party)));

it.each([
  [0, 5, 12],
  [4, 5, 18],
  [5, 5, 19],
  [0, 7, 10],
  [0, 1, 64],
])("ends ten days' work from day %i, at %i a week, on day %i", (day, workdaysPerWeek, hat) => {
  expect(
    endings(table({ day, week: week(workdaysPerWeek), projects: [project("hat", 10)] })),
  ).toEqual({ hat });
});

it("takes the named projects first, and then the oldest", () => {
  const characters = [character({ planIds: ["ended", "third"] })];
  const projects = ["first", "second", "third"].map((id) => project(id, 1));
  expect(endings(table({ characters, projects }))).toEqual({ third: 1, first: 2, second: 3 });
});

it("pays for the lifestyle before the day's income is in, and all of it or nothing", () => {
  const characters = [character({ balance: gp(1), lifestyle: "COMFORTABLE" })];
  const projects = [project("job", 9, { incomePerDay: gp(1) })];
  expect(reports(table({ characters, projects }), 7)).toMatchObject([
    { daysUnpaid: 4, spent: 600, earned: 500, daysWorked: 5 },
  ]);
});

it("passes over what needs a check or can't be paid for, until it can", () => {
  const characters = [character({ balance: gp(0) })];
  const projects = [
    project("Pit", 1, { craftDc: 16 }),
    project("Study", 1, { costPerDay: gp(2), incomePerDay: gp(2) }),
    project("Job", 3, { incomePerDay: gp(1) }),
  ];
  expect(endings(table({ characters, projects }))).toEqual({ Study: 3, Job: 4 });
  expect(reports(table({ characters, projects }), 7)).toMatchObject([
    {
      daysIdle: 1,
      completed: ["Study", "Job"],
      warnings: [
        { message: expect.stringMatching(/^Pit .* Craft check/) },
        { message: expect.stringMatching(/^Study .* 2 gp/) },
      ],
    },
  ]);
});

it("gives a shared project's last day to the older character, and frees the other", () => {
  const characters = [character(), character({ id: "b" })];
  const projects = [project("hat", 3, { crafterId: "b", assistantIds: ["a"] })];
  expect(reports(table({ characters, projects }), 2)).toMatchObject([
    { daysWorked: 2, daysIdle: 0, completed: ["hat"] },
    { daysWorked: 1, daysIdle: 1, completed: ["hat"] },
  ]);
});

it("counts a week's sixth and seventh days as overtime", () => {
  const party = table({ day: 5, week: week(7), projects: [project("hat", 99)] });
  expect(atOnce(passDays(party, 8)).downtimes[0]?.stints).toMatchObject([
    { days: 8, overtimeDays: 3 },
  ]);
});

it("looks ten years ahead and no further", () => {
  const projects = [project("tower", 3_650), project("roof", 1)];
  expect(endings(table({ week: week(7), projects }))).toEqual({ tower: 3_650 });
});

it.each([
  [7, 14, 0],
  [9, 18, 4],
])("works %i days of a tenday", (workdays, days, overtimeDays) => {
  const party = table({ week: week(workdays, 10), projects: [project("hat", 99)] });
  expect(atOnce(passDays(party, 20)).downtimes[0]?.stints).toMatchObject([{ days, overtimeDays }]);
});

it("pays orders after the day's lifestyle and work, oldest first and in whole instalments", () => {
  const party = table({
    characters: [character({ balance: gp(1), lifestyle: "MODEST" })],
    projects: [project("job", 1, { incomePerDay: gp(10) })],
    orders: [order("a", null, 7), order("a", null, 4), order("a", null, 3)],
  });
  expect(atOnce(passDays(party, 1)).accounts).toMatchObject([
    { instalmentsPaid: 1, instalmentsOwed: 0 },
    { instalmentsPaid: 0, instalmentsOwed: 1 },
    { instalmentsPaid: 1, instalmentsOwed: 0 },
  ]);
});

it("pays arrears on the first day that it can, after the last instalment has fallen due", () => {
  const party = table({
    characters: [character({ balance: gp(0) })],
    orders: [order("a", null, 5, { timesLeft: 3 }), order(null, "a", 12, { nextDay: 9 })],
  });
  expect([9, 10].map((days) => atOnce(passDays(party, days)).accounts[0])).toMatchObject([
    { nextDay: null, instalmentsOwed: 3 },
    { nextDay: null, instalmentsOwed: 1 },
  ]);
});

it("lets an order fall due, unpaid, while a purse is shut", () => {
  const orders = [order("a", "archived", 1), order("archived", "a", 1)];
  const unpaid = { instalmentsPaid: 0, instalmentsOwed: 3 };
  expect(atOnce(passDays(table({ orders }), 3)).accounts).toMatchObject([unpaid, unpaid]);
});
