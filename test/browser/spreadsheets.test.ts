import { expect, it } from "vitest";
import {
  dropFiles,
  expectAccessible,
  field,
  PHONE,
  press,
  shows,
  startTable,
  submit,
} from "../support/app.js";

it("shows a ledger's rows, asks what a column holds, and imports it again on request", async () => {
  const { admin, open } = await startTable();
  const { page, errors } = await open("table/sample/loot/ledger");
  const dialog = page.getByRole("dialog");
  const file = { "gold.csv": "Note,Amount,Gold owed\nReward,100,5\nHorse,-75,20" };
  await press(page, "Import");
  await page.locator(".drop-zone input").setInputFiles({
    name: "excel.csv",
    mimeType: "text/csv",
    buffer: Buffer.from("Note,Amount\nÉpée,-15", "latin1"),
  });
  await shows(dialog.getByRole("alert"), "UTF-8");

  await dropFiles(page, file);
  await shows(dialog.getByRole("table"), "Horse");
  await shows(dialog.getByRole("alert"), "Gold owed");
  await expectAccessible(page);
  await field(page, "What Gold owed holds").selectOption("Left out");
  await page.keyboard.press("Escape");
  await dialog.waitFor({ state: "detached" });
  await press(page, "Import");
  await shows(dialog, "would hold 775 gp");
  await submit(page, "Import 2 rows");

  await press(page, "Import");
  await dropFiles(page, file);
  await field(page, "What Gold owed holds").selectOption("Left out");
  await page.getByLabel("Import all rows again").check();
  await field(page, "The coin of Amount").selectOption("sp");
  await shows(dialog, "would hold 777 gp 5 sp");
  await submit(page, "Import 2 rows");
  const { treasury } = await admin.get("campaign", "sample", "treasury { balance { cp } }");
  expect(treasury.balance.cp).toBe(777_50);
  expect(errors).toEqual([]);
});

it("asks whether a total that doesn't fit is gold", async () => {
  const { open } = await startTable();
  const { page } = await open("table/sample/loot/ledger");
  await press(page, "Import");
  await dropFiles(page, { "gold.csv": "Note,Amount\nReward,100\nHorse,-75\nTotal,40" });
  await press(page, "Leave row 4 out");
  await shows(page.getByRole("dialog"), "would hold 775 gp");
});

it("brings a loot sheet into the stash and to its holders, on a phone", async () => {
  const { admin, open, server } = await startTable();
  const { page, errors } = await open("table/sample/loot", server.adminToken, PHONE);
  await press(page, "Import");
  await dropFiles(page, {
    "loot.csv": "Item,Qty,Value,Carried by\nJade idol,1,250 gp,\nGarnet,3,100 gp,The Smith",
  });
  await shows(page.getByRole("dialog"), "Import 2 rows");
  await expectAccessible(page);
  await submit(page, "Import 2 rows");
  await shows(page.getByRole("main"), "Jade idol");
  const { items } = await admin.get("character", "sample_smith", "items { nodes { name } }");
  expect(items.nodes).toContainEqual({ name: "Garnet" });
  expect(errors).toEqual([]);
});
