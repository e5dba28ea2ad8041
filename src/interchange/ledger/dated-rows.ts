// The rows of a ledger or a log, as events with their own dates and notes.
import { Write } from "../../engine/write/write.js";
import { copper, type Copper } from "../../rules/money.js";
import { MAX_NAME_LENGTH, MAX_NOTE_LENGTH } from "../../rules/validation.js";
import { type Notes, shortened } from "../notes.js";

export interface DatedRow {
  /** Its place in the file. */
  number: number;
  gameDate: string;
  memo: string;
}

export interface Holdings {
  amount: Copper;
  days: number;
}

/** Its amount and days are negative when spent. */
export type ImportedRow = DatedRow & Holdings;

export function writeFor(whole: Write, { memo, gameDate }: DatedRow): Write {
  return new Write(whole.batch, {
    memo: shortened(memo, MAX_NOTE_LENGTH),
    gameDate: shortened(gameDate, MAX_NAME_LENGTH),
  });
}

export function noteShortened(rows: readonly DatedRow[], notes: Notes): void {
  notes.about(
    rows
      .filter(
        ({ memo, gameDate }) => memo.length > MAX_NOTE_LENGTH || gameDate.length > MAX_NAME_LENGTH,
      )
      .map(({ number }) => `row ${number}`),
    (which) => `A long note or date was cut short in ${which}.`,
  );
}

/**
 * For a log, whose dates don't prove an order: spending that would overdraw waits for the gains that
 * cover it. What nothing covers comes last, and is refused there.
 */
export function inAffordableOrder(
  rows: readonly ImportedRow[],
  held: Holdings,
  notes: Notes,
): ImportedRow[] {
  let { amount, days }: { amount: number; days: number } = held;
  const ordered: ImportedRow[] = [];
  const waiting: ImportedRow[] = [];
  let paid = 0;
  const tryToPost = (row: ImportedRow | undefined): boolean => {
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
