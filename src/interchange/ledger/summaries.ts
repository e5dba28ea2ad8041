// The rows that only add up others, and would count their gold twice. Each is checked, since a sum
// that doesn't fit means that the rows were misread, or that it is an entry after all.
import { type Copper, copper, negated } from "../../rules/money.js";
import { mapInSteps, type Steps } from "../../rules/steps.js";
import { isFigure } from "../spreadsheet/amounts.js";
import { refuseFile } from "../spreadsheet/grid.js";
import type { Entry } from "./entries.js";
import { isNote, isSummaryLabel, labelOf, readsLikeShare, readsLikeSum } from "./labels.js";

/** The sums of some entries, as a summary may give them. */
export class Tally {
  count = 0;
  private gained = 0;
  private spent = 0;

  constructor(private readonly opening = 0) {}

  add(amount: number): this {
    this.count++;
    if (amount > 0) this.gained += amount;
    else this.spent -= amount;
    return this;
  }

  get balance(): Copper {
    return copper(this.opening + this.gained - this.spent);
  }

  /** Spreadsheets also sum a column of sizes, whichever way each went. */
  has(figure: number | null): boolean {
    const { balance, gained, spent } = this;
    return (
      figure !== null &&
      [balance, gained - spent, gained, spent, -spent, gained + spent].includes(figure)
    );
  }
}

export function tallyOf(entries: readonly Entry[], opening: Copper): Tally {
  return entries.reduce((tally, { amount }) => tally.add(amount), new Tally(opening));
}

/** Refuses the file for a row that may be a sum or an entry. */
export function* findSummaries(entries: readonly Entry[], opening: Copper): Steps<Set<Entry>> {
  const labels = yield* mapInSteps(entries, labelOf);
  const whole = tallyOf(
    entries.filter((_, at) => !isSummaryLabel(labels[at])),
    opening,
  );
  const summaries = new Set<Entry>();
  const above = new Tally(opening);
  let part = new Tally();
  let lastBalance: Copper | null = null;
  const areBare = yield* mapInSteps(entries, (entry) => entry.amount !== 0 && isBare(entry));
  const areMostDescribed = areBare.filter(Boolean).length * 2 <= entries.length;
  const lastEntry = labels.findLastIndex((label) => label === undefined || label === "opening");

  /** Undefined where it can't be told. */
  function isSummary(entry: Entry, at: number): boolean | undefined {
    const { amount, total } = entry;
    const fits =
      [amount, total].some((figure) => above.has(figure) || part.has(figure)) ||
      amount === lastBalance;
    const followsSum = summaries.has(entries[at - 1] ?? entry);
    switch (labels[at]) {
      case "share":
        return followsSum || undefined;
      case "sum":
        return amount === 0 || fits || whole.has(amount) || undefined;
      case "balance":
        if (amount === 0) return false;
        // At the top it is what the purse began with, unless it is also what it ends with.
        if (above.count === 0 && !fits) return whole.balance === amount ? undefined : false;
        return fits || undefined;
      case "opening":
        return amount !== 0 && amount === above.balance;
      case "side":
        if (amount === 0 || at < lastEntry || lastEntry < 0) return false;
        if (!fits && !above.has(negated(amount))) return false;
        return followsSum || undefined;
      case undefined:
        return amount !== 0 && isUnlabelledSummary(entry, at === entries.length - 1, followsSum);
    }
  }

  function isUnlabelledSummary(
    entry: Entry,
    isLast: boolean,
    followsSum: boolean,
  ): boolean | undefined {
    const { amount, balance } = entry;
    // A running balance shows whether it counts.
    if (
      balance !== null &&
      lastBalance !== null &&
      Math.abs(balance - lastBalance) === Math.abs(amount)
    )
      return false;
    const tallies = [above, part].filter(({ count }) => count > 1);
    const sumsUp = tallies.some((tally) => tally.balance === amount);
    if (isBare(entry) && areMostDescribed) {
      if (sumsUp && isLast) return true;
      return tallies.some((tally) => tally.has(amount) || tally.has(negated(amount)))
        ? undefined
        : false;
    }
    const mayBeSum = sumsUp && (readsLikeSum(entry) || (isLast && lacksNote(entry, entries)));
    const divides = followsSum || (isLast && above.balance % amount === 0);
    return mayBeSum || (amount > 0 && divides && readsLikeShare(entry)) ? undefined : false;
  }

  for (const [at, entry] of entries.entries()) {
    yield;
    const verdict = entry.isEntry ? false : isSummary(entry, at);
    if (verdict === undefined) {
      refuseFile("ledger.unclearSum", {
        row: entry.number,
        statedCp: entry.amount,
        sumCp: above.balance,
      });
    }
    if (verdict) {
      summaries.add(entry);
      // "Total spent" and "Net" may both be of the same rows.
      if (labels[at + 1] === undefined) part = new Tally();
    } else {
      if (entry.amount !== 0) for (const tally of [above, part]) tally.add(entry.amount);
      lastBalance = entry.balance ?? lastBalance;
    }
  }
  return summaries;
}

/** It has no words and no date. */
function isBare({ cells, gameDate }: Entry): boolean {
  return (
    gameDate === "" && cells.every((cell) => isFigure(cell) || !(isNote(cell) || /\d/.test(cell)))
  );
}

/** It alone is blank in a column of notes. */
function lacksNote(entry: Entry, entries: readonly Entry[]): boolean {
  const others = entries.filter((other) => other !== entry && other.amount !== 0);
  return entry.cells.some(
    (cell, at) => cell === "" && others.every(({ cells }) => /\p{L}/u.test(cells[at] ?? "")),
  );
}
