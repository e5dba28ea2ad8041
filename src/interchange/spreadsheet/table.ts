// A grid whose every column has one role, or a doubt that the GM must settle.
import { Refusal } from "../../engine/errors.js";
import { shortened } from "../notes.js";
import { coinNamed } from "../../rules/coins.js";
import type { Copper, Denomination } from "../../rules/money.js";
import { nameKey } from "../../rules/names.js";
import { problem, UnreadableInput } from "../../rules/problems.js";
import { inWords, listed } from "../../rules/wording.js";
import { type AmountReader, isBlank } from "./amounts.js";
import { type Grid, quoted, refuseFile, type Row } from "./grid.js";

/** Each role, as the API describes it. */
export const COLUMN_ROLES = {
  AMOUNT: "Gold in, or with a minus sign out. Several such columns are added up.",
  IN: "Gold in.",
  OUT: "Gold out.",
  DIRECTION: "Words that say which way the gold went, on each row or above a section of rows.",
  COIN: "The coin of the row's bare numbers.",
  BALANCE: "The purse after the row. It is checked, or with no amounts beside it gives them.",
  DATE: "The event's game date.",
  MEMO: "Text that is kept: a ledger row's memo, or an item's notes.",
  NAME: "What an item is.",
  QUANTITY: "How many. In a ledger it multiplies the amount.",
  VALUE: "The worth of one piece.",
  TOTAL_VALUE: "The worth of the whole row. It is checked against the row's other figures.",
  HOLDER: "The character who has the item.",
  RARITY: "An item's rarity.",
  MATERIAL: "The crafting material that an item is.",
  USES: "The charges or uses that an item has left.",
  DAYS: "The downtime of an Adventurers League log.",
  SECRET: "Whether the row is kept from the players. Anything but a blank or no means yes.",
  IGNORED: "Nothing is taken from it.",
};

export type ColumnRole = keyof typeof COLUMN_ROLES;

/** What the GM says a column holds. */
export interface ColumnChoice {
  number: number;
  role: ColumnRole;
  coin?: Uppercase<Denomination> | null;
  outWords?: string[] | null;
}

export interface Column {
  /** From 1. */
  number: number;
  heading: string;
  /** Null while there is a doubt. */
  role: ColumnRole | null;
  /** Ends a sentence that starts with the column's name. */
  doubt?: string;
  /** That of a bare number. */
  coin: Denomination;
  /** Every other word of a DIRECTION means gold in. Left out, each word must be a known one. */
  outWords?: string[];
  isChosen: boolean;
}

export interface Table extends Grid {
  columns: Column[];
}

export type Verdict = ColumnRole | { doubt: string };

/** Only the chosen columns have a role yet. `roles` are those that this kind of file can have. */
export function tableOf(
  grid: Grid,
  choices: readonly ColumnChoice[],
  roles: readonly ColumnRole[],
  coinOf: (heading: string) => Denomination | undefined,
): Table {
  const count = grid.header.cells.length;
  const problems = choices.flatMap(({ number, role }, at) => {
    if (number < 1 || number > count || choices.findIndex((each) => each.number === number) < at) {
      return problem("spreadsheet.noSuchColumn", { column: number, count }, [
        "columns",
        at,
        "number",
      ]);
    }
    const params = { role: inWords(role), roles: listed(roles.map(inWords), "or") };
    return roles.includes(role)
      ? []
      : problem("spreadsheet.wrongRole", params, ["columns", at, "role"]);
  });
  if (problems.length > 0) throw new Refusal(problems.slice(0, count));

  const columns = grid.header.cells.map((heading, index): Column => {
    const choice = choices.find(({ number }) => number === index + 1);
    return {
      number: index + 1,
      heading,
      role: choice?.role ?? null,
      coin: coinNamed(choice?.coin?.toLowerCase() ?? "") ?? coinOf(heading) ?? "gp",
      outWords: choice?.outWords ?? undefined,
      isChosen: choice !== undefined,
    };
  });
  return { ...grid, columns };
}

/** The GM's choice stands, whatever the verdict. */
export function assign(columns: readonly Column[], verdict: Verdict): void {
  for (const column of columns.filter(({ isChosen }) => !isChosen)) {
    column.role = typeof verdict === "string" ? verdict : null;
    column.doubt = typeof verdict === "string" ? undefined : verdict.doubt;
  }
}

export function requireRoles({ header, columns }: Table): void {
  const faults = columns
    .filter(({ role }) => role === null)
    .map((column) => ({
      row: header.number,
      column: column.number,
      detail: `${nameOf(column)} ${column.doubt ?? "is unclear"}. Say what it holds.`,
    }));
  if (faults.length > 0) refuseFile("ledger.unclearColumns", ...faults);
}

export function columnsWith({ columns }: Table, ...roles: ColumnRole[]): Column[] {
  return columns.filter(({ role }) => role !== null && roles.includes(role));
}

export function cellOf({ cells }: Row, column: Column | undefined): string {
  return (column && cells[column.number - 1]) ?? "";
}

/** A column's cells, without the blank ones. */
export function filledCells(rows: readonly Row[], column: Column): string[] {
  return rows.map((row) => cellOf(row, column)).filter((cell) => !isBlank(cell));
}

export function nameOf({ number, heading }: Column): string {
  return heading === "" ? `column ${number}` : `column ${number}, ${quoted(heading)},`;
}

/** The sum of some of a row's cells, or null if all are blank. `coin` overrides the columns' own. */
export function sumOfCells(
  row: Row,
  columns: readonly Column[],
  read: AmountReader,
  coin?: Denomination,
): Copper | null {
  let sum: number | null = null;
  for (const column of columns.filter((each) => !isBlank(cellOf(row, each)))) {
    try {
      sum = (sum ?? 0) + read(cellOf(row, column), coin ?? column.coin);
    } catch (error) {
      if (!(error instanceof UnreadableInput)) throw error;
      throw new UnreadableInput(`under ${headingOf(column)}, ${error.message}`);
    }
  }
  return sum as Copper | null;
}

export function headingOf({ number, heading }: Column): string {
  return heading === "" ? `column ${number}` : quoted(heading);
}

/** Notes come first as they are, and other cells after their headings. */
export function textOf(row: Row, notes: readonly Column[], others: readonly Column[]): string {
  const labelled = (column: Column): string => {
    const cell = cellOf(row, column);
    return cell && column.heading ? `${shortened(column.heading)}: ${cell}` : cell;
  };
  return [...notes.map((column) => cellOf(row, column)), ...others.map(labelled)]
    .filter(Boolean)
    .join(" · ");
}

export function isSecret(row: Row, secrets: readonly Column[]): boolean {
  return secrets.some((column) => !/^(|-|0|no?|false)$/i.test(cellOf(row, column)));
}

export function columnUnder({ columns }: Table, heading: string): Column | undefined {
  return columns.find((column) => nameKey(column.heading) === nameKey(heading));
}

/** For a file that a known program wrote. Its other columns are ignored. */
export function assignByHeading(table: Table, roles: Record<string, ColumnRole>): void {
  assign(table.columns, "IGNORED");
  for (const [heading, role] of Object.entries(roles)) {
    const column = columnUnder(table, heading);
    if (column) assign([column], role);
  }
}
