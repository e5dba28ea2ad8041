import { copper } from "../../rules/money.js";
import type { Notes } from "../notes.js";
import type { LedgerRow } from "./ledger.js";

/**
 * For a log, whose dates don't prove an order: spending that would overdraw waits for the gains that
 * cover it. What nothing covers comes last, and is refused there.
 */
export function inAffordableOrder(
  rows: readonly LedgerRow[],
  held: Pick<LedgerRow, "amount" | "days">,
  notes: Notes,
): LedgerRow[] {
  let { amount, days }: { amount: number; days: number } = held;
  const ordered: LedgerRow[] = [];
  const waiting: LedgerRow[] = [];
  let paid = 0;
  const tryToPost = (row: LedgerRow | undefined): boolean => {
    if (!row || amount + row.amount < 0 || days + row.days < 0) return false;
    [amount, days] = [amount + row.amount, days + row.days];
    ordered.push(row);
    return true;
  };
  for (const row of rows) {
    if (!tryToPost(row)) {
      const gain = { ...row, amount: copper(Math.max(row.amount, 0)), days: Math.max(row.days, 0) };
      if (gain.amount > 0 || gain.days > 0) tryToPost(gain);
      waiting.push({
        ...row,
        amount: copper(row.amount - gain.amount),
        days: row.days - gain.days,
      });
    }
    while (tryToPost(waiting[paid])) paid++;
  }
  notes.about(
    waiting.map(({ number }) => `row ${number}`),
    (which) => `Spending was put after the later gains that cover it: ${which}.`,
  );
  return [...ordered, ...waiting.slice(paid)];
}
