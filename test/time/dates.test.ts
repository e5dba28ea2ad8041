import { expect, it } from "vitest";
import { useServer } from "../support/api.js";
import { openTable } from "../support/table.js";
import { createOrder, pass, startActivity } from "../support/time.js";

const on = useServer();

const MONTHS = [
  { name: "Thaw", days: 10, leapDays: null },
  { name: "Midyear", days: 1, leapDays: null },
  { name: "Moot", days: 0, leapDays: 1 },
  { name: "Frostfall", days: 20, leapDays: null },
];
const date = (year: number, month: number, day: number) => ({ year, month, day });

async function openDatedTable() {
  const table = await openTable(on.admin);
  const { gm, campaignId } = table;
  await gm.must("setCalendar", { campaignId, months: MONTHS, leapEvery: 4, today: date(4, 1, 9) });
  return table;
}

it("gives back the calendar as it can be sent again, and turns days and dates into each other", async () => {
  const { gm, campaignId } = await openDatedTable();
  const selection = `leapEvery months { name days leapDays } past: dateOf(day: -9) moot: dateOf(day: 3)
    dayOf(date: { year: 5, month: 4, day: 1 })`;
  expect(await gm.get("campaign", campaignId, selection)).toEqual({
    leapEvery: 4,
    months: MONTHS,
    past: "20 Frostfall 3",
    moot: "Moot 4",
    dayOf: 35,
  });
  await expect(
    gm.get("campaign", campaignId, "dayOf(date: { year: 5, month: 3, day: 1 })"),
  ).rejects.toThrow("only in a leap year");
});

it("has a date beside every day that it shows", async () => {
  const { gm, campaignId, characterId, start } = await openDatedTable();
  await start();
  await createOrder(gm, { campaignId, fromOwnerId: characterId, amount: 1, everyDays: 2 });
  await pass(gm, campaignId, 2);
  const shown = `events(first: 1) { nodes { date } } projects { nodes { finishDate } }
    standingOrders { nodes { nextDate } }
    characters { nodes { purse { entries(first: 1) { nodes { date } } balanceHistory(points: 2) { date } } } }`;
  expect(
    JSON.stringify(await gm.get("campaign", campaignId, shown)).match(/(?<=:")[^"]+/g),
  ).toEqual(["Midyear 4", "9 Frostfall 4", "1 Frostfall 4", "Midyear 4", "9 Thaw 4", "Midyear 4"]);
});

it("passes time until a date, and filters the history by dates", async () => {
  const { gm, campaignId, characterId } = await openDatedTable();
  for (const until of [date(4, 2, 1), date(4, 4, 1), date(5, 1, 1)]) {
    await gm.must("passTime", { campaignId, until });
    await gm.must("spendGold", { ownerId: characterId, amount: 1 });
  }
  const filter = `(filter: { fromDate: { year: 4, month: 3, day: 1 }, toDate: { year: 4, month: 4, day: 20 } })`;
  expect(await gm.get("campaign", campaignId, `day events${filter} { nodes { day } }`)).toEqual({
    day: 24,
    events: { nodes: [{ day: 4 }, { day: 4 }] },
  });
  const { purse } = await gm.get(
    "character",
    characterId,
    `purse { entries${filter} { totalCount } }`,
  );
  expect(purse.entries.totalCount).toBe(1);
});

it("says why a date can't be reached", async () => {
  const { gm, campaignId } = await openDatedTable();
  const undated = await openTable(on.admin);
  const faults = [
    ...(await gm.refusal("passTime", { campaignId, until: date(4, 1, 9) })),
    ...(await gm.refusal("passTime", { campaignId, until: date(400, 1, 1) })),
    ...(await gm.refusal("passTime", { campaignId, until: date(4, 1, 11) })),
    ...(await gm.refusal("passTime", { campaignId })),
    ...(await gm.refusal("passTime", { campaignId, days: 1, until: date(4, 1, 10) })),
    ...(await on.admin.refusal("passTime", {
      campaignId: undated.campaignId,
      until: date(1, 1, 1),
    })),
  ];
  expect(faults.map(({ path }) => path.join("."))).toEqual([
    ...["until", "until", "until.day", "days", "days", "until"],
  ]);
  expect(faults[0]?.message).toMatch(/^It is 9 Thaw 4, .* can't reach 9 Thaw 4\.$/);
});

it("plays a week of ten days, whether they pass or are logged", async () => {
  const houseRules = { daysPerWeek: 10, workdaysPerWeek: 8 };
  const { gm, campaignId, characterId } = await openTable(on.admin, { houseRules });
  const projectId = await startActivity(gm, { characterId, days: 100 });
  expect((await pass(gm, campaignId, 20)).reports).toMatchObject([{ daysWorked: 16 }]);
  await gm.must("logDowntime", { projectId, days: 16, workdaysPerWeek: 8 });
  expect(await gm.get("project", projectId, "logs { nodes { overtimeDays } }")).toEqual({
    logs: { nodes: [{ overtimeDays: 2 }, { overtimeDays: 2 }] },
  });
  expect(
    await gm.refusal("updateCampaign", { campaignId, houseRules: { daysPerWeek: 7 } }),
  ).toMatchObject([{ path: ["houseRules", "workdaysPerWeek"] }]);
});
