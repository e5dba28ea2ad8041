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
  submit,
} from "../support/app.js";
import { chooseMaker, type } from "../support/designer.js";

const DESIGNER = "table/sample/traps/design";
const KNOWN = "traps { nodes { name status } } events { totalCount }";

it("changes nothing when the GM's builder can't pay for a trap", async () => {
  const { admin, open, invite } = await startTable();
  const player = admin.as((await invite("sample_weaver")).token);
  await admin.must("spendGold", { ownerId: "sample_weaver", amount: "1,900 gp" });
  const before = await admin.get("campaign", "sample", KNOWN);
  const { page, errors } = await open(DESIGNER);
  const order = region(page, "Make it");
  await order.waitFor();
  expect(await order.getByRole("radio", { checked: true }).count()).toBe(0);
  await chooseMaker(page, "The Weaver");
  await shows(order, "Whoever plays The Weaver will learn");
  await shows(order, "500 gp short");
  await shows(order, "Too little gold");
  await press(page, "Pay 600 gp and start");
  await shows(order.getByRole("alert"), "100 gp");
  expect(await admin.get("campaign", "sample", KNOWN)).toEqual(before);

  await chooseMaker(page, "The Kobold");
  await lacks(order.getByRole("alert"), "100 gp");
  await press(page, "Pay 600 gp and start");
  await shows(order, "Work on New trap has begun");
  await lacks(page.locator(".toast"), "was designed");
  expect(await admin.balance("sample_kobold")).toBe(4_400_00);
  expect((await player.get("campaign", "sample", KNOWN)).traps.nodes).toEqual([]);
  expect(errors).toEqual([]);
});

it("explains a trap's figures, charts its odds, tunes it, and turns it into a magic one", async () => {
  const { admin, open } = await startTable();
  await admin.must("updateCampaign", {
    campaignId: "sample",
    houseRules: { trapRuleset: "SRD_35" },
  });
  const { page, errors } = await open(DESIGNER);
  const quote = region(page, "Quote");
  await shows(quote, "By the 3.5 SRD");
  await shows(quote, "a third of a mechanical trap's price");

  const chart = region(page, "Odds").getByRole("application");
  await field(page, "Hit points").fill("8");
  await expect.poll(() => chart.textContent()).toMatch(/(?=.*8 hit points)(?=.*\d%)(?=.*Damage)/);

  await field(page, "5e terms").check();
  await field(page, "Dexterity save").fill("30");
  await shows(region(page, "Odds"), "100%");
  await field(page, "3.5 terms").check();

  const poisons = () => page.getByRole("combobox", { name: "Poison" }).innerText();
  expect(await poisons()).toContain("(injury)");
  expect(await poisons()).not.toContain("ingested");
  await field(page, "Released as a gas").check();
  expect(await poisons()).not.toMatch(/injury|contact/);
  await field(page, "Released as a gas").uncheck();

  await field(page, "Challenge Rating wanted").fill("3");
  await page.getByRole("button", { name: "Use this" }).first().click();
  await shows(quote, "CR 3");
  await expectAccessible(page);

  await field(page, "Kind").selectOption("MAGIC_DEVICE");
  await type(page, "Spell", "fireball");
  await field(page, "Damage dice").fill("5d6");
  await shows(
    quote,
    "no reset; spell effect (fireball at caster level 5, 5d6 damage, save DC 14); Search",
  );
  expect(await field(page, "Level").inputValue()).toBe("3");
  await expectAccessible(page);

  await type(page, "Lair", "The vault");
  await press(page, "Place it ready-made");
  await shows(page.getByRole("article", { name: "New trap" }), "Armed");
  const { traps } = await admin.get(
    "campaign",
    "sample",
    'traps(location: "The vault") { nodes { designJson } }',
  );
  expect(traps.nodes[0].designJson).toMatchObject({ pit: null, reflexDc: null, searchDc: null });
  expect(errors).toEqual([]);
});

it("runs a lair in either edition's terms, on screen and on paper", async () => {
  const { admin, open, invite } = await startTable();
  const { page, errors } = await open("table/sample/traps/library");
  await field(page, "Search the 3.5 SRD's traps").fill("basic arrow");
  await lacks(page.getByRole("main"), "Pit Trap");
  await expectAccessible(page);
  await press(page, "Use this design");
  await type(page, "Lair", "the lair's front door");
  await press(page, "Save the design");
  await shows(page.getByRole("main"), "Changing Basic Arrow Trap");

  await goTo(page, "Lairs");
  await goTo(page, "The lair's front door");
  const pit = page.getByRole("article", { name: "Spiked pit" });
  await press(pit, "Spring");
  await shows(pit, "Sprung");
  expect(await page.evaluate("document.activeElement.textContent")).toBe("Reset");
  await press(pit, "Reveal");
  await field(page, "5e terms").check();
  await shows(pit, "Dexterity");
  await expectAccessible(page);

  await admin.must("grantGold", { ownerId: "sample_kobold", amount: "5,000 gp" });
  await admin.must("updateCharacter", { characterId: "sample_kobold", trapmakingBonus: 15 });
  const arrow = page.getByRole("article", { name: "Basic Arrow Trap" });
  await press(arrow, "Build");
  await chooseMaker(page.getByRole("dialog"), "The Kobold");
  await press(page, "Start the work");
  await shows(arrow, "Under construction");
  await shows(arrow, "The Kobold (hidden) knows how it works");

  await page.emulateMedia({ media: "print" });
  await shows(page.locator("body"), "Status: sprung");
  expect(await page.locator("body").innerText()).toMatch(/^The lair's front door.*Perception/s);
  expect(errors).toEqual([]);

  const player = await open("table/sample/traps/all", (await invite("sample_smith")).token, PHONE);
  await shows(player.page.getByRole("article"), "but not how it works");
  expect(await player.page.getByRole("main").innerText()).not.toMatch(/Arrow|DC|Kobold/);
  await expectAccessible(player.page);
});

it("forecasts a repair", async () => {
  const { admin, open } = await startTable();
  await admin.must("updateCharacter", { characterId: "sample_kobold", trapmakingBonus: 15 });
  const { page } = await open("table/sample/traps/all");
  const pit = page.getByRole("article", { name: "Spiked pit" });
  await press(pit, "Disable");
  await press(pit, "Repair");
  await chooseMaker(page.getByRole("dialog"), "The Kobold");
  await shows(page.getByRole("dialog"), "Started today and put first, it is done on day");
});

it("has a player ask for a home-made poison, and connect two traps", async () => {
  const { admin, open, invite } = await startTable();
  const { page, errors } = await open(DESIGNER, (await invite("sample_weaver")).token, PHONE);
  await shows(region(page, "Quote"), "CR 1");
  await press(page, "Add this design");
  await field(page, "Name").fill("Needles");
  await field(page, "Spikes").check();
  await page.getByRole("checkbox", { name: "Home-made poison" }).check();
  await field(page, "Effect").selectOption("PARALYSIS");
  await shows(region(page, "Quote"), "paralysis");
  await expectAccessible(page);
  await press(page, "Ask the GM");
  await shows(region(page, "Make it"), "Waiting for the GM");
  const { list } = await admin.get(
    "campaign",
    "sample",
    "list: trapsAwaitingApproval { nodes { id } }",
  );
  await admin.must("reviewTrap", { trapId: list.nodes[0].id, decision: "APPROVED" });
  await shows(region(page, "Make it"), "and start");

  await page.getByRole("checkbox", { name: "Home-made poison" }).uncheck();
  await press(page, "Add this design");
  await field(page, "The group's name").fill("Two falls");
  await press(page, "Save the group");
  await page.getByRole("button", { name: "Build the group" }).first().click();
  await shows(page.getByRole("dialog"), "Can make it");
  await press(page, "Start the work");
  await expect
    .poll(() => page.getByText("Under construction").filter({ visible: true }).count())
    .toBe(2);
  expect(errors).toEqual([]);
});

it("chooses no builder who would learn a secret, and says who knows and who must roll", async () => {
  const { admin, open } = await startTable();
  const design = { name: "Deep pit", reflexDc: 20, pit: { depthFeet: 20 } };
  await admin.must("createTrap", { campaignId: "sample", design });
  await admin.must("updateCharacter", { characterId: "sample_evoker", trapmakingBonus: 4 });
  const { page, errors } = await open("table/sample/traps/all");
  const [pit, dialog] = [page.getByRole("article", { name: "Deep pit" }), page.getByRole("dialog")];
  await shows(pit, "Only the GM knows");
  await press(pit, "Build");
  await shows(dialog.locator("label", { hasText: "The Evoker" }).first(), "Needs Craft checks");
  expect(await dialog.getByRole("radio", { checked: true }).count()).toBe(0);
  await chooseMaker(dialog, "The Evoker");
  await shows(dialog, "a Craft check against DC 15");
  await expectAccessible(page);
  await submit(page, "Start the work");
  await shows(pit, "The Evoker knows how it works");
  await lacks(pit, "Secret");
  expect(errors).toEqual([]);
});

it("plans a lair within a budget, and keeps the lair's name through the library", async () => {
  const { open } = await startTable();
  const { page, errors } = await open("table/sample/traps/planner");
  await field(page, "Traps").last().fill("2");
  await field(page, "Gold for all").fill("1 cp");
  await shows(page.getByRole("main"), "No set of traps fits");
  await field(page, "Gold for all").fill("5,000 gp");
  await expect.poll(() => region(page, "The plan").getByRole("listitem").count()).toBe(2);
  await expectAccessible(page);
  await press(page, "Save as a lair");
  await type(page, "Lair", "The crypt");
  await submit(page, "Save 2 traps");
  await expect.poll(() => page.getByRole("article").count()).toBe(2);

  await press(page, "Add a trap");
  await goTo(page, "Library");
  await page.getByRole("button", { name: "Use this design" }).first().click();
  expect(await field(page, "Lair").inputValue()).toBe("The crypt");
  expect(errors).toEqual([]);
});
