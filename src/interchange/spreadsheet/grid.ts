// A CSV file as a spreadsheet shows it: numbered rows of tidy cells.
import { CsvError, parse } from "csv-parse/sync";
import { Refusal } from "../../engine/errors.js";
import { withFewMarks } from "../../rules/names.js";
import { type ParamsOf, problem, type Reason, UnreadableInput } from "../../rules/problems.js";
import { mapInSteps, type Steps } from "../../rules/steps.js";
import { type Notes, shortened } from "../notes.js";

export const MAX_ROWS = 20_000;

const DELIMITERS = [",", ";", "\t"];
const MAX_CHARACTERS = 4_000_000;
const MAX_CELLS = 1_000_000;
const MAX_COLUMNS = 200;
const ROWS_PER_STEP = 100;
const MOST_FAULTS = 10;
const LONGEST_QUOTATION = 60;

/** How far down the header may be. */
const TOP = { rows: 100, characters: 50_000 };

export interface Row {
  /** From 1, as in the spreadsheet's margin. A cell may span lines. */
  number: number;
  cells: string[];
  /** The GM says that it is no total, whatever it looks like. */
  isEntry?: boolean;
}

export interface Grid {
  delimiter: string;
  header: Row;
  /** Empty rows and repeats of the header are in neither. */
  above: Row[];
  below: Row[];
}

export function refuseFile<Of extends Reason>(reason: Of, ...faults: ParamsOf<Of>[]): never {
  const firstFew = faults.slice(0, MOST_FAULTS);
  throw new Refusal(firstFew.map((params) => problem(reason, params, ["csv"])));
}

/** A cell inside a message. */
export function quoted(cell: string): string {
  return `"${shortened(cell.replace(/\s+/g, " "), LONGEST_QUOTATION)}"`;
}

/**
 * The header is the first row that `rate` rates highest, with whichever delimiter makes it so. A
 * file in which it rates none above 0 gets a row 0 of blank headings.
 */
export function* readGrid(csv: string, rate: (cells: string[]) => number): Steps<Grid> {
  if (csv.length > MAX_CHARACTERS) refuseSize(MAX_CHARACTERS, "characters");
  const top = csv.slice(0, TOP.characters);
  const candidates = [];
  for (const delimiter of DELIMITERS) {
    const rows = yield* parseRows(top, delimiter, { to: TOP.rows, skip_records_with_error: true });
    const rated = yield* mapInSteps(rows, (row) => ({ delimiter, row, rating: rate(row.cells) }));
    candidates.push(...rated);
  }
  const [best] = candidates.sort(
    (a, b) => b.rating - a.rating || (a.rating > 0 ? 0 : widthOf(b.row) - widthOf(a.row)),
  );
  const { delimiter = ",", row = { number: 0, cells: [] }, rating = 0 } = best ?? {};
  const header = rating > 0 ? row : { number: 0, cells: row.cells.map(() => "") };

  if (widthOf(header) > MAX_COLUMNS) refuseSize(MAX_COLUMNS, "columns");
  if (countOf(delimiter, csv) >= MAX_CELLS) refuseSize(MAX_CELLS, "cells");
  const rows = yield* parseRows(csv, delimiter, { to: MAX_ROWS + header.number + 1 });
  if (rows.length - header.number > MAX_ROWS) refuseSize(MAX_ROWS, "rows");
  const filled = rows.filter(({ cells }) => cells.some((cell) => cell !== ""));
  if (filled.length === 0) refuseFile("file.empty", { advice: "" });
  const isHeader = ({ cells }: Row): boolean =>
    header.cells.every((heading, at) => heading.toLowerCase() === (cells[at] ?? "").toLowerCase());
  return {
    delimiter,
    header,
    above: filled.filter(({ number }) => number < header.number),
    below: filled.filter((each) => each.number > header.number && !isHeader(each)),
  };
}

function countOf(character: string, text: string): number {
  let count = 0;
  for (let at = -1; (at = text.indexOf(character, at + 1)) >= 0;) count++;
  return count;
}

function widthOf({ cells }: Row): number {
  return cells.length;
}

function refuseSize(max: number, what: string): never {
  refuseFile("file.tooLarge", { max, unit: what, advice: "Import it in parts." });
}

/** A parse can't be paused, so each takes a few rows from where the last one ended. */
function* parseRows(
  csv: string,
  delimiter: string,
  { to, ...options }: { to: number; skip_records_with_error?: boolean },
): Steps<Row[]> {
  const bytes = Buffer.from(csv);
  const rows: Row[] = [];
  for (let start = 0, hasMore = true; hasMore && rows.length < to;) {
    const [from, wanted] = [start, Math.min(rows.length + ROWS_PER_STEP, to)];
    try {
      parse(bytes.subarray(from), {
        ...options,
        to: wanted - rows.length,
        delimiter,
        record_delimiter: ["\r\n", "\n", "\r"],
        bom: from === 0,
        ltrim: true,
        relax_column_count: true,
        relax_quotes: true,
        on_record(cells, read) {
          rows.push({ number: rows.length + 1, cells: cells.map(tidy) });
          start = from + read.bytes;
          return cells;
        },
      });
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      refuseFile("ledger.strayQuote", { row: rows.length + 1 });
    }
    hasMore = rows.length === wanted;
    yield;
  }
  return rows;
}

/** An apostrophe in front is how a cell is kept from being a formula. */
function tidy(cell: string): string {
  if (cell === "") return cell;
  const text = cell
    .replace(/\r\n?/g, "\n")
    .replace(/(?![\t\n])[\p{Cc}\p{Cs}\u200B\uFEFF]/gu, "")
    .trim()
    .replace(/^'(?=[=+\-@])/, "");
  return withFewMarks(text).normalize();
}

/** A comma in an unquoted amount or note moves every cell after it. */
export function checkWidths({ header, below }: Grid): void {
  const faults = below
    .filter(({ cells }) => cells.slice(header.cells.length).some((cell) => cell !== ""))
    .map(({ number }) => ({ row: number, headerRow: header.number }));
  if (faults.length > 0) refuseFile("ledger.rowTooWide", ...faults);
}

/** Reads every row, and then refuses with the faults of the first few that can't be read. */
export function* readEach<Each extends { number: number }, Value>(
  rows: readonly Each[],
  read: (row: Each) => Value,
): Steps<Value[]> {
  const values: Value[] = [];
  const faults = [];
  for (const row of rows) {
    try {
      values.push(read(row));
    } catch (error) {
      if (!(error instanceof UnreadableInput)) throw error;
      if (faults.push({ row: row.number, detail: error.message }) === MOST_FAULTS) break;
    }
    yield;
  }
  return faults.length > 0 ? refuseFile("ledger.unreadableRow", ...faults) : values;
}

export function noteRows(
  notes: Notes,
  rows: readonly { number: number }[],
  sentence: (rows: string) => string,
): void {
  notes.about(
    rows.map(({ number }) => String(number)),
    (numbers) => sentence(`${rows.length === 1 ? "row" : "rows"} ${numbers}`),
  );
}
