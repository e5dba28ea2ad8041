import { expect, it } from "vitest";
import {
  download,
  dropFiles,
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

it("shares out a hoard, hands out and sells loot, and imports a ledger", async () => {
  const { admin, open } = await startTable();
  const { page, errors } = await open("table/sample/loot");
  await press(page, "Share out gold");
  await field(page, "Amount").fill("1,200 gp");
  await field(page, "Shares for the treasury").fill("1");
  await expectAccessible(page);
  await submit(page, "Share out");
  await shows(region(page, "Treasury"), "1,050 gp");
  expect(await admin.balance("sample_weaver")).toBe(2_300_00);
  expect(await admin.balance("sample_kobold")).toBe(5_000_00);

  await press(page, "Add loot");
  await field(page, "What").fill("cloak of prot");
  await page.getByRole("option", { name: "Cloak of Protection" }).click();
  await submit(page, "Add loot");
  const cloak = row(page, "Cloak of Protection");
  await shows(cloak, "Uncommon");
  await press(cloak, "Cloak of Protection");
  await press(cloak, "Give");
  await field(page, "To").selectOption("The Smith");
  await submit(page, "Give");
  await lacks(region(page, "Stash"), "Cloak");

  await press(page, "Ruby × 3");
  await press(page, "Sell");
  await field(page, "Price for the lot").fill("190 gp");
  await field(page, "How many").fill("2");
  await submit(page, "Sell");
  await shows(region(page, "Treasury"), "1,240 gp");
  await press(page, "Buy");
  await type(page, "What", "Longsword");
  await submit(page, "Buy");
  await shows(region(page, "Treasury"), "1,225 gp");

  await goTo(page, "Who has what");
  await field(page, "Name").fill("cloak");
  await lacks(page.getByRole("main"), "Ruby");
  await shows(cloak, "The Smith");
  await press(cloak, "Cloak of Protection");
  await press(cloak, "Attune");
  await shows(cloak, "Attuned");
  expect(JSON.parse(await download(page, "For Foundry")).name).toBe("Cloak of Protection");

  await goTo(page, "Ledger");
  await press(page, "Import");
  await dropFiles(page, { "gold.csv": "Note,In,Out\nReward,100,\nHorse,,75" });
  await shows(page.getByRole("dialog"), "would hold 1,250 gp");
  await submit(page, "Import 2 rows");
  await press(page, "Recount");
  await field(page, "What the table counted").fill("1,249 gp");
  await submit(page, "Set the balance");
  await shows(region(page, "Balance"), "1,249 gp");
  expect(await download(page, "CSV")).toContain("Horse");
  expect(errors).toEqual([]);
});

it("gathers players' designs in an inbox as they arrive", async () => {
  const { admin, open, invite } = await startTable();
  const player = admin.as((await invite("sample_weaver")).token);
  const { page, errors } = await open("table/sample/inbox");
  await shows(page.getByRole("main"), "Nothing is waiting");
  const ask = async (name: string) => {
    const base = { name: "Hat", kind: "CLOTHING", suited: true };
    const design = { name, base, spells: [{ name: "Feather Fall", usage: "AT_WILL" }] };
    const input = { campaignId: "sample", authorId: "sample_weaver", design };
    return (await player.must("createRecipe", input)).recipe.id;
  };
  const [plain, feathered] = [await ask("Plain hat"), await ask("Feathered hat")];
  const { trap } = await player.must("createTrap", {
    campaignId: "sample",
    designerId: "sample_weaver",
    design: { name: "Quick pit", reflexDc: 20, pit: { depthFeet: 20 }, days: 1 },
  });
  const request = (name: string) => page.getByRole("article", { name });
  await shows(page.getByRole("link", { name: "Inbox" }), "3");
  await shows(request("Plain hat"), "The Weaver asks about this item: 312 gp 5 sp");
  await expectAccessible(page);

  await press(request("Plain hat"), "Decline");
  await field(page, "Tell the player why").fill("Too plain");
  await submit(page, "Decline");
  await press(request("Feathered hat"), "Approve once");
  await press(request("Quick pit"), "Approve for good");
  await shows(page.getByRole("main"), "Nothing is waiting");
  expect([
    await player.get("recipe", plain, "approval reviewNote"),
    await player.get("recipe", feathered, "approval"),
    await player.get("trap", trap.id, "approval"),
  ]).toEqual([
    { approval: "DECLINED", reviewNote: "Too plain" },
    { approval: "APPROVED_ONCE" },
    { approval: "APPROVED" },
  ]);
  expect(errors).toEqual([]);
});

it("previews passing time, reports on it, and takes it back", async () => {
  const { admin, open } = await startTable();
  await admin.must("planDowntime", { characterId: "sample_weaver", lifestyle: "MODEST" });
  const today = async () => (await admin.get("campaign", "sample", "day")).day;
  const { page, errors } = await open("table/sample/time");
  await press(page, "Calendar");
  await field(page, "Name").fill("Frost");
  await press(page, "Add month");
  await field(page, "Name").last().fill("Thaw");
  await submit(page, "Save");

  await field(page, "Days").fill("200");
  await shows(row(region(page, "What would happen"), "The Evoker"), "Finished: Wand of Cinders");
  await shows(row(page, "The Weaver"), "Spent 200 gp");
  expect(await today()).toBe(0);
  await press(page, "Pass 200 days");
  await shows(region(page, "What happened"), "Finished: Wand of Cinders");
  await shows(page.getByRole("banner"), "Frost");
  await expectAccessible(page);
  expect([await today(), await admin.balance("sample_weaver")]).toEqual([200, 1_800_00]);

  await press(page, "Undo");
  await submit(page, "Undo");
  await shows(region(page, "What would happen"), "The Evoker");
  expect([await today(), await admin.balance("sample_weaver")]).toEqual([0, 2_000_00]);

  await admin.must("updateCampaign", {
    campaignId: "sample",
    houseRules: { downtimeMode: "BANKED" },
  });
  await press(page, "Grant days");
  await submit(page, "Grant days");
  expect(await admin.get("character", "sample_smith", "downtimeDays")).toEqual({ downtimeDays: 5 });
  expect(errors).toEqual([]);
});

it("searches the history, charts the gold, amends a note, and undoes what builds on an event", async () => {
  const { admin, open } = await startTable();
  await admin.must("spendGold", { ownerId: "sample", amount: "700 gp", memo: "A boat" });
  const { page, errors } = await open("table/sample/history");
  const events = region(page, "Events").getByRole("listitem");
  const chart = region(page, "The party's gold").getByRole("application");
  await expect.poll(() => chart.textContent()).toContain("to 50 gp");

  await field(page, "Search").fill("boat");
  await expect.poll(() => events.count()).toBe(1);
  await press(events, "Note");
  await field(page, "Note").fill("A leaky boat");
  await submit(page, "Save");
  await shows(events.filter({ has: page.getByText("700 gp") }).last(), "A leaky boat");

  await field(page, "Search").fill("");
  await field(page, "Who").selectOption("The Evoker");
  await field(page, "About").selectOption("Projects");
  await shows(events.last(), "started Wand of Cinders");
  await expect.poll(() => events.count()).toBe(2);
  await press(events.last(), "Undo");
  await field(page, "Undo 1 later event too").check();
  await expectAccessible(page);
  await submit(page, "Undo");
  await shows(region(page, "The Evoker's gold"), "4,200 gp");
  await shows(events.last(), "Undone");
  expect(errors).toEqual([]);
});

it("changes and revokes a seat, and exports a campaign that can be restored", async () => {
  const { open, invite } = await startTable();
  const player = await open("", (await invite("sample_weaver")).token, PHONE);
  const { page, errors } = await open("table/sample/settings");
  const seat = row(page, "A player");
  await press(seat, "Edit");
  await field(page, "The Smith").check();
  await field(page, "Last day").fill("2099-01-01");
  await submit(page, "Save");
  await shows(seat, "The Smith");
  await shows(seat, "2099");
  await press(seat, "Revoke");
  await submit(page, "Revoke");
  await shows(seat, "Revoked");
  await field(player.page, "Link").waitFor();

  await field(page, "Numbers in spreadsheets").selectOption("comma");
  expect(await download(page, "Every ledger")).toContain(";612,73");
  expect(await download(page, "Downtime log")).toContain("Two weeks at the inn");
  const archive = await download(page, "Archive");
  await press(page, "Rename");
  await field(page, "Name").fill("Doomed");
  await submit(page, "Rename");
  await press(page, "Delete");
  await field(page, "I am sure").check();
  await submit(page, "Delete for good");
  await shows(page.getByRole("main"), "No campaign yet");

  await dropFiles(page, { "archive.json": archive });
  await shows(region(page, "Who finishes what"), "Wand of Cinders");
  await shows(page.getByRole("banner"), "Sample campaign");
  expect(errors).toEqual([]);
});
