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
import { chooseMaker } from "../support/designer.js";

it("finds one character of hundreds, to pay, to visit or to build", async () => {
  const { admin, open } = await startTable();
  const sheet = { campaignId: "sample", classes: [{ name: "Fighter", level: 1 }], abilities: {} };
  for (const company of ["Archer", "Guard", "Scout"]) {
    const changes = Array.from({ length: 70 }, (_, index) => ({
      createCharacter: { ...sheet, name: `${company} ${index + 1}` },
    }));
    await admin.must("applyChanges", { campaignId: "sample", changes });
  }
  const { page, errors } = await open("table/sample/loot");
  await press(page, "Share out gold");
  await field(page, "Amount").fill("200 gp");
  await press(page, "None");
  await field(page, "Find").fill("scout 7");
  await press(page, "All");
  await shows(page.getByRole("dialog"), "2 of 214 chosen");
  await expectAccessible(page);
  await submit(page, "Share out");

  await goTo(page, "Party");
  await field(page, "Find a character").fill("scout 70");
  await goTo(page, "Scout 70");
  await shows(region(page, "Purse"), "100 gp");

  await goTo(page, "Pass time");
  await shows(region(page, "What would happen"), "213 characters with nothing to report");

  await page.goto(new URL("traps/design", page.url()).href);
  await field(page, "Find").fill("scout 70");
  await chooseMaker(page, "Scout 70");
  await shows(region(page, "Make it"), "Paying checks first");
  expect(await page.getByRole("radio", { name: "Scout" }).count()).toBe(1);
  expect(errors).toEqual([]);
});
