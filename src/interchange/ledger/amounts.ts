// Signed amounts, as spreadsheets format them and people type them.
import { parseCoins } from "../../rules/coins.js";
import { type Copper, copper, type Denomination, negated } from "../../rules/money.js";

/** Accounting formats show zero as a dash. */
const NOTHING = /^([-−–—]*|n\/a)$/i;
const NEGATIVE = /^(?:[-−–—]\s*(.+)|\((.+)\)|(.+)[-−])$/s;
const COIN_FIRST = /^([pgesc]p) ?([^\p{L}]+)$/iu;

/** A formula's noise, such as 12.300000000000001, or a number with an exponent. */
const COMPUTED = /^\d+([.,]\d{9,}|([.,]\d+)?e[+-]?\d+)$/i;
const THOUSANDS_POINTS = /(?<![\d.,])[1-9]\d{0,2}(\.\d{3})+(?![\d.])/g;
const SHOWS_DECIMAL_COMMA = /\d,\d{1,2}(?![\d,])|\d\.\d{3}\.\d{3}/;
const SHOWS_DECIMAL_POINT = /\d\.\d{1,2}(?![\d.])|\d,\d{3}/;

/** `coin` is that of a bare number. Throws `UnreadableInput` with the cause. */
export type AmountReader = (cell: string, coin?: Denomination) => Copper;

export function isBlank(cell: string): boolean {
  return NOTHING.test(cell);
}

/** 1.200 alone is ambiguous, but not in a file whose other amounts have decimal commas. */
export function amountReaderFor(cells: readonly string[]): AmountReader {
  const hasThousandsPoints =
    cells.some((cell) => SHOWS_DECIMAL_COMMA.test(cell)) &&
    !cells.some((cell) => SHOWS_DECIMAL_POINT.test(cell));
  if (!hasThousandsPoints) return readAmount;
  return (cell, coin) =>
    readAmount(
      cell.replace(THOUSANDS_POINTS, (figure) => figure.replaceAll(".", "")),
      coin,
    );
}

function readAmount(cell: string, coin: Denomination = "gp"): Copper {
  if (isBlank(cell)) return copper(0);
  const text = cell.replace(COIN_FIRST, "$2 $1").trim();
  const size = NEGATIVE.exec(text)?.slice(1).find(Boolean);
  return size === undefined ? readSize(text, coin) : negated(readSize(size, coin));
}

function readSize(text: string, coin: Denomination): Copper {
  const figure = COMPUTED.test(text)
    ? String(Number(Number(text.replace(",", ".")).toFixed(8)))
    : text;
  const isBare = !/\p{L}/u.test(figure.replace(/k$/i, ""));
  return parseCoins(isBare && coin !== "gp" ? `${figure} ${coin}` : figure);
}
