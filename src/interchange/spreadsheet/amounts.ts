// Signed amounts, as spreadsheets format them and people type them.
import { coinNamed, parseCoins } from "../../rules/coins.js";
import { copper, type Copper, type Denomination, negated, sumCopper } from "../../rules/money.js";
import type { Notes } from "../notes.js";
import { quoted } from "./grid.js";

/** Accounting formats show zero as a dash. */
const NOTHING = /^([-−–—]*|n\/a)$/i;
const NEGATIVE = /^(?:[-−–—]\s*(.+)|\((.+)\)|(.+)[-−])$/s;
/** The place before the second sign of "-2 gp + 5 sp". */
const NEXT_SIGN = /(?<=\p{L}\.?),? ?(?=[-−–+] ?\d)/u;
const COIN_FIRST = /^([pgesc]p) ?([^\p{L}]+)$/iu;

/** A formula's noise, such as 12.300000000000001, or a number with an exponent. */
const COMPUTED = /^-?\d+([.,]\d{9,}|([.,]\d+)?e[+-]?\d+)$/i;
const THOUSANDS_POINTS = /(?<![\d.,])[1-9]\d{0,2}(\.\d{3})+(?![\d.])/g;
const SHOWS_DECIMAL_COMMA = /\d,\d{1,2}(?![\d,])|\d\.\d{3}\.\d{3}/;
const SHOWS_DECIMAL_POINT = /\d\.(\d{1,2}|\d{4,})(?![\d.])|\d,\d{3}(?!\d{6})/;
/** Rules out a format with three decimals. */
const UNGROUPED = /^\D*\d{1,3}\D*$/;

const LONGEST_FIGURE = 100;
/** The words that an amount may have beside its coins. */
const FIGURE_WORD = /^(k|kg?p|thousand|million|and|pieces?|pcs?|coins?)$/;

/** `coin` is that of a bare number. Throws `UnreadableInput` with the cause. */
export type AmountReader = (cell: string, coin?: Denomination) => Copper;

export function isBlank(cell: string): boolean {
  return NOTHING.test(cell);
}

/** Whether a cell looks like an amount. It may still be one that can't be read. */
export function isFigure(cell: string): boolean {
  return (
    cell.length <= LONGEST_FIGURE &&
    /[\d¼-¾]/.test(cell) &&
    !/\d:\d|\d[-/]\d+[-/]\d/.test(cell) &&
    wordsIn(cell).every((word) => coinNamed(word) !== undefined || FIGURE_WORD.test(word))
  );
}

/** "5 gp" is gold wherever it stands, while "5" may be anything. */
export function namesCoin(cell: string): boolean {
  // The E of 1.2E+03 is no electrum.
  return isFigure(cell) && wordsIn(cell).some((word) => word !== "e" && coinNamed(word));
}

export function isNegative(cell: string): boolean {
  return isFigure(cell) && NEGATIVE.test(cell.replace(COIN_FIRST, "$2 $1").trim());
}

export function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/\p{L}+/gu) ?? [];
}

/**
 * 1.200 alone is ambiguous, but not in a file whose other amounts have decimal commas. A spreadsheet
 * with those also saves with semicolons, which tells where the amounts are all whole.
 */
export function amountReaderFor(
  cells: readonly string[],
  delimiter: string,
  notes?: Notes,
): AmountReader {
  const shows = (pattern: RegExp): boolean => cells.some((cell) => pattern.test(cell));
  const hasDecimalCommas = shows(SHOWS_DECIMAL_COMMA) || (delimiter === ";" && shows(UNGROUPED));
  if (!hasDecimalCommas || shows(SHOWS_DECIMAL_POINT)) return readAmount;
  const grouped = cells.find((cell) => cell.search(THOUSANDS_POINTS) >= 0);
  if (grouped) notes?.add(`A point marks the thousands, as in ${quoted(grouped)}.`);
  return (cell, coin) =>
    readAmount(
      cell.replace(THOUSANDS_POINTS, (figure) => figure.replaceAll(".", "")),
      coin,
    );
}

function readAmount(cell: string, coin: Denomination = "gp"): Copper {
  if (isBlank(cell)) return copper(0);
  const terms = cell.length > LONGEST_FIGURE || cell.startsWith("(") ? [] : cell.split(NEXT_SIGN);
  if (terms.length > 1 && terms.every(namesCoin))
    return sumCopper(terms.map((term) => readAmount(term)));
  const text = cell.replace(COIN_FIRST, "$2 $1").trim();
  const size = NEGATIVE.exec(text)?.slice(1).find(Boolean);
  return size === undefined ? readSize(text, coin) : negated(readSize(size, coin));
}

export function withoutNoise(figure: string): string {
  return COMPUTED.test(figure)
    ? String(Number(Number(figure.replace(",", ".")).toFixed(8)))
    : figure;
}

function readSize(text: string, coin: Denomination): Copper {
  const figure = withoutNoise(text);
  const isBare = !/\p{L}/u.test(figure.replace(/k$/i, ""));
  return parseCoins(isBare && coin !== "gp" ? `${figure} ${coin}` : figure);
}
