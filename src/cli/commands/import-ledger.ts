import { run } from "../../engine/write/run.js";
import { importLedger } from "../../interchange/ledger/import-ledger.js";
import { formatMoney } from "../../rules/money.js";
import { asAdmin } from "../admin.js";
import { readText } from "../read-text.js";
import { printImport, spreadsheetCommand, type SpreadsheetOptions } from "../spreadsheets.js";

export const importLedgerCommand = spreadsheetCommand("import-ledger")
  .description("add the rows of a CSV ledger, or of an Adventurers League Log export, to a purse")
  .argument("<owner-id>", "a character, or the campaign for the party's treasury")
  .argument("<file>", "the ledger, saved as CSV")
  .action(importFile);

async function importFile(
  ownerId: string,
  file: string,
  { column: columns, again = false, dryRun = false }: SpreadsheetOptions,
): Promise<void> {
  const result = await asAdmin(
    async (session) =>
      run(session, importLedger, { ownerId, csv: await readText(file), columns, again, dryRun }),
    { access: dryRun ? "read" : "write" },
  );
  printImport(
    file,
    result,
    ` The purse ${dryRun ? "would hold" : "holds"} ${formatMoney(result.balance)}.`,
  );
}
