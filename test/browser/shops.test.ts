import { expect, it } from "vitest";
import {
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

it("lets the GM stock, fund and open a shop, where a player buys and sells", async () => {
  const { admin, open, invite } = await startTable();
  await admin.must("giveItem", { itemId: "sample_rubies", toOwnerId: "sample_weaver" });
  await admin.must("giveItem", { itemId: "sample_missiles", toOwnerId: "sample_weaver" });
  const gm = await open("table/sample/shops");
  await press(gm.page, "Add a shop");
  await field(gm.page, "Name").fill("The Gilded Anvil");
  await field(gm.page, "Charges").fill("110");
  await field(gm.page, "Weapon").check();
  await field(gm.page, "Limited gold").check();
  await expectAccessible(gm.page);
  await submit(gm.page, "Add a shop");
  await press(gm.page, "Add stock");
  await type(gm.page, "What", "Potion of Healing");
  await field(gm.page, "How many").fill("3");
  await submit(gm.page, "Add stock");
  await press(gm.page, "Import");
  await dropFiles(gm.page, { "stock.csv": "Item,Quantity,Value each\nSilver mirror,2,30 gp\n" });
  await submit(gm.page, "Import 1 row");
  await shows(row(gm.page, "Silver mirror"), "30 gp each");
  await press(region(gm.page, "Till"), "Add");
  await field(gm.page, "Amount").fill("50 gp");
  await submit(gm.page, "Add");
  await expectAccessible(gm.page);

  const { page, errors } = await open(
    "table/sample/shops",
    (await invite("sample_weaver")).token,
    PHONE,
  );
  await shows(page.getByRole("main"), "No shop is open");
  await press(gm.page, "Open it");
  await goTo(page, "The Gilded Anvil");
  const [wares, offers] = [region(page, "For sale"), region(page, "It would pay")];
  await shows(row(offers, "Wand of Magic Missiles"), "It won't buy this");
  await expectAccessible(page);
  await press(row(wares, "Potion of Healing"), "Buy");
  await field(page, "How many").fill("2");
  await shows(page.getByRole("dialog"), "-110 gp");
  await submit(page, "Buy");
  await shows(row(wares, "Potion of Healing"), "1 in stock");

  await shows(row(offers, "Ruby"), "300 gp");
  await press(row(offers, "Ruby"), "Sell");
  await shows(page.getByRole("dialog").locator(".problems"), "160 gp");
  await field(page, "How many").fill("1");
  await shows(page.getByRole("dialog"), "+100 gp");
  await submit(page, "Sell");
  expect(await admin.balance("sample_weaver")).toBe(1_990_00);
  await shows(region(gm.page, "Stock"), "Ruby");

  await press(gm.page, "Close it");
  await shows(page.getByRole("main"), "This shop isn't open");
  expect([...errors, ...gm.errors]).toEqual([]);
});

it("keeps an item of the table's own from a player until the GM identifies it", async () => {
  const { admin, open, invite } = await startTable();
  const gm = await open("table/sample/rules/homebrew");
  await press(gm.page, "Add an item");
  await field(gm.page, "Name").fill("Ring of Moths");
  await field(gm.page, "Charges").fill("3");
  await expectAccessible(gm.page);
  await submit(gm.page, "Save");
  await press(row(gm.page, "Ring of Moths"), "Change");
  await field(gm.page, "Rarity").selectOption("RARE");
  await submit(gm.page, "Save");
  await shows(row(gm.page, "Ring of Moths"), "Rare");

  await goTo(gm.page, "Party");
  await goTo(gm.page, "The Weaver");
  await press(gm.page, "Add loot");
  await type(gm.page, "What", "Ring of Moths");
  await gm.page.getByText("Unidentified, cursed or with secret notes").click();
  await field(gm.page, "Players know it as").fill("A dusty ring");
  await field(gm.page, "Cursed").check();
  await submit(gm.page, "Add loot");
  const ring = row(gm.page, "Ring of Moths");
  await press(ring, "Ring of Moths");
  await press(ring, "Secrets");
  await field(gm.page, "Your notes").fill("It eats wool");
  await submit(gm.page, "Save");
  for (const secret of ["Known as A dusty ring", "Cursed", "It eats wool"])
    await shows(ring, secret);

  const { page, errors } = await open("", (await invite("sample_weaver")).token, PHONE);
  await shows(row(page, "A dusty ring"), "Unidentified");
  await lacks(page.getByRole("main"), "Moths");
  await press(ring, "Identify");
  await shows(row(page, "Ring of Moths"), "3 of 3");
  expect(await page.getByRole("main").innerText()).not.toMatch(/Cursed|wool/);
  expect(await admin.get("character", "sample_weaver", "items { nodes { cursed } }")).toEqual({
    items: { nodes: [{ cursed: true }] },
  });
  expect([...errors, ...gm.errors]).toEqual([]);
});
