// A ledger's rows as figures and text, without its totals and repeated headers.
import { coinNamed, MAX_AMOUNT } from "../../rules/coins.js";
import { copper, type Copper, formatMoney, negated, sumCopper } from "../../rules/money.js";
import { UnreadableInput } from "../../rules/problems.js";
import type { Notes } from "../notes.js";
import { type AmountReader, amountReaderFor, isBlank } from "./amounts.js";
import { readDates } from "./dates.js";
import { noteRows, quoted, readEach, type Row } from "./grid.js";
import { type Column, directionOf, hasRole } from "./headings.js";
import { cellOf, type Layout } from "./layout.js";
import { isTotalRow, sumsAmong } from "./total-rows.js";

export interface Line {
  number: number;
  gameDate: string;
  memo: string;
  amount: Copper;
  /** 1 where the row gives none. */
  quantity: number;
  /** Null where the cells are blank. */
  balance: Copper | null;
  /** One for each of the layout's totals. */
  totals: (Copper | null)[];
}

export function readLines(
  rows: readonly Row[],
  layout: Layout,
  delimiter: string,
  notes: Notes,
): Line[] {
  const totalRows = new Set(rows.filter(isTotalRow));
  const entries = rows.filter((row) => !totalRows.has(row));
  const read = readFigures(entries, layout, delimiter, notes);
  const sums = sumsAmong(read, entries);
  const totals = [...totalRows, ...sums].sort((a, b) => a.number - b.number);
  noteRows(notes, totals, (which) => `Left out as totals: ${which}.`);
  const lines = read.filter((line) => !sums.has(line));
  return layout.quantity ? timesQuantity(lines, layout.quantity, notes) : lines;
}

/** An amount is the price of one only where the rows' totals show it. */
function timesQuantity(lines: Line[], { heading }: Column, notes: Notes): Line[] {
  const several = lines.filter(({ quantity, amount }) => quantity > 1 && amount !== 0);
  if (several.length === 0) return lines;
  const isEach = several.every(({ amount, quantity, totals }) =>
    totals.some((total) => total !== null && Math.abs(total) === Math.abs(amount * quantity)),
  );
  notes.add(
    isEach
      ? `Multiplied each amount by its ${quoted(heading)}, as the totals do.`
      : `Each amount is taken as its whole row's, and not multiplied by ${quoted(heading)}.`,
  );
  if (!isEach) return lines;
  return lines.map((line) => ({ ...line, amount: copper(line.amount * line.quantity) }));
}

function readFigures(
  rows: readonly Row[],
  layout: Layout,
  delimiter: string,
  notes: Notes,
): Line[] {
  const { amounts, balances, totals, date } = layout;
  const read = amountReaderFor(
    rows.flatMap((row) => [...amounts, ...balances, ...totals].map((each) => cellOf(row, each))),
    delimiter,
    notes,
  );
  const readMovement = movementReader(layout, read);
  const sumOf = (row: Row, columns: Column[]): Copper | null =>
    columns.every((column) => isBlank(cellOf(row, column)))
      ? null
      : sumCopper(columns.map((column) => readCell(row, column, read)));

  const lines = readEach(rows, (row) => ({
    number: row.number,
    memo: memoOf(row, layout),
    amount: readMovement(row),
    quantity: Number(/^[1-9]\d{0,5}$/.exec(cellOf(row, layout.quantity))?.[0] ?? 1),
    balance: sumOf(row, balances),
    totals: totals.map((column) => sumOf(row, [column])),
  }));
  const cells = rows.map((row) => cellOf(row, date));
  const isCounted = date?.role === "session" || /^day$/i.test(date?.heading ?? "");
  const unit = date?.role === "session" ? "Session" : "Day";
  const dates = readDates(
    cells.map((cell) => (isCounted && /^\d+$/.test(cell) ? `${unit} ${cell}` : cell)),
    notes,
  );
  return lines.map((line, at) => ({ ...line, gameDate: dates[at] ?? "" }));
}

function readCell(row: Row, column: Column, read: AmountReader, coin = column.coin): Copper {
  try {
    return read(cellOf(row, column), coin);
  } catch (error) {
    if (!(error instanceof UnreadableInput)) throw error;
    throw new UnreadableInput(`under ${quoted(column.heading)}, ${error.message}`);
  }
}

/** Gold out may be written with a minus sign or without, but one way throughout. */
function movementReader(layout: Layout, read: AmountReader): (row: Row) => Copper {
  let firstOut: { number: number; isNegative: boolean } | undefined;

  function readPart(row: Row, column: Column): Copper {
    const amount = readCell(row, column, read, coinOf(row, layout));
    if (column.role !== "out" || amount === 0) return amount;
    firstOut ??= { number: row.number, isNegative: amount < 0 };
    if (firstOut.isNegative === amount < 0) return firstOut.isNegative ? amount : negated(amount);
    throw new UnreadableInput(
      `${formatMoney(amount)} under ${quoted(column.heading)} is ambiguous, as row ${firstOut.number} has the other sign. Give all spending one sign, and put a refund under gold in.`,
    );
  }

  return (row) => {
    const amount = sumCopper(layout.amounts.map((column) => readPart(row, column)));
    if (Math.abs(amount) > MAX_AMOUNT) {
      throw new UnreadableInput(
        `its coins come to more than the limit of ${formatMoney(MAX_AMOUNT)}.`,
      );
    }
    if (!layout.direction || amount === 0) return amount;
    const word = cellOf(row, layout.direction);
    const direction = directionOf(word);
    if (direction) return direction === "out" ? negated(amount) : amount;
    throw new UnreadableInput(
      `${quoted(word)} under ${quoted(layout.direction.heading)} doesn't say whether gold came in or went out. Write In or Out, or give spending a minus sign.`,
    );
  };
}

function coinOf(row: Row, { currency }: Layout): Column["coin"] | undefined {
  const word = cellOf(row, currency);
  const coin = coinNamed(word.toLowerCase());
  if (coin || isBlank(word)) return coin;
  throw new UnreadableInput(`${quoted(word)} is no coin. Write pp, gp, ep, sp or cp.`);
}

/** Notes come first as they are, and other cells after their headings. */
function memoOf(row: Row, { texts }: Layout): string {
  const filled = texts.filter((column) => cellOf(row, column) !== "");
  const isNote = (column: Column): boolean => hasRole("note")(column) || column.heading === "";
  return [
    ...filled.filter(isNote).map((column) => cellOf(row, column)),
    ...filled
      .filter((column) => !isNote(column))
      .map((column) => `${column.heading}: ${cellOf(row, column)}`),
  ].join(" · ");
}
