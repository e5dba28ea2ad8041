// Several columns may speak of gold, as in "In, Out, Gold". Some of them are the amounts. Each of the
// rest must prove by its figures to be the rows' totals or their running balance.
import { Refusal } from "../../engine/errors.js";
import { atOnce } from "../../rules/steps.js";
import { isNegative } from "../spreadsheet/amounts.js";
import type { Row } from "../spreadsheet/grid.js";
import {
  assign,
  cellOf,
  type Column,
  type ColumnRole,
  columnsWith,
  filledCells,
  type Table,
} from "../spreadsheet/table.js";
import { followBalances, orderOfDates } from "./balances.js";
import { MOVEMENTS } from "./directions.js";
import { type Entry, readEntries } from "./entries.js";
import { hintOf } from "./headings.js";

/** A reading is tried on this many rows. The import then checks it against all. */
const TRIAL_ROWS = 200;
const MOST_RIVALS = 2;

export const GOLD_OR_BALANCE = { doubt: "may be each row's gold or a running balance" };

const PRICE_OF_ONE = /\b(each|unit|per)\b/i;
const PRICE = /\b(price|value|cost)\b/i;

/** Columns that are read together, as "GP" and "SP" are, or "In" and "Out". */
type Group = Column[];
type Reading = [Group, ColumnRole][];

export function settleRivals(table: Table, rows: readonly Row[]): void {
  assign(
    columnsWith(table, "BALANCE", "TOTAL_VALUE").filter((column) =>
      isGrandTotal(table, rows, column),
    ),
    "IGNORED",
  );
  const groups = groupsOf(table, rows);
  const candidates = groups.filter((group) => group.every(isMovement));
  const balance = groups.find((group) => group[0]?.role === "BALANCE");
  const rivalsOf = (amounts?: Group): Group[] =>
    groups.filter((group) => group !== amounts && group !== balance);
  const [likeliest] = candidates;
  if (!likeliest) {
    assign(rivalsOf().flat(), GOLD_OR_BALANCE);
    if (balance && orderOfDates(tryEntries(table, rows) ?? []) === undefined) {
      assign(balance, { doubt: "has only balances, and no dates show which is the last" });
    }
    return;
  }

  const quantity = table.columns
    .filter(
      (column) =>
        hintOf(column.heading) === "quantity" &&
        filledCells(rows, column).some((cell) => cell !== "1"),
    )
    .slice(0, 1);
  const isFixed =
    likeliest.some(({ isChosen }) => isChosen) ||
    new Set(likeliest.map(({ role }) => role)).size > 1;
  const rivals = rivalsOf(likeliest);
  if (rivals.length > 0 && rivals.length <= MOST_RIVALS) {
    const proved = candidates
      .slice(0, isFixed ? 1 : undefined)
      .flatMap((amounts) => readingsOf(rivalsOf(amounts), quantity))
      .find((reading) => addsUp(withReading(table, reading), rows));
    for (const [group, role] of proved ?? []) assign(group, role);
    if (proved) return;
  }
  assign(rivals.flat(), "IGNORED");
  // Where the amounts themselves can't be read, that is the fault to report.
  if (rivals.length > 0 && tryEntries(table, rows)) {
    assign(rivals.flat(), { doubt: "is neither each row's total nor a running balance" });
  }
  const headings = likeliest.map(({ heading }) => heading).join(" ");
  if (PRICE_OF_ONE.test(headings)) assign(quantity, "QUANTITY");
  else if (PRICE.test(headings)) assign(quantity, { doubt: "may or may not multiply the amounts" });
}

function isMovement({ role }: Column): boolean {
  return role !== null && MOVEMENTS.includes(role);
}

/** The likeliest amounts come first: the GM's choice, In and Out, those with signs, several coins, "Amount", "Gold". */
function groupsOf(table: Table, rows: readonly Row[]): Group[] {
  const familyOf = ({ role, heading }: Column): string =>
    role === "IN" || role === "OUT" ? "sides" : [role, hintOf(heading) === "coin"].join();
  const hasRoom = (group: Group, { role, coin }: Column): boolean =>
    !group.some((each) => each.role === role && each.coin === coin);
  const groups: Group[] = [];
  for (const column of columnsWith(table, ...MOVEMENTS, "BALANCE", "TOTAL_VALUE")) {
    if (column.isChosen) continue;
    const group = groups.findLast((each) =>
      each.some((other) => familyOf(other) === familyOf(column)),
    );
    if (group && hasRoom(group, column)) group.push(column);
    else groups.push([column]);
  }
  const rankOf = (group: Group): number =>
    4 * Number(group.some((column) => familyOf(column) === "sides")) +
    2 * Number(group.some((column) => filledCells(rows, column).some(isNegative))) +
    Number(group.length > 1) -
    Number(group.every(({ heading }) => hintOf(heading) === "coin")) / 2;
  groups.sort((a, b) => rankOf(b) - rankOf(a));

  const chosen = table.columns.filter((column) => column.isChosen && isMovement(column));
  if (chosen.length === 0) return groups;
  const rest = groups.find((group) =>
    group.every((column) => isMovement(column) && hasRoom(chosen, column)),
  );
  return [[...chosen, ...(rest ?? [])], ...groups.filter((group) => group !== rest)];
}

/** Every way to give the rivals and the quantity their roles. */
function readingsOf(rivals: readonly Group[], quantity: Group): Reading[] {
  const options: [Group, ColumnRole[]][] = [
    ...rivals.map((group): [Group, ColumnRole[]] => [group, ["TOTAL_VALUE", "BALANCE"]]),
    [quantity, quantity.length > 0 ? ["MEMO", "QUANTITY"] : ["MEMO"]],
  ];
  return options.reduce<Reading[]>(
    (readings, [group, roles]) =>
      readings.flatMap((reading) => roles.map((role): Reading => [...reading, [group, role]])),
    [[]],
  );
}

function withReading(table: Table, reading: Reading): Table {
  const columns = table.columns.map((column) => ({
    ...column,
    role: reading.find(([group]) => !column.isChosen && group.includes(column))?.[1] ?? column.role,
  }));
  return { ...table, columns };
}

function tryEntries(table: Table, rows: readonly Row[]): Entry[] | null {
  try {
    return atOnce(readEntries(table, rows.slice(0, TRIAL_ROWS)));
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

function addsUp(table: Table, rows: readonly Row[]): boolean {
  const entries = tryEntries(table, rows);
  if (!entries) return false;
  const { faults, opening } = followBalances(entries, null);
  // A lone figure fits any rows, with the right opening balance.
  return (
    faults.length === 0 &&
    (opening === 0 || entries.filter(({ balance }) => balance !== null).length > 1)
  );
}

/** A balance on every row would show any amount that was read the wrong way. */
export function isProvedByBalance(table: Table, rows: readonly Row[]): boolean {
  const balances = columnsWith(table, "BALANCE");
  const hasBalance = (row: Row): boolean => balances.some((column) => cellOf(row, column) !== "");
  return rows.length > 1 && rows.every(hasBalance) && addsUp(table, rows);
}

/** One cell at the top that sums the whole table is no balance after the first row. */
function isGrandTotal(table: Table, rows: readonly Row[], column: Column): boolean {
  const [first, ...rest] = rows;
  if (!first || rest.length === 0 || filledCells(rest, column).length > 0) return false;
  const others = columnsWith(table, "BALANCE", "TOTAL_VALUE");
  const trial = withReading(table, [
    [[column], "BALANCE"],
    [others, "IGNORED"],
  ]);
  const entries = tryEntries(trial, rows) ?? [];
  return entries[0]?.balance === entries.reduce((sum, { amount }) => sum + amount, 0);
}
