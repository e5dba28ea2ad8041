// A ledger's rows as figures and text, by the roles of its columns.
import type { Steps } from "../../rules/steps.js";
import type { Notes } from "../notes.js";
import { MAX_AMOUNT } from "../../rules/coins.js";
import { type Copper, copper, formatMoney, negated } from "../../rules/money.js";
import { UnreadableInput } from "../../rules/problems.js";
import { coinOfRow, quantityOfRow, readerOfAmounts, readGameDates } from "../spreadsheet/cells.js";
import { quoted, readEach, type Row } from "../spreadsheet/grid.js";
import { cellOf, columnsWith, headingOf, sumOfCells, type Table } from "../spreadsheet/table.js";
import { directionReader, MOVEMENTS } from "./directions.js";
import { isSummaryLabel, labelOf } from "./labels.js";

export interface Entry extends Row {
  gameDate: string;
  /** Negative for gold out. */
  amount: Copper;
  /** Each is null where its cells are blank. */
  balance: Copper | null;
  total: Copper | null;
}

export function* readEntries(table: Table, rows: readonly Row[], notes?: Notes): Steps<Entry[]> {
  const gains = columnsWith(table, "AMOUNT", "VALUE", "IN");
  const [costs, balances, totals] = [
    columnsWith(table, "OUT"),
    columnsWith(table, "BALANCE"),
    columnsWith(table, "TOTAL_VALUE"),
  ];
  const [coins] = columnsWith(table, "COIN");
  const [quantities] = columnsWith(table, "QUANTITY");
  const [directions] = columnsWith(table, "DIRECTION");
  const read = readerOfAmounts(
    table,
    columnsWith(table, ...MOVEMENTS, "BALANCE", "TOTAL_VALUE"),
    notes,
  );
  const directionOf = directions && directionReader(table, directions);
  const asSpending = spendingReader();

  function amountOf(row: Row): Copper {
    const coin = coinOfRow(row, coins);
    const gain = sumOfCells(row, gains, read, coin) ?? copper(0);
    const cost = sumOfCells(row, costs, read, coin) ?? copper(0);
    // A sum has no direction or quantity of its own.
    if (isSummaryLabel(labelOf(row))) return copper(gain - Math.abs(cost));
    const directed = directionOf && gain !== 0 ? inDirection(row, gain) : gain;
    const amount = (directed + asSpending(row, cost)) * (quantityOfRow(row, quantities) ?? 1);
    if (Math.abs(amount) <= MAX_AMOUNT) return copper(amount);
    throw new UnreadableInput(
      `its coins come to more than the limit of ${formatMoney(MAX_AMOUNT)}.`,
    );
  }

  function inDirection(row: Row, amount: Copper): Copper {
    const direction = directionOf?.(row);
    if (direction === "out") return asSpending(row, amount);
    if (direction === "in" ? amount > 0 : amount < 0) return amount;
    const word = `${quoted(cellOf(row, directions))} under ${directions ? headingOf(directions) : "no heading"}`;
    throw new UnreadableInput(
      direction
        ? `${formatMoney(amount)} has a minus sign, but its row is marked as gold in.`
        : `${word} doesn't say whether gold came in or went out. Write In or Out, or say which words mean gold out.`,
    );
  }

  const figures = yield* readEach(rows, (row) => {
    const [amount, total] = [amountOf(row), sumOfCells(row, totals, read)];
    if (
      total !== null &&
      total !== amount &&
      total !== -Math.min(amount, 0) &&
      !isSummaryLabel(labelOf(row))
    ) {
      throw new UnreadableInput(
        `its total is given as ${formatMoney(total)}, but its figures come to ${formatMoney(amount)}.`,
      );
    }
    return { ...row, amount, total, balance: sumOfCells(row, balances, read) };
  });
  const dates = readGameDates(table, rows, notes);
  return figures.map((entry, at) => ({ ...entry, gameDate: dates[at] ?? "" }));
}

/** Gold out may be written with a minus sign or without, but one way throughout. */
function spendingReader(): (row: Row, written: Copper) => Copper {
  let first: { number: number; hasSign: boolean } | undefined;
  return ({ number }, written) => {
    if (written === 0) return written;
    first ??= { number, hasSign: written < 0 };
    if (first.hasSign === written < 0) return first.hasSign ? written : negated(written);
    throw new UnreadableInput(
      `${formatMoney(written)} out is ambiguous, as row ${first.number} has the other sign. Give all spending one sign, and enter a refund as gold in.`,
    );
  };
}
