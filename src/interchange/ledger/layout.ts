// Which of a ledger's columns are added up, which are checked, and which describe a row.
import { abridged } from "../../rules/wording.js";
import type { Notes } from "../notes.js";
import { isBlank } from "./amounts.js";
import { quoted, refuseLedger, type Row } from "./grid.js";
import { type Column, directionOf, hasRole, readHeading } from "./headings.js";

const FIGURE = /^[-−+(]?\d/;

export interface Layout {
  /** Their sum is a row's amount. */
  amounts: Column[];
  /** Their sum is the running balance. */
  balances: Column[];
  /** Each is checked: it must be the row's amount, or else a running balance. */
  totals: Column[];
  /** Names each row's coin. */
  currency?: Column;
  /** Says which way each row's unsigned amount went. */
  direction?: Column;
  date?: Column;
  /** How many, where an amount may be the price of one. */
  quantity?: Column;
  /** What is left goes in the memo. */
  texts: Column[];
}

export function cellOf({ cells }: Row, column: Column | undefined): string {
  return (column && cells[column.index]) ?? "";
}

export function readLayout(header: Row, rows: readonly Row[]): Layout {
  const columns = header.cells
    .map(readHeading)
    .map((column): Column =>
      holdsDirections(column, rows) ? { ...column, role: "type" } : column,
    );
  const holds = (column: Column, pattern: RegExp): boolean =>
    rows.some((row) => pattern.test(cellOf(row, column)));
  const parts = columns.filter(hasRole("coin", "in", "out"));
  const wholes = columns.filter(hasRole("amount"));
  const amounts = parts.length > 0 ? parts : wholes;
  const balances = columns.filter(hasRole("balance"));

  const faults = [
    ...columns
      .filter((column) => column.role === "unclear" && holds(column, FIGURE))
      .map(
        ({ heading }) =>
          `the column ${quoted(heading)} is ambiguous. Call it Amount, In, Out or Balance, or give it a heading that doesn't speak of money.`,
      ),
    ...otherSides(columns, amounts, rows).map(
      ({ heading }) =>
        `the column ${quoted(heading)} is ambiguous: it has figures just where no gold moves. If they are gold, call it In or Out. If not, remove it.`,
    ),
    ...clashesIn(amounts),
    ...clashesIn(balances),
  ];
  if (faults.length === 0 && amounts.length === 0) {
    faults.push(
      `none of the columns ${namesOf(columns.filter(({ heading }) => heading !== ""))} is clearly what each row gained or spent. Call that one Amount.`,
    );
  }
  if (faults.length > 0)
    refuseLedger(
      "ledger.unclearColumns",
      ...faults.map((detail) => ({ row: header.number, detail })),
    );

  const totals = [...columns.filter(hasRole("total")), ...(parts.length > 0 ? wholes : [])];
  const currency = parts.some(hasRole("coin")) ? undefined : columns.find(hasRole("currency"));
  const isUnsigned = !amounts.some((each) => each.role === "out" || holds(each, /^[-−–(].*\d/));
  const direction = columns
    .filter(hasRole("type"))
    .find((type) => isUnsigned && rows.some((row) => directionOf(cellOf(row, type)) === "out"));
  const [date] = (["gameDate", "date", "session"] as const)
    .flatMap((role) => columns.filter(hasRole(role)))
    .filter((column) => holds(column, /./));
  const used = new Set([...amounts, ...balances, ...totals, currency, direction, date]);
  const texts = columns.filter((column) => !used.has(column) && holds(column, /./));
  const quantity = columns.find(hasRole("quantity"));
  return { amounts, balances, totals, currency, direction, date, quantity, texts };
}

/** Whatever its heading, a column of words such as Gain and Loss says which way gold went. */
function holdsDirections(column: Column, rows: readonly Row[]): boolean {
  const found = new Set<ReturnType<typeof directionOf>>();
  for (const row of rows) {
    const cell = cellOf(row, column);
    if (cell !== "" && found.add(directionOf(cell)).has(undefined)) return false;
  }
  return found.size === 2;
}

/** Where only gold in or only gold out has a known heading, the columns that look like the other. */
function otherSides(
  columns: readonly Column[],
  amounts: readonly Column[],
  rows: readonly Row[],
): Column[] {
  const isOneSided = amounts.every(hasRole("in")) !== amounts.every(hasRole("out"));
  if (!isOneSided) return [];
  const still = new Set(rows.filter((row) => amounts.every((each) => isBlank(cellOf(row, each)))));
  return columns.filter(hasRole("other")).filter((column) => {
    const filled = rows.filter((row) => !isBlank(cellOf(row, column)));
    const figures = filled.every((row) => FIGURE.test(cellOf(row, column)));
    // A totals row has both sides.
    const apart = filled.filter((row) => still.has(row)).length;
    return column.heading !== "" && figures && apart > 0 && apart >= filled.length - 1;
  });
}

/** Two columns may share a coin only if one is for gold in and the other for gold out. */
function clashesIn(columns: readonly Column[]): string[] {
  return columns.flatMap((column, at) => {
    const rival = columns
      .slice(0, at)
      .find(
        ({ coin, role }) => coin === column.coin && [role, column.role].sort().join() !== "in,out",
      );
    if (!rival) return [];
    return `columns ${rival.index + 1} and ${column.index + 1}, ${namesOf([rival, column])}, are ambiguous: both could hold the same ${column.coin}. Remove one, or if it is a running balance call it Balance.`;
  });
}

function namesOf(columns: readonly Column[]): string {
  return abridged(
    columns.map(({ heading, index }) => (heading ? quoted(heading) : `column ${index + 1}`)),
  );
}

export function noteLayout(layout: Layout, notes: Notes): void {
  const { amounts, balances, currency, direction, date, texts } = layout;
  const purposes: [(Column | undefined)[], string][] = [
    [[date], "the date"],
    [amounts.filter(hasRole("amount", "coin")), "the amount"],
    [amounts.filter(hasRole("in")), "gold in"],
    [amounts.filter(hasRole("out")), "gold out"],
    [[currency], "the coin"],
    [[direction], "whether gold came in or went out"],
    [balances, "the running balance"],
    [texts, "the memo"],
  ];
  const readings = purposes.flatMap(([candidates, purpose]) => {
    const columns = candidates.filter((column) => column !== undefined);
    return columns.length > 0 ? `${namesOf(columns)} as ${purpose}` : [];
  });
  notes.add(`Read ${readings.join("; ")}.`);
}
