// Follows a ledger's running balance, which also tells its order and what it opens with.
import { type Copper, copper } from "../../rules/money.js";
import type { ParamsOf } from "../../rules/problems.js";
import { isRealDate } from "../spreadsheet/dates.js";
import type { Entry } from "./entries.js";

export interface Followed {
  /** Oldest first. */
  entries: readonly Entry[];
  /** The purse before the first of them. */
  opening: Copper;
  faults: ParamsOf<"ledger.wrongBalance">[];
}

/** Takes the order in which the balances fit best. `opening` is null unless the file states it. */
export function followBalances(entries: readonly Entry[], opening: Copper | null): Followed {
  const [down, up] = [follow(entries, opening), follow(entries.toReversed(), opening)];
  const [likely, other] = orderOfDates(entries) === "falling" ? [up, down] : [down, up];
  return other.faults.length < likely.faults.length ? other : likely;
}

/** After a wrong balance, the rows may go on from it or from the right one. Neither is a new fault. */
function follow(entries: readonly Entry[], stated: Copper | null): Followed {
  const faults = [];
  let opening: number | null = stated;
  let [sum, lastOffset] = [0, 0];
  for (const { number, amount, balance } of entries) {
    sum += amount;
    if (balance === null) continue;
    const offset = balance - sum;
    opening ??= Math.max(offset, 0);
    if (offset !== opening && (faults.length === 0 || offset !== lastOffset)) {
      faults.push({ row: number, statedCp: balance, sumCp: opening + sum });
    }
    lastOffset = offset;
  }
  return { entries, opening: copper(opening ?? 0), faults };
}

/** For a sheet of balances alone: each amount is the step from the balance before. */
export function stepsBetweenBalances(entries: readonly Entry[], opening: Copper | null): Entry[] {
  const isFalling = orderOfDates(entries) === "falling";
  let last = opening;
  const steps = (isFalling ? entries.toReversed() : entries).map((entry) => {
    const amount = entry.balance === null || last === null ? 0 : entry.balance - last;
    last = entry.balance ?? last;
    return { ...entry, amount: copper(amount) };
  });
  return isFalling ? steps.reverse() : steps;
}

/** Undefined unless real dates or numbered sessions show it. */
export function orderOfDates(entries: readonly Entry[]): "rising" | "falling" | undefined {
  const written = entries.map(({ gameDate }) => gameDate);
  const counted = written.flatMap(
    (date) => /^(?:Session|Day) (\d+)$/i.exec(date)?.[1]?.padStart(9) ?? [],
  );
  const dates = written.some(isRealDate) ? written.filter(isRealDate) : counted;
  if (dates[0] === dates.at(-1)) return undefined;
  if (dates.every((date, at) => date >= (dates[at - 1] ?? date))) return "rising";
  return dates.every((date, at) => date <= (dates[at - 1] ?? date)) ? "falling" : undefined;
}
