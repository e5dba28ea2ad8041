// From a CSV file to the rows that a campaign can import.
import type { Owner } from "../../engine/write/find.js";
import { Notes } from "../notes.js";
import { checkLines } from "./balances.js";
import { checkWidths, type Grid, noteRows, readGrid, refuseLedger, type Row } from "./grid.js";
import { rateHeader } from "./headings.js";
import { noteLayout, readLayout } from "./layout.js";
import { isLeagueHeader, readLeagueLog } from "./league-log.js";
import { readLines } from "./lines.js";
import { isOwnExport, narrowExport } from "./own-export.js";
import type { ImportedLedger } from "./post-ledger.js";

/** Throws a `Refusal` that names the row and the cause, unless the text is a ledger that adds up. */
export function readLedger(csv: string, owner: Owner): ImportedLedger {
  if (csv.trim() === "") refuseLedger("file.empty", { advice: "" });
  const grid =
    readGrid(csv, (cells) => (isLeagueHeader(cells) ? Number.MAX_VALUE : rateHeader(cells))) ??
    refuseLedger("ledger.noHeader", {});
  const notes = new Notes();
  const ledger = isLeagueHeader(grid.header.cells)
    ? readLeagueLog(grid, notes)
    : readTable(isOwnExport(grid) ? narrowExport(grid, owner, notes) : grid, notes);
  if (ledger.rows.length === 0 && ledger.opening === 0 && !ledger.log?.items.length) {
    refuseLedger("ledger.noRows", { row: grid.header.number });
  }
  return { ...ledger, notes: notes.all };
}

function readTable(
  { header, above, below, delimiter }: Grid,
  notes: Notes,
): Omit<ImportedLedger, "notes"> {
  checkWidths(below, header);
  const isHeader = ({ cells }: Row): boolean =>
    header.cells.every((heading, at) => heading.toLowerCase() === (cells[at] ?? "").toLowerCase());
  const rows = below.filter((row) => !isHeader(row));
  const layout = readLayout(header, rows);
  noteLayout(layout, notes);
  noteRows(notes, above, (which) => `Left out above the header: ${which}.`);
  noteRows(notes, below.filter(isHeader), (which) => `Left out as the header again: ${which}.`);

  const { lines, opening } = checkLines(readLines(rows, layout, delimiter, notes), layout, notes);
  noteRows(
    notes,
    lines.filter(({ amount }) => amount === 0),
    (which) => `Left out, as no gold moves: ${which}.`,
  );
  return {
    opening,
    rows: lines
      .filter(({ amount }) => amount !== 0)
      .map(({ number, gameDate, memo, amount }) => ({ number, gameDate, memo, amount, days: 0 })),
  };
}
