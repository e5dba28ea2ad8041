import type { Page } from "playwright-core";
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
import { chooseMaker, type } from "../support/designer.js";

const DESIGNER = "table/sample/crafting/design";

async function designHat(page: Page) {
  await type(page, "Object", "Hat");
  await field(page, "Kind").selectOption("CLOTHING");
  await press(page, "Add spell");
  await type(page, "Spell", "Feather Fall");
  await field(page, "Usage").selectOption("AT_WILL");
}

it("takes a player on a phone from an idea to a project, paid once through a lost answer", async () => {
  const { admin, open, invite } = await startTable();
  const { token } = await invite("sample_weaver");
  const { page } = await open("table/sample/crafting", token, PHONE);
  await field(page, "Gold to spend").fill("100 gp");
  await lacks(page.getByRole("main"), "at will");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Feather Fall" }).first().click();
  await shows(region(page, "Quote"), "Feather Fall (level 1)");
  await shows(region(page, "Make it"), "Can make it");
  await expectAccessible(page);

  await page.route("**/graphql", async (route) => {
    if (!route.request().postData()?.includes("mutation StartItemProject")) return route.continue();
    await route.fetch();
    await route.abort();
  });
  await press(page, /^Pay /);
  await shows(region(page, "Make it"), "Finding out whether this went through");
  const afterOne = await admin.balance("sample_weaver");
  expect(afterOne).toBeLessThan(2_000_00);

  await page.unrouteAll({ behavior: "wait" });
  await shows(region(page, "Make it"), "has begun");
  expect(await admin.balance("sample_weaver")).toBe(afterOne);
  expect(await page.evaluate("document.activeElement.textContent")).toBe("Follow the project");
  expect(await page.evaluate("scrollY")).toBeGreaterThan(0);

  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name: "Projects" }).waitFor();
  await page.goBack();
  await shows(region(page, "Make it"), "has begun");
  expect(await page.getByRole("button", { name: /^Pay / }).isDisabled()).toBe(true);
});

it("lets a player ask the GM, and pay once the answer comes", async () => {
  const { admin, open, invite } = await startTable();
  const { page, errors } = await open(DESIGNER, (await invite("sample_weaver")).token);
  await designHat(page);
  await page.getByText("Its price, tool and suitability").click();
  await field(page, "Especially suited").check();
  await shows(region(page, "Quote"), "The GM's call");
  await press(page, "Ask the GM");
  await shows(region(page, "Make it"), "Waiting for the GM");

  const waiting = await admin.get(
    "campaign",
    "sample",
    "list: recipesAwaitingApproval { nodes { id } }",
  );
  const recipeId = waiting.list.nodes[0].id;
  await admin.must("reviewRecipe", { recipeId, decision: "DECLINED", memo: "Not that hat" });
  await shows(region(page, "Make it"), "Not that hat");
  await admin.must("reviewRecipe", { recipeId, decision: "APPROVED_ONCE" });
  await press(page, "Pay 312 gp 5 sp and start");
  await shows(region(page, "Make it"), "Work on Hat of Feather Fall has begun");
  expect(await admin.balance("sample_weaver")).toBe(1_687_50);

  await goTo(page, "Recipes");
  const recipe = page.getByRole("article", { name: "Hat of Feather Fall" });
  await shows(recipe, "Started today and put first");
  await expectAccessible(page);
  await press(recipe, "Archive");
  await recipe.waitFor({ state: "detached" });
  expect(errors).toEqual([]);
});

it("keeps the draft and the maker, and names what is wrong", async () => {
  const { admin, open } = await startTable();
  const { page } = await open(DESIGNER);
  const [quote, order] = [region(page, "Quote"), region(page, "Make it")];
  await designHat(page);
  await shows(quote, "625 gp");
  await chooseMaker(page, "The Weaver");
  await page.getByText("Under each ruleset").click();
  await expect.poll(() => page.getByRole("row", { name: /^Xanathar.* gp/ }).count()).toBe(1);

  await admin.must("spendGold", { ownerId: "sample_weaver", amount: "1,900 gp" });
  await shows(order, "It takes 625 gp, and the purse holds 100 gp");
  await shows(order.locator("label", { hasText: "The Weaver" }).first(), "Too little gold");
  await admin.must("updateCharacter", {
    characterId: "sample_evoker",
    proficiencies: [{ tool: "WEAVERS_TOOLS", extraBonus: 9 }],
    spells: ["Feather Fall"],
  });
  await shows(order, "Can make it");
  await page.reload();
  expect(await page.getByRole("radio", { name: "The Weaver" }).isChecked()).toBe(true);

  await press(page, "Pay 625 gp and start");
  await shows(order.getByRole("alert"), "100 gp");
  await field(page, "Paid by").selectOption("sample");
  await lacks(order, "100 gp.");

  await type(page, "Spell", "Feather Fal");
  await shows(region(page, "Your design"), 'Did you mean "Feather Fall"');
  await expectAccessible(page);
  await type(page, "Spell", "Feather Fall");
  await type(page, "Object", "Longsword");
  await shows(quote, "Longsword counts as clothing");
  await field(page, "Kind").selectOption("Look it up");
  await shows(quote, "Smith's Tools");
  await lacks(page.getByRole("main"), "Did you mean");
});

it("opens no suggestions under a field that has been left", async () => {
  const { open } = await startTable();
  const { page } = await open(DESIGNER);
  await designHat(page);
  await shows(region(page, "Quote"), "625 gp");
  expect(await page.getByRole("listbox").count()).toBe(0);

  await field(page, "Spell").fill("disg");
  await page.getByRole("option", { name: "Disguise Self" }).click();
  await shows(region(page, "Quote"), "Disguise Self");
});

it("has the GM order an upgrade from what is held, with the work already begun", async () => {
  const { admin, open } = await startTable();
  const grant = async (item: object) =>
    (await admin.must("grantItem", { ownerId: "sample_smith", item })).item.id;
  const [swordId, heartId] = [
    await grant({ name: "Longsword" }),
    await grant({ name: "Troll heart" }),
  ];
  const { page, errors } = await open(DESIGNER);
  await type(page, "Object", "Dagger");
  await chooseMaker(page, "The Smith");
  await field(page, "Upgrade an item").selectOption(swordId);
  await press(page, "Start from its design");
  await field(page, "Name").fill("Trollbane");
  await press(page, "Add spell");
  await type(page, "Spell", "Bless");
  await field(page, "Usage").selectOption("ONCE_PER_DAY");
  await press(page, "Add ingredient");
  await field(page, "Ingredient").fill("Troll heart");
  await shows(page.getByRole("main"), "needs 1 more of Troll heart");
  await press(page, "Add supply");
  await field(page, "Supply").selectOption(heartId);
  await shows(region(page, "Quote"), "used up as an ingredient");

  await field(page, "Paid by").selectOption("sample_weaver");
  await page.getByText("Make it for someone else").click();
  await field(page, "The maker's fee").fill("20 gp");
  await page.getByText("Work already begun").click();
  await field(page, "Days already done").fill("1");
  await press(page, /^Pay /);
  await shows(region(page, "Make it"), "Work on Trollbane has begun");
  expect(await admin.get("item", swordId, "beingUpgraded")).toEqual({ beingUpgraded: true });
  expect(await admin.get("item", heartId, "status")).toEqual({ status: "USED_UP" });

  await goTo(page, "Commissions");
  const commission = page.getByRole("article", { name: "Trollbane" });
  await shows(commission, "by The Smith, for The Weaver");
  expect(await commission.innerText()).toMatch(/1 of \d+ days.*a fee of 20 gp/s);
  await expectAccessible(page);
  expect(errors).toEqual([]);
});

it("loses nothing of a design to a typo, an idea or Start over", async () => {
  const { open } = await startTable();
  const { page, errors } = await open(DESIGNER);
  await designHat(page);
  await page.getByText("Its price, tool and suitability").click();
  await field(page, "Especially suited").check();
  await field(page, "Always on").check();
  await type(page, "Object", "Hatt");
  await type(page, "Object", "Hat");

  await goTo(page, "Ideas");
  await page.getByRole("button", { name: "Disguise Self" }).first().click();
  const aside = page.getByRole("list", { name: "Set aside" });
  await shows(aside, "Hat of Feather Fall");
  await expectAccessible(page);
  await press(aside, "Bring it back");
  await aside.waitFor({ state: "detached" });
  await press(page, "Start over");
  await page.reload();
  await press(aside, "Bring it back");
  expect(await field(page, "Kind").inputValue()).toBe("CLOTHING");
  expect(await field(page, "Especially suited").isChecked()).toBe(true);
  expect(await field(page, "Always on").isChecked()).toBe(true);
  expect(errors).toEqual([]);
});

it("proposes a player's work with its supplies from the stash", async () => {
  const { admin, open, invite } = await startTable();
  const { item } = await admin.must("grantItem", { ownerId: "sample", item: { name: "Mace" } });
  const { page, errors } = await open(DESIGNER, (await invite("sample_smith")).token, PHONE);
  const order = region(page, "Make it");
  await type(page, "Object", "Mace");
  await press(page, "Add spell");
  await type(page, "Spell", "Bless");
  await press(order, "Buy the Mace instead");
  await shows(order, "Can make it");
  await shows(order, "it is done on day");

  await field(page, "Source").selectOption("Already held");
  await press(page, "Add supply");
  await field(page, "Supply").selectOption(item.id);
  await shows(region(page, "Quote"), "used up");
  await lacks(order, "Buy the Mace");
  await shows(order, "If the GM agrees");
  await expectAccessible(page);
  await press(order, "Ask the GM");
  await shows(order, "went to the GM");
  await goTo(page, "Recipes");
  await page.goBack();
  await shows(order, "went to the GM");

  const { proposals } = await admin.get("campaign", "sample", "proposals { nodes { id } }");
  expect(proposals.nodes).toHaveLength(1);
  await admin.must("answerProposal", { proposalId: proposals.nodes[0].id, accept: true });
  expect(await admin.get("item", item.id, "status")).toEqual({ status: "USED_UP" });
  expect(errors).toEqual([]);
});
