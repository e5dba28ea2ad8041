import { run } from "../../engine/write/run.js";
import { importItems } from "../../interchange/loot/import-items.js";
import { asAdmin } from "../admin.js";
import { readText } from "../read-text.js";
import { printImport, spreadsheetCommand, type SpreadsheetOptions } from "../spreadsheets.js";

export const importItemsCommand = spreadsheetCommand("import-items")
  .description("add the rows of a CSV loot sheet, or of Forgebook's inventory.csv, as items")
  .argument("<owner-id>", "who gets the rows that name no character; the campaign for the stash")
  .argument("<file>", "the loot sheet, saved as CSV")
  .action(importFile);

async function importFile(
  ownerId: string,
  file: string,
  { column: columns, again = false, dryRun = false }: SpreadsheetOptions,
): Promise<void> {
  const result = await asAdmin(
    async (session) =>
      run(session, importItems, { ownerId, csv: await readText(file), columns, again, dryRun }),
    { access: dryRun ? "read" : "write" },
  );
  printImport(file, result);
}
