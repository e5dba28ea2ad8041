import assert from "node:assert/strict";
import { clientOf, type Finding, milliseconds, rates } from "./measure.js";
import { plainQuote } from "./quotes.js";
import { mutate, openTable, type Server, type Stage, type Table } from "./stage.js";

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
  const server = await stage.forgebook(await stage.database());
  const [party, crowd, neighbours] = [
    await openTable(server, 6),
    await openTable(server, 500),
    await openTable(server, 1),
  ];
  await putToWork(party, { items: 14, jobs: 6, jobDays: 100 });
  await putToWork(crowd, { items: 500, jobs: 500, jobDays: 10_000 });
  const findings = [await yearAgainstWeek(party), ...(await tenYears(crowd, neighbours))];
  return findings.map((each) => ({ ...each, work: `${each.work}, ${stage.databaseName}` }));
}

export async function planning(stage: Stage): Promise<Finding[]> {
  const server = await stage.forgebook(await stage.database());
  const [party, without, withOrders] = [
    await openTable(server, 6, { startingGold: 20 }),
    await openTable(server, 500),
    await openTable(server, 500),
  ];
  await putToWork(party, { items: 0, jobs: 6, jobDays: 10_000 });
  await orderPayments(party, 3);
  for (const crowd of [without, withOrders])
    await putToWork(crowd, { items: 500, jobs: 500, jobDays: 10_000 });
  await orderPayments(withOrders, 1);
  const findings = [
    await ordersAgainstNone(withOrders, without),
    ...(await planners(server, party)),
  ];
  return findings.map((each) => ({ ...each, work: `${each.work}, ${stage.databaseName}` }));
}

async function ordersAgainstNone(withOrders: Table, without: Table): Promise<Finding> {
  const [ordered, plain] = await medianTimes(5, 1, [
    () => pass(withOrders, TEN_YEARS),
    () => pass(without, TEN_YEARS),
  ]);
  return {
    work: "Ten years for 500, with 1,000 orders ÷ with none",
    figures: `${ordered.toFixed(0)} ms against ${plain.toFixed(0)} ms`,
    result: ordered / plain,
    bar: { atMost: 2 },
  };
}

/** The party only breaks even, and orders tie it together, so a forecast plays ten years for all six. */
async function planners({ url }: Server, { ask, characterIds }: Table): Promise<Finding[]> {
  const anonymous = clientOf(url);
  const forecastQuery = `query ($design: ItemDesignInput!, $id: ID!) {
    quoteItem(design: $design) { quote { forecast(characterId: $id) { affordableOn } } } }`;
  const lairQuery = `{ planLair(traps: 20, maxCost: 700000, maxDays: 6000, houseRules: { trapRuleset: SRD_35 }) { traps { name } } }`;
  const { plain, forecast, lair } = await rates(1, {
    plain: () => plainQuote(anonymous),
    async forecast() {
      const data = await ask(forecastQuery, { design: CLOAK, id: characterIds[0] });
      assert.deepEqual(data, { quoteItem: { quote: { forecast: { affordableOn: null } } } });
    },
    async lair() {
      const { planLair } = await anonymous<{ planLair: { traps: unknown[] } }>(lairQuery);
      assert.equal(planLair.traps.length, 20);
    },
  });
  const inQuotes = (work: string, rate: number, atMost: number): Finding => ({
    work: `${work}, in plain quotes`,
    figures: `${milliseconds(rate)} against ${milliseconds(plain)}`,
    result: plain / rate,
    bar: { atMost },
  });
  return [
    inQuotes("A forecast for a party of six", forecast, 20),
    inQuotes("planLair for 20 traps", lair, 100),
  ];
}

/** Everyone gets a lifestyle, and the projects are dealt out in turn. */
async function putToWork(
  table: Table,
  { items, jobs, jobDays }: { items: number; jobs: number; jobDays: number },
): Promise<void> {
  const { characterIds } = table;
  const dealt = (count: number): (string | undefined)[] =>
    Array.from({ length: count }, (_, index) => characterIds[index % characterIds.length]);
  const job = { name: "Mending sails", days: jobDays, incomePerDay: 2 };
  await applyAll(table, [
    ...characterIds.map((characterId) => ({ planDowntime: { characterId, lifestyle: "MODEST" } })),
    ...dealt(items).map((characterId) => ({ startItemProject: { characterId, design: CLOAK } })),
    ...dealt(jobs).map((characterId) => ({ startActivity: { characterId, ...job } })),
  ]);
}

/** Each character pays the next, who passes it on, and pays rent to the world outside. */
async function orderPayments(table: Table, rentGp: number): Promise<void> {
  const { campaignId, characterIds } = table;
  const orders = characterIds.flatMap((fromOwnerId, index) => {
    const toOwnerId = characterIds[(index + 1) % characterIds.length];
    return [
      { name: "Wages", fromOwnerId, toOwnerId, amount: 2, everyDays: 1 },
      { name: "Rent", fromOwnerId, amount: rentGp, everyDays: WEEK },
    ];
  });
  await applyAll(
    table,
    orders.map((order) => ({ createStandingOrder: { campaignId, ...order } })),
  );
}

async function applyAll({ ask, campaignId }: Table, changes: object[]): Promise<void> {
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

type Contender = () => Promise<Passed>;

/** They take turns. Each is undone, untimed, so that the next starts from the same party. */
async function medianTimes(
  rounds: number,
  warmUpRounds: number,
  contenders: [Contender, Contender],
): Promise<[number, number]> {
  const timings: [number[], number[]] = [[], []];
  for (let round = -warmUpRounds; round < rounds; round++) {
    for (const [index, contender] of contenders.entries()) {
      const { ms, undo } = await contender();
      if (round >= 0) timings[index]?.push(ms);
      await undo();
    }
  }
  const median = (each: number[]): number => each.sort((a, b) => a - b)[rounds >> 1] ?? NaN;
  return [median(timings[0]), median(timings[1])];
}

async function yearAgainstWeek(party: Table): Promise<Finding> {
  const finishing = (days: number, projects: number) => async (): Promise<Passed> => {
    const passed = await pass(party, days);
    assert.equal(passed.completed, projects);
    return passed;
  };
  const [week, year] = await medianTimes(ROUNDS, WARM_UP_ROUNDS, [
    finishing(WEEK, 0),
    finishing(YEAR, 20),
  ]);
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
