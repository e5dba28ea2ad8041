import { InvalidArgumentError } from "commander";
import { importLedger } from "../../interchange/ledger/import-ledger.js";
import { formatMoney } from "../../rules/money.js";
import {
  importSpreadsheet,
  printImport,
  spreadsheetCommand,
  type SpreadsheetOptions,
} from "../spreadsheets.js";

export const importLedgerCommand = spreadsheetCommand("import-ledger")
  .description("add the rows of a CSV ledger, or of an Adventurers League Log export, to a purse")
  .argument("<owner-id>", "a character, or the campaign for the party's treasury")
  .argument("<file>", "the ledger, saved as CSV")
  .option("--ignored-rows <numbers>", "rows that are totals, to leave out: 7,12", rowNumbers)
  .option("--entry-rows <numbers>", "rows that are gold, though they look like totals", rowNumbers)
  .action(importFile);

function rowNumbers(text: string): number[] {
  if (!/^\d+(, ?\d+)*$/.test(text)) throw new InvalidArgumentError("Write them like 7,12.");
  return text.split(",").map(Number);
}

async function importFile(
  ownerId: string,
  file: string,
  options: SpreadsheetOptions,
): Promise<void> {
  const result = await importSpreadsheet(importLedger, ownerId, file, options);
  printImport(
    file,
    result,
    ` The purse ${options.dryRun ? "would hold" : "holds"} ${formatMoney(result.balance)}.`,
  );
}
