import { importItems } from "../../interchange/loot/import-items.js";
import {
  importSpreadsheet,
  printImport,
  spreadsheetCommand,
  type SpreadsheetOptions,
} from "../spreadsheets.js";

export const importItemsCommand = spreadsheetCommand("import-items")
  .description("add the rows of a CSV loot sheet, or of Forgebook's inventory.csv, as items")
  .argument("<owner-id>", "who gets the rows that name no character; the campaign for the stash")
  .argument("<file>", "the loot sheet, saved as CSV")
  .action(importFile);

async function importFile(
  ownerId: string,
  file: string,
  options: SpreadsheetOptions,
): Promise<void> {
  const result = await importSpreadsheet(importItems, ownerId, file, options);
  printImport(file, result);
}
