import { expect, it } from "vitest";
import {
  expectAccessible,
  field,
  PHONE,
  press,
  region,
  row,
  shows,
  startTable,
  submit,
} from "../support/app.js";

it("pays standing orders as time passes, and shows what is owed", async () => {
  const { admin, open, invite } = await startTable();
  const player = await open(
    "table/sample/loot/orders",
    (await invite("sample_smith")).token,
    PHONE,
  );
  await press(player.page, "New order");
  await field(player.page, "What for").fill("Rent");
  await field(player.page, "Amount").fill("400 gp");
  await field(player.page, "Days between").fill("3");
  await expectAccessible(player.page);
  await submit(player.page, "Set it up");
  const rent = row(player.page, "Rent");
  await shows(rent, "Next due on day 3");

  const { page, errors } = await open("table/sample/time");
  await shows(row(region(page, "What would happen"), "Rent"), "400 gp owed");
  await press(page, "Pass 7 days");
  await shows(row(region(page, "What happened"), "Rent"), "Paid 400 gp");
  await shows(rent, "400 gp owed");
  await expectAccessible(player.page);
  await press(rent, "End");
  await shows(player.page.getByRole("dialog"), "Ask the GM");

  const { events } = await admin.get("campaign", "sample", "events(first: 1) { nodes { id } }");
  await admin.must("undoEvent", { eventId: events.nodes[0].id });
  await region(page, "What would happen").waitFor();
  expect([...errors, ...player.errors]).toEqual([]);
});

it("lets a player ask the GM for gold from the treasury", async () => {
  const { admin, open, invite } = await startTable();
  const { page } = await open("table/sample/loot", (await invite("sample_smith")).token);
  await press(region(page, "Treasury"), "Spend");
  await field(page, "Amount").fill("50 gp");
  await submit(page, "Ask the GM");
  const { proposals } = await admin.get(
    "campaign",
    "sample",
    "proposals { nodes { changesJson } }",
  );
  expect(proposals.nodes).toMatchObject([{ changesJson: [{ spendGold: { ownerId: "sample" } }] }]);
});

it("names the event at each point of a purse's chart, whose days only rise", async () => {
  const { admin, open } = await startTable();
  const spend = (amount: string) => admin.must("spendGold", { ownerId: "sample", amount });
  const pass = (days: number) => admin.must("passTime", { campaignId: "sample", days });
  const { event } = await pass(28);
  await spend("100 gp");
  await admin.must("undoEvent", { eventId: event.id, cascade: true });
  await pass(3);
  await spend("7 gp");
  const { page } = await open("table/sample/loot/ledger");
  const chart = region(page, "Balance").getByRole("application");
  await expect.poll(async () => (await chart.textContent())?.match(/Day \d+/g)).toHaveLength(2);
  expect(await chart.textContent()).toMatch(/Day 0.*Day 3/);
  await chart.focus();
  await shows(region(page, "Balance").getByRole("status"), "received 750 gp");
});
