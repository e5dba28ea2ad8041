// Which way the gold went, where words say so and not signs: on each row, or above a section.
import { nameKey } from "../../rules/names.js";
import { mapInSteps, type Steps } from "../../rules/steps.js";
import { isBlank, isNegative, wordsIn } from "../spreadsheet/amounts.js";
import { quoted, type Row } from "../spreadsheet/grid.js";
import { headingWords } from "../spreadsheet/headings.js";
import {
  assign,
  cellOf,
  type Column,
  type ColumnRole,
  columnsWith,
  filledCells,
  type Table,
} from "../spreadsheet/table.js";
import { hintOf, speaksOfMoney } from "./headings.js";

export type Direction = "in" | "out";

/** The roles whose cells add up to a row's amount. */
export const MOVEMENTS: ColumnRole[] = ["AMOUNT", "VALUE", "IN", "OUT"];

/** In, then out. A letter is read by its pair, since D is a debit beside C and a deposit beside W. */
const ABBREVIATIONS = [
  ["c", "d"],
  ["cr", "dr"],
  ["d", "w"],
  ["i", "o"],
];

const SPENDING_NOTE = /^(bought|spent|purchased?|paid(?! by))\b/i;
/** Such a column belongs to a list of expenses as readily as to one of earnings. */
const SPENDING_HEADING =
  /^((paid|spent|bought|purchased|ordered) \w+|payer|payee|vendor|merchant|seller|shop|store|(unit )?price( \w+)?)$/;
/** A column with more different words than this describes its rows. */
const MOST_DIRECTION_WORDS = 3;

export function directionOf(word: string): Direction | undefined {
  const hint = hintOf(word);
  return hint === "in" || hint === "out" ? hint : undefined;
}

/** Reads a DIRECTION column. Undefined for a row whose word is missing or unknown. */
export function directionReader(table: Table, column: Column): (row: Row) => Direction | undefined {
  const outKeys = column.outWords && new Set(column.outWords.map(keyOf));
  const read = (word: string): Direction | undefined =>
    outKeys ? (outKeys.has(keyOf(word)) ? "out" : "in") : directionOf(word);
  const sections = sectionsOf(table, column);
  const isSectioned = [...sections.values()].some((label) => read(label) === "out");
  return (row) => read(isSectioned ? (sections.get(row) ?? "") : cellOf(row, column));
}

function keyOf(word: string): string {
  return nameKey(word) || word.trim();
}

/** The label that each row stands under. A label is alone in its row, and may be above the header. */
function sectionsOf(table: Table, column: Column): Map<Row, string> {
  const [dates] = columnsWith(table, "DATE");
  const sections = new Map<Row, string>();
  let label: string | undefined;
  for (const row of [...table.above.slice(-1), ...table.below]) {
    // A label often stands in the first column, which is the dates'.
    const cell = cellOf(row, column) || (/\d/.test(cellOf(row, dates)) ? "" : cellOf(row, dates));
    if (cell !== "" && hasOneCell(row) && /\p{L}/u.test(cell)) label = cell;
    else if (label !== undefined) sections.set(row, label);
  }
  return sections;
}

function hasOneCell({ cells }: Row): boolean {
  const first = cells.findIndex((cell) => !isBlank(cell));
  return cells.every((cell, at) => at <= first || isBlank(cell));
}

/** The rows that move gold, with no minus sign. None where gold in and gold out have their columns. */
function unsignedRows(table: Table, rows: readonly Row[]): Row[] {
  if (columnsWith(table, "IN").length > 0 && columnsWith(table, "OUT").length > 0) return [];
  const amounts = columnsWith(table, ...MOVEMENTS);
  return rows.filter((row) => {
    const cells = amounts.map((column) => cellOf(row, column));
    return !cells.every(isBlank) && !cells.some(isNegative);
  });
}

/** Takes a column whose every word is a known direction. */
export function* findDirections(table: Table, rows: readonly Row[]): Steps<void> {
  const unsigned = unsignedRows(table, rows);
  const isDirection = (column: Column): boolean => {
    const trial = { ...column, outWords: abbreviatedOut(column, rows) };
    const read = directionReader(table, trial);
    if (!unsigned.every(read) || !unsigned.some((row) => read(row) === "out")) return false;
    column.outWords = trial.outWords;
    return true;
  };
  const chosen = columnsWith(table, "DIRECTION");
  for (const column of chosen) column.outWords ??= abbreviatedOut(column, rows);
  let [column] = chosen;
  for (const each of columnsWith(table, "MEMO", "IGNORED")) {
    yield;
    column ??= !each.isChosen && isDirection(each) ? each : undefined;
  }
  if (!column) return;
  assign([column], "DIRECTION");
  // "Cost" beside Buy and Sell goes both ways.
  if (unsigned.length > 0) assign(columnsWith(table, "IN", "OUT"), "AMOUNT");
}

function abbreviatedOut(column: Column, rows: readonly Row[]): string[] | undefined {
  const cells = new Set(filledCells(rows, column).map(nameKey));
  const shown = [...cells, ...wordsIn(column.heading)];
  const fits = (pair: string[]): boolean =>
    pair.every((word) => shown.includes(word)) && [...cells].every((cell) => pair.includes(cell));
  return ABBREVIATIONS.find(fits)?.slice(1);
}

/** Doubts each column of text that might turn some of the gains into spending. */
export function* doubtDirections(
  table: Table,
  rows: readonly Row[],
  names: readonly string[],
): Steps<void> {
  const unsigned = unsignedRows(table, rows);
  if (unsigned.length === 0 || columnsWith(table, "DIRECTION").length > 0) return;
  const amounts = columnsWith(table, ...MOVEMENTS);
  const showsSpending = amounts.some(
    (column) => column.role === "OUT" || filledCells(rows, column).some(isNegative),
  );
  const texts = columnsWith(table, "MEMO");
  const hasFrom = texts.some(({ heading }) => /^from$/i.test(heading));
  const people = new Set(names.flatMap((name) => [name, ...name.split(" ")]).map(nameKey));
  for (const column of texts) {
    yield;
    const words = unsigned.map((row) => cellOf(row, column));
    const sections = sectionsOf(table, column);
    const labels = [...new Set(unsigned.flatMap((row) => sections.get(row) ?? []))];
    const saysOut = (word: string): boolean => directionOf(word) === "out";
    const hasSpending =
      (yield* mapInSteps(new Set(words), saysOut)).includes(true) ||
      (showsSpending ? labels : labels.flatMap(wordsIn)).some(saysOut);
    const mayBeDirection = showsSpending
      ? amounts.every(({ role }) => role !== "OUT") && hasSpending
      : hasSpending ||
        (hasFrom && /^to$/i.test(column.heading)) ||
        headsSections(labels, unsigned, sections) ||
        sortsRows(
          column,
          words.filter((word) => !people.has(nameKey(word))),
          texts.length === 1,
        );
    if (mayBeDirection) assign([column], { doubt: "may say whether gold came in or went out" });
  }

  if (showsSpending || table.columns.some(({ role }) => role === null)) return;
  const spendingNotes = yield* mapInSteps(unsigned, (row) =>
    texts.map((column) => cellOf(row, column)).find((cell) => SPENDING_NOTE.test(cell)),
  );
  const spending =
    spendingNotes.find(Boolean) ??
    [...texts, ...amounts]
      .map(({ heading }) => heading)
      .find((heading) => SPENDING_HEADING.test(headingWords(heading).join(" ")));
  if (spending) {
    assign(columnsWith(table, "AMOUNT"), {
      doubt: `has no minus sign, though ${quoted(spending)} reads like spending`,
    });
  }
}

/** "Session 1" and "Session 2" are not two ways for gold to go. */
function headsSections(
  labels: readonly string[],
  rows: readonly Row[],
  sections: ReadonlyMap<Row, string>,
): boolean {
  return (
    labels.length > 1 &&
    !labels.some((label) => /\d/.test(label)) &&
    rows.every((row) => sections.has(row))
  );
}

/** Whether a column puts the rows into a few classes, of which one could be the spending. */
function sortsRows({ heading }: Column, words: readonly string[], isOnlyText: boolean): boolean {
  const hint = hintOf(heading);
  const classes = new Set(words.map(keyOf));
  if (speaksOfMoney(hint)) return hint !== "in" && words.some(Boolean);
  if (
    classes.size < 2 ||
    words.every((word) => word === "" || /\d/.test(word) || directionOf(word))
  )
    return false;
  if (hint === "type") return true;
  const repeats = words.length > classes.size;
  return (
    hint === "unknown" &&
    classes.size <= MOST_DIRECTION_WORDS &&
    (repeats || (classes.size === 2 && !isOnlyText))
  );
}
