import assert from "node:assert/strict";
import { type Database, openDatabase } from "../src/db/database.js";
import type { Finding } from "./measure.js";
import { mutate, openTable, type Stage, type Table } from "./stage.js";

const [WEEK, YEAR, TEN_YEARS] = [7, 365, 3_650];
const ROUNDS = 41;
const WARM_UP_ROUNDS = 100;
const CHANGES_AT_ONCE = 100;

const CLOAK = {
  name: "Cloak",
  base: { name: "Cloak", kind: "CLOTHING" },
  spells: [{ name: "Fly", usage: "ONCE_PER_DAY" }],
};

export async function time(stage: Stage): Promise<Finding[]> {
  const location = await stage.database();
  const server = await stage.forgebook(location);
  const [party, crowd, neighbours] = [
    await openTable(server, 6),
    await openTable(server, 500),
    await openTable(server, 1),
  ];
  const db = await openDatabase(location);
  stage.atEnd(() => db.close());
  await putToWork(party, { items: 14, jobs: 6, jobDays: 100 });
  await putToWork(crowd, { items: 500, jobs: 500, jobDays: 10_000 });
  const findings = [
    await yearAgainstWeek(party),
    ...(await tenYears(crowd, neighbours)),
    await rowsWritten(db, crowd),
  ];
  return findings.map((each) => ({ ...each, work: `${each.work}, ${stage.databaseName}` }));
}

/** Everyone gets a lifestyle, and the projects are dealt out in turn. */
async function putToWork(
  { ask, campaignId, characterIds }: Table,
  { items, jobs, jobDays }: { items: number; jobs: number; jobDays: number },
): Promise<void> {
  const dealt = (count: number): (string | undefined)[] =>
    Array.from({ length: count }, (_, index) => characterIds[index % characterIds.length]);
  const job = { name: "Mending sails", days: jobDays, incomePerDay: 2 };
  const changes = [
    ...characterIds.map((characterId) => ({ planDowntime: { characterId, lifestyle: "MODEST" } })),
    ...dealt(items).map((characterId) => ({ startItemProject: { characterId, design: CLOAK } })),
    ...dealt(jobs).map((characterId) => ({ startActivity: { characterId, ...job } })),
  ];
  while (changes.length > 0) {
    const input = { campaignId, changes: changes.splice(0, CHANGES_AT_ONCE) };
    await mutate(ask, "applyChanges", "ApplyChangesInput", input);
  }
}

interface Passed {
  ms: number;
  completed: number;
  undo: () => Promise<unknown>;
}

async function pass({ ask, campaignId, characterIds }: Table, days: number): Promise<Passed> {
  const start = performance.now();
  const { event, reports } = await mutate<{
    event: { id: string };
    reports: { completed: string[]; daysUnpaid: number }[];
  }>(
    ask,
    "passTime",
    "PassTimeInput",
    { campaignId, days },
    "event { id } reports { character { name } daysWorked daysUnpaid spent { text } earned { text } completed }",
  );
  const ms = performance.now() - start;
  assert.deepEqual(
    reports.map(({ daysUnpaid }) => daysUnpaid),
    characterIds.map(() => 0),
  );
  return {
    ms,
    completed: reports.flatMap(({ completed }) => completed).length,
    undo: () => mutate(ask, "undoEvent", "UndoEventInput", { eventId: event.id }),
  };
}

/** Each is undone, untimed, so that the next starts from the same party. */
async function yearAgainstWeek(party: Table): Promise<Finding> {
  const [weeks, years]: [number[], number[]] = [[], []];
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    for (const [days, timings] of [
      [WEEK, weeks],
      [YEAR, years],
    ] as const) {
      const { ms, completed, undo } = await pass(party, days);
      assert.equal(completed, days === YEAR ? 20 : 0);
      if (round >= 0) timings.push(ms);
      await undo();
    }
  }
  const [week = NaN, year = NaN] = [weeks, years].map(
    (each) => each.sort((a, b) => a - b)[ROUNDS >> 1],
  );
  return {
    work: "A year ÷ a week, 6 characters and 20 projects",
    figures: `${year.toFixed(1)} ms against ${week.toFixed(1)} ms`,
    result: year / week,
    bar: { atMost: 2 },
  };
}

async function tenYears(crowd: Table, { ask, campaignId }: Table): Promise<Finding[]> {
  const passing = pass(crowd, TEN_YEARS);
  const [{ ms, completed, undo }, readMs, writeMs] = await Promise.all([
    passing,
    longestUntil(passing, () =>
      ask("query ($id: ID!) { campaign(id: $id) { name } }", { id: campaignId }),
    ),
    longestUntil(passing, () =>
      mutate(ask, "grantGold", "GoldInput", { ownerId: campaignId, amount: 1 }),
    ),
  ]);
  assert.equal(completed, 500);
  await undo();
  const waited = (what: string, longestMs: number, atMost: number): Finding => ({
    work: `Another campaign's longest ${what} meanwhile, in s`,
    figures: `${longestMs.toFixed(0)} ms`,
    result: longestMs / 1_000,
    bar: { atMost },
  });
  return [
    {
      work: "Ten years for 500 characters, in s",
      figures: "1,000 projects",
      result: ms / 1_000,
      bar: { atMost: 10 },
    },
    waited("read", readMs, 0.25),
    waited("write", writeMs, 1),
  ];
}

async function longestUntil(end: Promise<unknown>, work: () => Promise<unknown>): Promise<number> {
  const state = { hasEnded: false, longestMs: 0 };
  void Promise.allSettled([end]).then(() => (state.hasEnded = true));
  while (!state.hasEnded) {
    const start = performance.now();
    await work();
    state.longestMs = Math.max(state.longestMs, performance.now() - start);
  }
  return state.longestMs;
}

/** Both stretches finish the items and not the jobs. */
async function rowsWritten({ read }: Database, crowd: Table): Promise<Finding> {
  const countRows = async (): Promise<number> => {
    const tables = [
      read.event.count(),
      read.ledgerEntry.count(),
      read.effect.count(),
      read.downtimeLog.count(),
      read.item.count(),
    ];
    return (await Promise.all(tables)).reduce((total, count) => total + count);
  };
  const rowsFor = async (days: number): Promise<number> => {
    const before = await countRows();
    const { undo } = await pass(crowd, days);
    const added = (await countRows()) - before;
    await undo();
    return added;
  };
  const [year, decade] = [await rowsFor(YEAR), await rowsFor(TEN_YEARS)];
  return {
    work: "Rows added by ten years ÷ by one",
    figures: `${decade} against ${year}`,
    result: decade / year,
    bar: { atMost: 1 },
  };
}
