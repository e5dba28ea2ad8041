import { expect, it } from "vitest";
import {
  expectAccessible,
  field,
  goTo,
  lacks,
  PHONE,
  press,
  region,
  shows,
  startTable,
} from "../support/app.js";

it("changes only the rules that the GM edited, and a player's screen follows", async () => {
  const { admin, open, invite } = await startTable();
  const player = await open("table/sample/rules", (await invite("sample_smith")).token, PHONE);
  const { page, errors } = await open("table/sample/rules");
  await press(region(page, "Rulesets"), "Change");
  await field(page, "Items").selectOption("SRD_52");
  await admin.must("updateCampaign", {
    campaignId: "sample",
    houseRules: { trapRuleset: "SRD_35" },
  });
  await expectAccessible(page);
  await press(page, "Save");

  await shows(player.page.getByRole("main"), "SRD 5.2 (2024)");
  expect(await admin.get("campaign", "sample", "houseRules { itemRuleset trapRuleset }")).toEqual({
    houseRules: { itemRuleset: "SRD_52", trapRuleset: "SRD_35" },
  });
  expect(await player.page.getByRole("main").getByRole("button").count()).toBe(0);
  for (const tab of ["Prices", "Homebrew", "Reference"]) {
    await goTo(player.page, tab);
    await player.page.getByRole("region").first().waitFor();
    await expectAccessible(player.page);
  }
  expect(errors).toEqual([]);
});

it("keeps the table's own prices, spells and workshops, and quotes by them", async () => {
  const { open } = await startTable();
  const { page } = await open("table/sample/rules/prices", undefined, PHONE);
  const dialog = page.getByRole("dialog");
  const row = (level: number) => page.getByRole("row", { name: `Level ${level}` });
  for (const level of [1, 2]) {
    await press(row(level), "Change");
    await field(dialog, "Gold").fill(`${level}1 gp`);
    await press(dialog, "Save");
    await shows(row(level), `${level}1 gp`);
  }
  await expectAccessible(page);
  await press(row(2), "Restore");
  await shows(row(2), "250 gp");

  await press(page, "Add a price");
  await field(dialog, "Listed item").fill("Bag of Holdin");
  await field(dialog, "Gold").fill("77");
  await press(dialog, "Save");
  await shows(dialog, "Bag of Holding");
  expect(await field(dialog, "Listed item").getAttribute("aria-invalid")).toBe("true");
  await field(dialog, "Listed item").fill("Bag of Holding");
  await lacks(dialog, "Did you mean");
  await field(dialog, "Days").fill("3");
  await press(dialog, "Save");
  await shows(region(page, "Listed items"), "77 gp");

  await goTo(page, "Homebrew");
  await press(page, "Add a spell");
  await field(dialog, "Name").fill("Ember Ward");
  await field(dialog, "Classes").fill("Bard, Wizard");
  await press(dialog, "Save");
  await shows(region(page, "The table's spells"), "Evocation, level 1");
  await press(page, "Add a workshop");
  await field(dialog, "Name").fill("Guild hall");
  await field(dialog, "Gold, in %").fill("200");
  await press(dialog, "Save");
  await shows(region(page, "Workshops"), "200% of the gold");

  await page.goto(new URL("../crafting/design", page.url()).href);
  await field(page, "Workshop").selectOption("Guild hall");
  await press(page, "Add spell");
  await field(page, "Spell").fill("Ember Ward");
  await field(page, "Object").fill("Dagger");
  await shows(page.getByRole("row", { name: "Total" }), "22 gp");
});
