// A screen keeps its place, and tells the truth, while the campaign changes around it.
import { expect, it } from "vitest";
import {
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

it("keeps the campaign, the screen and the draft over a reload and Back", async () => {
  const { admin, open } = await startTable();
  await admin.must("createCampaign", { name: "The second" });
  const { page } = await open("");
  await goTo(page, "The second");
  await press(page, "Add a character");
  await field(page, "Name").fill("Half typed");
  await page.reload();
  expect(await field(page, "Name").inputValue()).toBe("Half typed");
  await page.keyboard.press("Escape");

  await goTo(page, "Pass time");
  await field(page, "Days").fill("12");
  await goTo(page, "History");
  await field(page, "Search").fill("second");
  await page.goBack();
  expect(await field(page, "Days").inputValue()).toBe("12");
  await page.goForward();
  expect(await field(page, "Search").inputValue()).toBe("second");
  await shows(page.getByRole("banner"), "The second");
});

it("lists every item, and keeps its pages and an open dialog through others' changes", async () => {
  const { admin, open } = await startTable();
  const grant = (name: string) => ({ grantItem: { ownerId: "sample", item: { name } } });
  const changes = Array.from({ length: 60 }, (_, index) => grant(`Trinket ${index + 1}`));
  await admin.must("applyChanges", { campaignId: "sample", changes });
  const { page } = await open("table/sample/loot");
  const things = page.locator("main li[aria-label]");
  await press(page, "Show more");
  await expect.poll(() => things.count()).toBe(64);
  await things.last().getByRole("button").first().click();
  await press(page, "Edit");
  await field(page, "Notes").fill("Cursed");
  const scroll = await page.evaluate("scrollY");

  await admin.must("grantGold", { ownerId: "sample", amount: "1 gp" });
  await shows(page.locator("#root main"), "751 gp");
  await submit(page, "Save");
  await shows(things.last(), "Cursed");
  expect(await things.count()).toBe(64);
  expect(await page.evaluate("scrollY")).toBe(scroll);
});

it("reads again only what an event changed", async () => {
  const { admin, open } = await startTable();
  const { page } = await open("table/sample/loot");
  await row(page, "Ruby").waitFor();
  await shows(page.getByRole("banner"), "Live");
  await page.waitForLoadState("networkidle");
  const asked: string[] = [];
  page.on("request", (request) =>
    asked.push(/query (\w+)/.exec(request.postData() ?? "")?.[1] ?? ""),
  );
  await admin.must("grantGold", { ownerId: "sample", amount: "1 gp" });
  await shows(region(page, "Treasury"), "751 gp");
  expect(asked).toContain("Table");
  expect(asked).not.toContain("StashedThings");

  await admin.must("grantItem", { ownerId: "sample", item: { name: "Lantern" } });
  await shows(region(page, "Stash"), "Lantern");
});

it("follows a hidden character, a secret gift and a reassigned token", async () => {
  const { admin, open, invite } = await startTable();
  const { accessToken, token } = await invite("sample_weaver");
  const { page } = await open("table/sample/party", token, PHONE);
  const member = (name: string) => page.getByRole("article", { name });
  await member("The Evoker").waitFor();
  await admin.must("hideCharacter", { characterId: "sample_evoker", hidden: true });
  await lacks(page.getByRole("main"), "The Evoker");

  const gift = { fromOwnerId: "sample_kobold", toOwnerId: "sample_weaver", amount: "5 gp" };
  await admin.must("transferGold", gift);
  await shows(member("The Weaver"), "2,005 gp");
  expect(await page.getByRole("main").innerText()).not.toContain("Kobold");

  await admin.must("updateAccessToken", {
    accessTokenId: accessToken.id,
    characterIds: ["sample_smith"],
  });
  await shows(member("The Smith"), "Yours");
  await lacks(member("The Weaver"), "Yours");
});

it("drops a refusal once an edit, or someone else, has mended it", async () => {
  const { admin, open, invite } = await startTable();
  const { page } = await open("", (await invite("sample_weaver")).token, PHONE);
  const dialog = page.getByRole("dialog");
  const isRefused = () => field(page, "Amount").getAttribute("aria-invalid");
  await press(page, "Spend");
  await field(page, "Amount").fill("lots");
  await press(dialog, "Spend");
  await expect.poll(isRefused).toBe("true");
  await field(page, "Amount").fill("2,500 gp");
  await expect.poll(isRefused).toBe("false");

  await press(dialog, "Spend");
  await shows(dialog.getByRole("alert"), "2,000 gp");
  await admin.must("grantGold", { ownerId: "sample_weaver", amount: "500 gp" });
  await lacks(dialog, "2,000 gp");
  await submit(page, "Spend");
  expect(await admin.balance("sample_weaver")).toBe(0);
});

it("shows a failed Craft check, and keeps the focus", async () => {
  const { admin, open } = await startTable();
  await admin.must("updateCharacter", { characterId: "sample_kobold", trapmakingBonus: 4 });
  await admin.must("startTrapProject", { trapId: "sample_blade", characterId: "sample_kobold" });
  const { page } = await open("table/sample/projects", undefined, PHONE);
  const project = page.getByRole("article", { name: "Wall blade" });
  await project.getByLabel("Craft, DC").fill("6");
  await press(project, "Log days");
  await shows(project, "The Craft check of 6 failed");
  expect(await page.evaluate("document.activeElement.textContent")).toBe("Log days");
  expect(await project.isVisible()).toBe(true);
});

it("says when the campaign is frozen, reopened or deleted", async () => {
  const { admin, open } = await startTable();
  const { page } = await open("table/sample/party/sample_smith");
  const main = page.getByRole("main");
  await shows(region(page, "Purse"), "Spend");
  await admin.must("archiveCampaign", { campaignId: "sample", archived: true });
  await shows(main, "This campaign is frozen");
  await lacks(region(page, "Purse"), "Spend");
  await row(page, "Healing draught").waitFor();

  await goTo(page, "Table");
  await press(page, "Reopen it");
  await lacks(main, "This campaign is frozen");
  await admin.must("deleteCampaign", { campaignId: "sample" });
  await shows(main, "This campaign isn't here");
});
