import { Int } from "type-graphql";
import type { LedgerImport } from "../../interchange/ledger/post-ledger.js";
import type { ItemImport } from "../../interchange/loot/import-items.js";
import type { Preview } from "../../interchange/spreadsheet/preview.js";
import { ColumnType, SpreadsheetRowType } from "../../schema/interchange/spreadsheets.js";
import { MoneyType } from "../../schema/money.js";
import { FieldResolver, OptionalResolver } from "../decorators.js";
import { EventPayload, PayloadType } from "../payload.js";

type Shared = Preview & ItemImport;

@PayloadType("SpreadsheetPayload", "What both kinds of spreadsheet answer. No field returns it.")
class SpreadsheetPayload<Reads = unknown> extends EventPayload<Reads & Shared> {
  @FieldResolver(
    () => [ColumnType],
    "How each column was read. A refusal has them too, unless the file is no table at all, so that a front end can ask about the unclear ones.",
  )
  columns = (answer: Partial<Shared>): Preview["columns"] => answer.columns ?? [];

  @FieldResolver(
    () => [SpreadsheetRowType],
    "The first 20 rows below the header, and any that a problem names.",
  )
  rows = (answer: Partial<Shared>): Preview["rows"] => answer.rows ?? [];

  @FieldResolver(() => Int, "How many rows went in. 0 after a refusal.")
  rowCount = (answer: Partial<Shared>): number => answer.rowCount ?? 0;

  @FieldResolver(() => Int, "Rows left out because an earlier import, not undone, brought them.")
  repeatedRows = (answer: Partial<Shared>): number => answer.repeatedRows ?? 0;

  @FieldResolver(() => [String], "What the import assumed or left out. Empty after a refusal.")
  notes = (answer: Partial<Shared>): string[] => answer.notes ?? [];
}

@PayloadType("ItemImportPayload", "What a loot sheet's import did, or with `dryRun` would do.")
export class ItemImportPayload extends SpreadsheetPayload {}

@PayloadType("LedgerImportPayload", "What a ledger's import did, or with `dryRun` would do.")
export class LedgerImportPayload extends SpreadsheetPayload<Omit<LedgerImport, "ownerId">> {
  @OptionalResolver(() => MoneyType, "The purse once the rows are in. Null after a refusal.")
  balance = this.field("balance");

  @OptionalResolver(
    () => MoneyType,
    "What came in, with any opening balance. Null after a refusal.",
  )
  goldIn = this.field("goldIn");

  @OptionalResolver(() => MoneyType, "What went out. Null after a refusal.")
  goldOut = this.field("goldOut");

  @OptionalResolver(() => Int, "The days that a league log banked. Null after a refusal.")
  daysIn = this.field("daysIn");

  @OptionalResolver(() => Int, "The banked days that a league log spent. Null after a refusal.")
  daysOut = this.field("daysOut");
}
