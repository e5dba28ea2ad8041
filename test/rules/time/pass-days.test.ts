import fc from "fast-check";
import { expect, it } from "vitest";
import { copper, gp } from "../../../src/rules/money.js";
import { LIFESTYLES } from "../../../src/rules/time/lifestyles.js";
import {
  type CharacterAtLeisure,
  finishingDays,
  type OpenProject,
  type Party,
  passDays,
} from "../../../src/rules/time/pass-days.js";
import { reportOn } from "../../../src/rules/time/reports.js";

type Table = Party<CharacterAtLeisure, OpenProject & { name: string }>;

const character = (more: Partial<CharacterAtLeisure> = {}) => ({
  id: "a",
  balance: gp(100),
  lifestyle: null,
  planIds: [],
  ...more,
});
const project = (id: string, daysRequired: number, more: Partial<OpenProject> = {}) => ({
  ...{ id, name: id, crafterId: "a", assistantIds: [], daysRequired, daysDone: 0 },
  ...{ bonus: 5, craftDc: null, costPerDay: gp(0), incomePerDay: gp(0), ...more },
});
const table = (more: Partial<Table>): Table => ({
  day: 0,
  workdaysPerWeek: 5,
  characters: [character()],
  projects: [],
  ...more,
});
const reports = (party: Table, days: number) => passDays(party, days).map(reportOn);
const endings = (party: Table) => Object.fromEntries(finishingDays(party));

it.each([
  [0, 5, 12],
  [4, 5, 18],
  [5, 5, 19],
  [0, 7, 10],
  [0, 1, 64],
])("ends ten days' work from day %i, at %i a week, on day %i", (day, workdaysPerWeek, hat) => {
  expect(endings(table({ day, workdaysPerWeek, projects: [project("hat", 10)] }))).toEqual({ hat });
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
  const party = table({ day: 5, workdaysPerWeek: 7, projects: [project("hat", 99)] });
  expect(passDays(party, 8)[0]?.stints).toMatchObject([{ days: 8, overtimeDays: 3 }]);
});

it("looks ten years ahead and no further", () => {
  const projects = [project("tower", 3_650), project("roof", 1)];
  expect(endings(table({ workdaysPerWeek: 7, projects }))).toEqual({ tower: 3_650 });
});

const IDS = ["a", "b", "c"];
const coins = (max: number) => fc.nat(max).map(copper);
const anyCharacter = (id: string) =>
  fc.record({
    id: fc.constant(id),
    balance: coins(3_000),
    lifestyle: fc.constantFrom(null, ...LIFESTYLES),
    planIds: fc.shuffledSubarray(["0", "1", "2", "3"]),
  });
const anyTerms = fc.record({
  workers: fc.shuffledSubarray(IDS, { minLength: 1 }),
  days: fc.integer({ min: 1, max: 25 }),
  craftDc: fc.constantFrom(null, null, 15, 16),
  costPerDay: coins(400),
  incomePerDay: coins(400),
});
const anyTable: fc.Arbitrary<Table> = fc.record({
  day: fc.nat(9),
  workdaysPerWeek: fc.integer({ min: 1, max: 7 }),
  characters: fc.tuple(...IDS.map(anyCharacter)),
  projects: fc
    .array(anyTerms, { maxLength: 6 })
    .map((all) =>
      all.map(({ workers: [crafterId = "a", ...assistantIds], days, ...terms }, index) =>
        project(String(index), days, { crafterId, assistantIds, ...terms }),
      ),
    ),
});

function after(party: Table, days: number): Table {
  const downtimes = passDays(party, days);
  const progress = new Set(downtimes.flatMap(({ stints }) => stints.map((each) => each.progress)));
  return {
    ...party,
    day: party.day + days,
    characters: downtimes.map(({ character, balance }) => ({ ...character, balance })),
    projects: [...progress]
      .filter(({ daysLeft }) => daysLeft > 0)
      .map(({ project, daysLeft }) => ({ ...project, daysDone: project.daysRequired - daysLeft }))
      .sort((a, b) => a.id.localeCompare(b.id)),
  };
}

it("ends the same however the days are split, and as was forecast", () => {
  fc.assert(
    fc.property(
      anyTable,
      fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 1, maxLength: 6 }),
      (party, pieces) => {
        const whole = after(
          party,
          pieces.reduce((total, days) => total + days),
        );
        expect(pieces.reduce(after, party)).toEqual(whole);
        const forecast = finishingDays(party);
        const due = party.projects.filter(({ id }) => (forecast.get(id) ?? Infinity) > whole.day);
        expect(whole.projects.map(({ id }) => id)).toEqual(due.map(({ id }) => id));
      },
    ),
    { seed: 1, numRuns: 200 },
  );
});
