// Gives each of a ledger's columns its role: first from its own heading and cells, and then in the
// light of the others.
import { coinNamed } from "../../rules/coins.js";
import type { Steps } from "../../rules/steps.js";
import { isFigure, isNegative, namesCoin } from "../spreadsheet/amounts.js";
import { readingsOf } from "../spreadsheet/dates.js";
import type { Row } from "../spreadsheet/grid.js";
import { doubtOfSecrets } from "../spreadsheet/headings.js";
import {
  assign,
  type Column,
  type ColumnRole,
  columnsWith,
  filledCells,
  type Table,
  type Verdict,
} from "../spreadsheet/table.js";
import { directionOf, doubtDirections, findDirections } from "./directions.js";
import { type Hint, hintOf, speaksOfMoney } from "./headings.js";
import { GOLD_OR_BALANCE, isProvedByBalance, settleRivals } from "./rivals.js";
import { withoutSummaries } from "./labels.js";

export const LEDGER_ROLES: ColumnRole[] = [
  "AMOUNT",
  "IN",
  "OUT",
  "DIRECTION",
  "COIN",
  "BALANCE",
  "DATE",
  "MEMO",
  "NAME",
  "HOLDER",
  "QUANTITY",
  "VALUE",
  "TOTAL_VALUE",
  "SECRET",
  "IGNORED",
];

const BY_HEADING: Partial<Record<Hint, ColumnRole>> = {
  amount: "AMOUNT",
  coin: "AMOUNT",
  in: "IN",
  out: "OUT",
  balance: "BALANCE",
  total: "TOTAL_VALUE",
  gameDate: "DATE",
  date: "DATE",
  session: "DATE",
  currency: "COIN",
  secret: "SECRET",
  quantity: "MEMO",
  aside: "MEMO",
};

/** The best date comes first. */
const DATE_HINTS: Hint[] = ["gameDate", "date", "session", "unknown"];

const UNPAID = /^(pending|unpaid|not paid|owed|due|promised|planned|cancell?ed|void(ed)?)$/i;

const MAY_HOLD_GOLD = { doubt: "may hold gold" };

/** `names` are those of the campaign's characters. */
export function* assignRoles(table: Table, names: readonly string[]): Steps<void> {
  const rows = yield* withoutSummaries(table.below);
  for (const column of table.columns) {
    yield;
    assign([column], roleByItself(column, rows));
  }
  keepBestDate(table);
  // The purse before a row is the one after the row above.
  if (columnsWith(table, "BALANCE").length > 0) {
    assign(
      table.columns.filter(({ heading }) => hintOf(heading) === "opening"),
      "IGNORED",
    );
  }
  yield* findDirections(table, rows);
  settleRivals(table, rows);
  if (!isProvedByBalance(table, rows)) yield* doubtDirections(table, rows, names);
  doubtHoldings(table, rows);
}

/** With no notes and no spending, "Party gold" may be what the party had each time. */
function doubtHoldings(table: Table, rows: readonly Row[]): void {
  const [column, ...others] = table.columns.filter(
    ({ role }) => role !== "DATE" && role !== "IGNORED",
  );
  if (column?.role !== "AMOUNT" || others.length > 0 || !/party/i.test(column.heading)) return;
  if (!filledCells(rows, column).some(isNegative)) assign([column], GOLD_OR_BALANCE);
}

function roleByItself(column: Column, rows: readonly Row[]): Verdict {
  const cells = filledCells(rows, column);
  const hint = hintOf(column.heading);
  const role = BY_HEADING[hint];
  if (cells.length === 0) return role === "IN" || role === "OUT" ? role : "IGNORED";
  const doubt = doubtOfSecrets(column.heading) ?? doubtOfPayment(column, cells);
  if (doubt) return doubt;
  const namesCoins = cells.every((cell) => coinNamed(cell.toLowerCase()));
  if (namesCoins && (role === "COIN" || cells.some((cell) => !/^c$/i.test(cell)))) return "COIN";
  if (namesCoins && hint === "unknown") return { doubt: "may mean copper or credit" };
  // "Purchase" may head the things that were bought, and "Coin" the amounts.
  const hasFigures = cells.some(isFigure);
  const isWords =
    !hasFigures &&
    (role !== "AMOUNT" || cells.every((cell) => directionOf(cell) ?? cell.length <= 3));
  if (speaksOfMoney(hint) && isWords) return "MEMO";
  if (role === "COIN" && hasFigures) return "AMOUNT";
  if (role) return role;

  if (speaksOfMoney(hint)) return MAY_HOLD_GOLD;
  if (cells.every((cell) => readingsOf(cell).length > 0))
    return hint === "unknown" ? "DATE" : "MEMO";
  if (cells.every(isFigure) && cells.some(namesCoin)) return "AMOUNT";
  if (hint === "note" || (cells.length === rows.length && numbersTheRows(cells))) return "MEMO";
  return hasFigures ? MAY_HOLD_GOLD : "MEMO";
}

/** A reward that is only promised is not yet in the purse. */
function doubtOfPayment({ heading }: Column, cells: readonly string[]): Verdict | undefined {
  const asksIfPaid = /^(paid|settled|cleared|collected|received)\??$/i.test(heading);
  const isUnpaid = (cell: string): boolean =>
    UNPAID.test(cell) || (asksIfPaid && /^(no?|false)$/i.test(cell));
  const isStatus = asksIfPaid || /^(status|state)$/i.test(heading);
  return isStatus && cells.some(isUnpaid)
    ? { doubt: "may say which rows were not paid" }
    : undefined;
}

function numbersTheRows(cells: readonly string[]): boolean {
  return cells.length > 1 && cells.every((cell, at) => cell === String(at + 1));
}

function keepBestDate(table: Table): void {
  const rankOf = ({ isChosen, heading }: Column): number =>
    isChosen ? -1 : DATE_HINTS.indexOf(hintOf(heading));
  const [, ...others] = columnsWith(table, "DATE").sort((a, b) => rankOf(a) - rankOf(b));
  assign(others, "MEMO");
}
