// Reads the cells whose roles a ledger and a loot sheet share.
import type { Notes } from "../notes.js";
import { coinNamed } from "../../rules/coins.js";
import type { Denomination } from "../../rules/money.js";
import { UnreadableInput } from "../../rules/problems.js";
import { type AmountReader, amountReaderFor, isBlank } from "./amounts.js";
import { readDates } from "./dates.js";
import { quoted, type Row } from "./grid.js";
import { cellOf, type Column, columnsWith, filledCells, headingOf, type Table } from "./table.js";

/** "3", "x3", "1,200", "3.00". */
const QUANTITY = /^[x×]? ?(\d{1,7}|[1-9]\d{0,2}(?:[,.\s']\d{3}){1,2})(?:[.,]00?)? ?[x×]?$/i;

export function readerOfAmounts(
  { below, delimiter }: Table,
  columns: readonly Column[],
  notes?: Notes,
): AmountReader {
  return amountReaderFor(
    columns.flatMap((column) => filledCells(below, column)),
    delimiter,
    notes,
  );
}

export function coinOfRow(row: Row, column: Column | undefined): Denomination | undefined {
  const word = cellOf(row, column);
  const coin = coinNamed(word.toLowerCase());
  if (coin || isBlank(word)) return coin;
  throw new UnreadableInput(`${quoted(word)} is no coin. Write pp, gp, ep, sp or cp.`);
}

export function quantityOfRow(row: Row, column: Column | undefined): number | null {
  const cell = cellOf(row, column);
  if (!column || isBlank(cell)) return null;
  const digits = QUANTITY.exec(cell)?.[1];
  if (digits && !/^\d+\.000$/.test(cell)) return Number(digits.replace(/\D/g, ""));
  throw new UnreadableInput(
    `${quoted(cell)} under ${headingOf(column)} is no count. Write it like 3.`,
  );
}

/** A bare number under "Session" or "Day" keeps that word. */
export function readGameDates(table: Table, rows: readonly Row[], notes?: Notes): string[] {
  const [column] = columnsWith(table, "DATE");
  const heading = column?.heading ?? "";
  const unit = /^session(?!.*(date|day|time))/i.test(heading)
    ? "Session"
    : /^day$/i.test(heading) && "Day";
  const cells = rows.map((row) => cellOf(row, column));
  return readDates(
    cells.map((cell) => (unit && /^\d+$/.test(cell) ? `${unit} ${cell}` : cell)),
    notes,
  );
}
