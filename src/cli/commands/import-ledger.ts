import { Command } from "commander";
import { run } from "../../engine/write/run.js";
import { importLedger } from "../../interchange/ledger/import-ledger.js";
import { formatMoney } from "../../rules/money.js";
import { counted } from "../../rules/wording.js";
import { asAdmin } from "../admin.js";
import { readText } from "../read-text.js";

export const importLedgerCommand = new Command("import-ledger")
  .description("add the rows of a CSV ledger, or of an Adventurers League Log export, to a purse")
  .argument("<owner-id>", "a character, or the campaign for the party's treasury")
  .argument("<file>", "the ledger, saved as CSV")
  .option("--dry-run", "show what the file would do, and store nothing")
  .action(importFile);

async function importFile(
  ownerId: string,
  file: string,
  { dryRun = false }: { dryRun?: boolean },
): Promise<void> {
  const { rowCount, balance, notes, eventId } = await asAdmin(
    async (session) => run(session, importLedger, { ownerId, csv: await readText(file), dryRun }),
    { access: dryRun ? "read" : "write" },
  );
  const [rows, gold] = [counted(rowCount, "row"), formatMoney(balance)];
  const outcome = eventId
    ? `imported ${rows} as event ${eventId}. The purse holds ${gold}.`
    : `would import ${rows}. The purse would hold ${gold}.`;
  console.log([`${file}: ${outcome}`, ...notes].join("\n  - "));
}
