// Checks a ledger's own arithmetic, which also tells its order and what it opens with.
import { copper, type Copper, sumCopper } from "../../rules/money.js";
import type { ParamsOf } from "../../rules/problems.js";
import type { Notes } from "../notes.js";
import { isRealDate } from "./dates.js";
import { quoted, refuseLedger } from "./grid.js";
import type { Layout } from "./layout.js";
import type { Line } from "./lines.js";

export interface CheckedLines {
  /** Oldest first. */
  lines: Line[];
  /** The balance before the first of them, where the file shows one. */
  opening: Copper;
}

type BalanceOf = (line: Line) => Copper | null;

export function checkLines(lines: Line[], layout: Layout, notes: Notes): CheckedLines {
  const running: { balanceOf: BalanceOf; doubt: string }[] = [];
  const stated: BalanceOf = ({ balance }) => balance;
  if (layout.balances.length > 0 && !isGrandTotal(lines, stated)) {
    running.push({ balanceOf: stated, doubt: "" });
  }
  for (const [at, { heading }] of layout.totals.entries()) {
    const totalOf: BalanceOf = ({ totals }) => totals[at] ?? null;
    if (isGrandTotal(lines, totalOf)) {
      notes.add(`Checked ${quoted(heading)} as the total of all rows.`);
      continue;
    }
    const isOwn = lines.every(
      (line) => Math.abs(totalOf(line) ?? line.amount) === Math.abs(line.amount),
    );
    notes.add(`Checked ${quoted(heading)} as ${isOwn ? "each row's total" : "a running balance"}.`);
    const doubt = ` ${quoted(heading)} is ambiguous: it is neither each row's total nor a running balance.`;
    if (!isOwn) running.push({ balanceOf: totalOf, doubt });
  }

  const reversed = lines.toReversed();
  const orders = isNewestFirst(lines) ? [reversed, lines] : [lines, reversed];
  const tries = orders.map((order) => {
    const checks = running.map(({ balanceOf, doubt }) => follow(order, balanceOf, doubt));
    return { order, opening: checks[0]?.opening, faults: checks.flatMap(({ faults }) => faults) };
  });
  const best = tries.reduce((a, b) => (b.faults.length < a.faults.length ? b : a));
  if (best.faults.length > 0) refuseLedger("ledger.wrongBalance", ...best.faults);
  if (best.order === reversed) notes.add("The newest row is first, so the rows were read upwards.");
  return { lines: best.order, opening: best.opening ?? copper(0) };
}

/** One cell at the top that sums the whole table is no balance after the first row. */
function isGrandTotal(lines: readonly Line[], totalOf: BalanceOf): boolean {
  const [first, ...rest] = lines.map(totalOf);
  const sum = sumCopper(lines.map(({ amount }) => amount));
  return rest.length > 0 && first === sum && rest.every((total) => total === null);
}

function isNewestFirst(lines: readonly Line[]): boolean {
  const written = lines.map(({ gameDate }) => gameDate);
  const sessions = written.flatMap((date) => /^Session (\d+)$/i.exec(date)?.[1]?.padStart(9) ?? []);
  const dates = written.some(isRealDate) ? written.filter(isRealDate) : sessions;
  return dates[0] !== dates.at(-1) && dates.every((date, at) => date <= (dates[at - 1] ?? date));
}

/** After a wrong balance, the rows may go on from it or from the right one. Neither is a new fault. */
function follow(
  lines: readonly Line[],
  balanceOf: BalanceOf,
  doubt: string,
): { opening: Copper; faults: ParamsOf<"ledger.wrongBalance">[] } {
  const faults = [];
  let sum = 0;
  let opening: number | undefined;
  let lastOffset = 0;
  for (const line of lines) {
    sum += line.amount;
    const stated = balanceOf(line);
    if (stated === null) continue;
    const offset = stated - sum;
    opening ??= Math.max(offset, 0);
    if (offset !== opening && (faults.length === 0 || offset !== lastOffset)) {
      faults.push({ row: line.number, statedCp: stated, sumCp: opening + sum, doubt });
    }
    lastOffset = offset;
  }
  return { opening: copper(opening ?? 0), faults };
}
