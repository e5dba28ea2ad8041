import { expect, it } from "vitest";
import {
  expectAccessible,
  field,
  goTo,
  lacks,
  PHONE,
  press,
  region,
  row,
  shows,
  startTable,
  submit,
} from "../support/app.js";
import { type } from "../support/designer.js";

it("keeps a player's purse, things and charges, on a phone", async () => {
  const { admin, open, invite } = await startTable();
  await admin.must("giveItem", { itemId: "sample_missiles", toOwnerId: "sample_weaver" });
  const { page, errors } = await open("", (await invite("sample_weaver")).token, PHONE);
  const purse = region(page, "Purse");
  await press(purse, "Spend");
  await field(page, "Amount").fill("12 gp 5 sp");
  await field(page, "Note").fill("A night at the inn");
  await expectAccessible(page);
  await submit(page, "Spend");
  await shows(purse, "1,987 gp 5 sp");
  expect(await page.evaluate("document.activeElement.textContent")).toBe("Spend");

  await press(purse, "Hand over");
  await field(page, "Amount").fill("87 gp 5 sp");
  expect(await field(page, "To").innerText()).not.toContain("Kobold");
  await field(page, "To").selectOption("The party");
  await submit(page, "Hand over");
  expect(await admin.balance("sample")).toBe(837_50);

  const wand = row(page, "Wand of Magic Missiles");
  await shows(wand, "7 of 7");
  await press(wand, "Use");
  await field(page, "Charges or uses").fill("3");
  await submit(page, "Use");
  await shows(wand, "4 of 7");
  await press(wand, "Wand of Magic Missiles");
  await press(wand, "Recharge");
  await page.getByLabel("Your roll").fill("2");
  await submit(page, "Recharge");
  await shows(wand, "6 of 7");
  await expectAccessible(page);
  await press(wand, "Use");
  await field(page, "Charges or uses").fill("6");
  await field(page, "Your d20").fill("1");
  await submit(page, "Use");
  await wand.waitFor({ state: "detached" });

  await press(page, "Buy");
  await type(page, "What", "Dagger");
  await field(page, "How many").fill("3");
  await submit(page, "Buy");
  await shows(purse, "1,894 gp");
  const daggers = row(page, "Dagger");
  await press(daggers, "Dagger × 3");
  await press(daggers, "Give");
  await field(page, "To").selectOption("The Smith");
  await field(page, "How many").fill("1");
  await submit(page, "Give");
  await shows(daggers, "× 2");
  await press(daggers, "Discard");
  await submit(page, "Discard");
  await lacks(region(page, "Things"), "Dagger");

  await goTo(page, "Ledger");
  await field(page, "Search").fill("inn");
  await lacks(region(page, "Entries"), "Dagger");
  await shows(region(page, "Entries"), "-12 gp 5 sp");

  await goTo(page, "Party");
  await goTo(page, "The Smith");
  await shows(region(page, "Things"), "Dagger");
  expect(await purse.getByRole("button").count()).toBe(0);
  expect(errors).toEqual([]);
});

it("orders a player's plan, says when each project ends, and logs the last days", async () => {
  const { admin, open, invite } = await startTable();
  const { page, errors } = await open("", (await invite("sample_evoker")).token, PHONE);
  const plan = region(page, "Plan");
  await press(plan, "Start an activity");
  await field(page, "What").fill("Research");
  await field(page, "Days").fill("3");
  await submit(page, "Start");
  await press(plan, "Work on Research sooner");
  await shows(plan.getByRole("listitem").first(), "Research");
  await shows(plan.getByRole("listitem").first(), "Done on day 3");
  await press(plan, "Lifestyle");
  await field(page, "Standard of living").selectOption("MODEST");
  await submit(page, "Save");
  await shows(plan, "Modest lifestyle");

  await goTo(plan, "Research");
  const research = page.getByRole("article", { name: "Research" });
  await field(research, "Days worked").fill("3");
  await press(research, "Log days");
  await research.waitFor({ state: "detached" });
  await field(page, "Show").selectOption("Finished");
  await shows(research, "3 of 3 days");

  await field(page, "Show").selectOption("Under way");
  await press(page, "Rename");
  await field(page, "Name").fill("Old Smoky");
  await submit(page, "Rename");
  await press(page.getByRole("article", { name: "Old Smoky" }), "Cancel");
  await submit(page, "Cancel the project");
  await shows(page.getByRole("main"), "Nothing is under way");
  expect(await admin.get("project", "sample_wand", "name status")).toEqual({
    name: "Old Smoky",
    status: "CANCELLED",
  });
  expect(errors).toEqual([]);
});
