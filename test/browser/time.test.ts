import { expect, it } from "vitest";
import {
  expectAccessible,
  field,
  goTo,
  press,
  region,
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
