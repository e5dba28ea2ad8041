import { expect, it } from "vitest";
import { useServer } from "../../support/api.js";
import { openTable } from "../../support/table.js";
import { fileWith, runBeside } from "../../cli/beside.js";

const running = useServer();

it("tries a ledger, and then imports it", async () => {
  const { campaignId, gm } = await openTable(running.admin);
  const command = ["import-ledger", campaignId, await fileWith("\uFEFFNote;Gold\r\nCafé;2,5\r\n")];
  const tried = await runBeside(running.server, ...command, "--dry-run");
  expect(tried.stdout).toContain("would import 1 row. The purse would hold 2 gp 5 sp.\n  - Read");
  expect((await runBeside(running.server, ...command)).stdout).toContain("imported 1 row as event");
  expect(await gm.balance(campaignId)).toBe(250);
});

it("is told which rows are totals", async () => {
  const { campaignId, gm } = await openTable(running.admin);
  const command = [
    "import-ledger",
    campaignId,
    await fileWith("Note,Amount\nReward,100\nHorse,-75\nTotal,40"),
  ];
  expect((await runBeside(running.server, ...command)).stderr).toContain("Row 4");
  await runBeside(running.server, ...command, "--ignored-rows", "4");
  expect(await gm.balance(campaignId)).toBe(2_500);
});

it("asks about a column, takes the answer, and imports a loot sheet", async () => {
  const { campaignId } = await openTable(running.admin);
  const command = ["import-items", campaignId, await fileWith("Item,Anzahl\nRuby,3\n")];
  expect((await runBeside(running.server, ...command)).stderr).toContain('Column 2, "Anzahl"');
  const answered = await runBeside(running.server, ...command, "--column", "2=quantity");
  expect(answered.stdout).toMatch(/imported 1 row.*\n.*"Anzahl" as quantity/);
});
