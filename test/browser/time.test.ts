import { expect, it } from "vitest";
import {
  expectAccessible,
  field,
  goTo,
  PHONE,
  press,
  region,
  row,
  shows,
  startTable,
  submit,
} from "../support/app.js";

it("keeps a calendar with a leap day and ten-day weeks, and passes time until a date", async () => {
  const { admin, open } = await startTable();
  await admin.must("updateCampaign", { campaignId: "sample", houseRules: { daysPerWeek: 10 } });
  const { page, errors } = await open("table/sample/time");
  await press(page, "Calendar");
  const dialog = page.getByRole("dialog");
  await field(dialog, "Name").fill("Frost");
  await press(dialog, "Add month");
  await field(dialog, "Name").last().fill("Leapfeast");
  await field(dialog, "Days").last().fill("0");
  await field(dialog, "Leap days").last().fill("1");
  await field(dialog, "Years between leap years").fill("4");
  await field(dialog, "Year").fill("1492");
  await expectAccessible(page);
  await submit(page, "Save");

  // Saving it again must not drop the leap day.
  await press(page, "Calendar");
  await field(dialog, "Day").fill("28");
  await submit(page, "Save");
  await shows(page.getByRole("main"), "It is 28 Frost 1492");
  const left = async (name: string) => (await page.getByRole("radio", { name }).boundingBox())?.x;
  await page.getByRole("radio", { name: "Until 29 Frost" }).check();
  await page.keyboard.press("ArrowRight");
  expect(await field(page, "Days").inputValue()).toBe("2");
  await press(page, "Later month");
  await page.getByRole("radio", { name: "Until Leapfeast" }).check();
  await shows(region(page, "How long"), "It will be Leapfeast 1492");
  await press(page, "Later month");
  expect(await left("Until 1 Frost")).toBe(await left("Until 11 Frost"));
  await press(page, "Later month");
  await shows(region(page, "How long"), "Frost 1494");
  await expectAccessible(page);
  await press(page, "Pass 3 days");
  await shows(page.getByRole("main"), "It is Leapfeast 1492");

  await goTo(page, "Projects");
  await shows(page.getByRole("article", { name: "Wand of Cinders" }), " Frost 14");
  expect(errors).toEqual([]);
});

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
