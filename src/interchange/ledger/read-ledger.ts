// From a CSV file to the rows that a campaign can import. `openLedger` says what each column is, and
// `readLedger` then reads the rows and checks the file's own arithmetic.
import { mapInSteps, type Steps } from "../../rules/steps.js";
import { Notes } from "../notes.js";
import type { Owner } from "../../engine/write/find.js";
import { copper } from "../../rules/money.js";
import { checkWidths, noteRows, readGrid, refuseFile } from "../spreadsheet/grid.js";
import { coinInHeading } from "../spreadsheet/headings.js";
import {
  type Column,
  type ColumnChoice,
  columnsWith,
  isSecret,
  requireRoles,
  type Table,
  tableOf,
  textOf,
} from "../spreadsheet/table.js";
import { followBalances, stepsBetweenBalances } from "./balances.js";
import { type RowChoices, withChosenRows } from "./chosen-rows.js";
import { MOVEMENTS } from "./directions.js";
import { readEntries } from "./entries.js";
import { hintOf, rateHeader } from "./headings.js";
import { isLeagueHeader, openLeagueLog, readLeagueLog } from "./league-log.js";
import type { Ledger } from "./ledger.js";
import { isOwnLedger, narrowToPurse } from "./own-export.js";
import { checkPreamble, openingIn, readPreamble } from "./preamble.js";
import { assignRoles, LEDGER_ROLES } from "./roles.js";
import { findSummaries, tallyOf } from "./summaries.js";

export interface LedgerContext extends RowChoices {
  owner: Owner;
  columns?: readonly ColumnChoice[] | null;
  /** Those of the campaign's characters, by which a column of names is known. */
  names?: readonly string[];
}

export function* openLedger(csv: string, context: LedgerContext): Steps<Table> {
  const { owner, columns, names = [] } = context;
  const grid = withChosenRows(
    yield* readGrid(csv, (cells) => (isLeagueHeader(cells) ? Number.MAX_VALUE : rateHeader(cells))),
    context,
  );
  if (isLeagueHeader(grid.header.cells)) return openLeagueLog(grid, columns ?? []);
  const table = tableOf(grid, columns ?? [], LEDGER_ROLES, coinInHeading);
  if (isOwnLedger(table)) return narrowToPurse(table, owner);
  yield* assignRoles(table, names);
  return table;
}

/** Throws a `Refusal` that names the column or the row, unless the table is a ledger that adds up. */
export function* readLedger(table: Table, notes = new Notes()): Steps<Ledger> {
  checkWidths(table);
  const ledger = isLeagueHeader(table.header.cells)
    ? yield* readLeagueLog(table, notes)
    : yield* readRows(table, notes);
  if (ledger.rows.length === 0 && ledger.opening === 0 && !ledger.log?.items.length) {
    refuseFile("ledger.noRows", { row: table.header.number });
  }
  return ledger;
}

function* readRows(table: Table, notes: Notes): Steps<Ledger> {
  const hasAmounts = columnsWith(table, ...MOVEMENTS).length > 0;
  const hasGold = hasAmounts || columnsWith(table, "BALANCE").length > 0;
  const isHeaded = table.header.cells.some((heading) => hintOf(heading) !== "unknown");
  if (!hasGold && table.header.number === 0) refuseFile("ledger.noHeader", {});
  requireRoles(table);
  if (!hasGold && !isHeaded) refuseFile("ledger.noHeader", {});

  const preamble = yield* readPreamble(table);
  const stated = openingIn(preamble);
  const all = yield* readEntries(table, table.below, notes);
  const summaries = yield* findSummaries(all, stated ?? copper(0));
  const listed = all.filter((entry) => !summaries.has(entry));
  const { entries, opening, faults } = followBalances(
    hasAmounts ? listed : stepsBetweenBalances(listed, stated),
    stated,
  );
  if (faults.length > 0) refuseFile("ledger.wrongBalance", ...faults);
  checkPreamble(preamble, tallyOf(entries, opening));

  const titles = table.above.filter(
    (row) => !preamble.some(({ number, isOpening }) => isOpening && number === row.number),
  );
  noteRows(notes, titles, (which) => `Left out above the header: ${which}.`);
  noteRows(notes, [...summaries], (which) => `Left out as totals: ${which}.`);
  noteRows(
    notes,
    entries.filter(({ amount }) => amount === 0),
    (which) => `Left out, as no gold moves: ${which}.`,
  );
  if (entries[0]?.number !== listed[0]?.number)
    notes.add("The newest row is first, so the rows were read upwards.");
  if (!hasAmounts) notes.add("Each amount is the step from one balance to the next.");

  const [plain, labelled] = memoColumns(table);
  const secrets = columnsWith(table, "SECRET");
  const isAllSecret = isOwnLedger(table) && secrets.length === 0;
  if (isAllSecret) {
    notes.add(
      'This export has no "Secret" column to tell which events the players saw, so only the GM can read their summaries and memos.',
    );
  }
  const rows = yield* mapInSteps(
    entries.filter(({ amount }) => amount !== 0),
    (entry) => ({
      number: entry.number,
      gameDate: entry.gameDate,
      memo: textOf(entry, plain, labelled),
      amount: entry.amount,
      days: 0,
      isSecret: isAllSecret || isSecret(entry, secrets),
    }),
  );
  return { opening, rows };
}

/** The notes, and the other text. Notes that also hold the sections' labels are still notes. */
function memoColumns(table: Table): [Column[], Column[]] {
  const isNote = ({ role, heading }: Column): boolean =>
    role === "NAME" || heading === "" || hintOf(heading) === "note";
  const texts = columnsWith(table, "MEMO", "NAME", "HOLDER", "QUANTITY");
  const directions = columnsWith(table, "DIRECTION").filter(
    (column) => isNote(column) || texts.length === 0,
  );
  return [[...directions, ...texts.filter(isNote)], texts.filter((column) => !isNote(column))];
}
