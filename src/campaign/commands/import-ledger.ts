// Posts the rows of a ledger that was kept elsewhere: an event for the import, then one for each row.
import { type Copper, copper, formatMoney, negated, sumCopper } from "../../rules/money.js";
import { problem } from "../../rules/problems.js";
import { MAX_NAME_LENGTH, MAX_NOTE_LENGTH } from "../../rules/validation.js";
import { counted, formatNumber, listed } from "../../rules/wording.js";
import { CHARACTER } from "../entities/character.js";
import { Refusal } from "../errors.js";
import type { EventKind } from "../event-kinds.js";
import { Notes, shortened } from "../imports/notes.js";
import { inBulk } from "../write/bulk.js";
import { touch } from "../write/effects.js";
import { balanceOf, type Owner, postDays, postGold } from "../write/ledger.js";
import { Write } from "../write/write.js";

export const MAX_LEDGER_ROWS = 20_000;

const PATH = ["csv"];

export interface ImportedRow {
  /** Its place in the file. */
  number: number;
  gameDate: string;
  memo: string;
  /** Negative when spent, as `days` is. */
  amount: Copper;
  days: number;
}

export interface ImportedLedger {
  /** The balance that the file shows before its first row. */
  opening: Copper;
  /** In the order to post them. */
  rows: ImportedRow[];
  /** What reading the file assumed or left out. */
  notes: string[];
}

export interface LedgerImport {
  ownerId: string;
  rowCount: number;
  balance: Copper;
  notes: string[];
}

export async function postLedger(
  write: Write,
  owner: Owner,
  file: ImportedLedger,
): Promise<LedgerImport> {
  const { rows } = file;
  write.require(
    write.batch.eventIds.length + rows.length <= MAX_LEDGER_ROWS,
    "INVALID_INPUT",
    `One batch imports at most ${formatNumber(MAX_LEDGER_ROWS)} rows. Import this file by itself.`,
    PATH,
  );
  const notes = new Notes();
  const held = await balanceOf(write, owner);
  const brought = broughtForward(write, held, file.opening, notes);
  await postGold(write, "GRANT", [{ owner, amount: brought }], PATH);
  if (owner.id !== write.campaign.id) touch(write, CHARACTER, owner.id);
  const opened = brought > 0 ? `, opening with ${formatMoney(brought)}` : "";
  write.record(
    "LEDGER_IMPORTED",
    `${owner.name}'s ledger was imported: ${counted(rows.length, "row")}${opened}.`,
  );

  await inBulk(write, async () => {
    for (const row of rows) await postRow(write, owner, row).catch(refuseAt(row));
  });
  notes.about(
    rows
      .filter(
        ({ memo, gameDate }) => memo.length > MAX_NOTE_LENGTH || gameDate.length > MAX_NAME_LENGTH,
      )
      .map(({ number }) => `row ${number}`),
    (which) => `A long note or date was cut short in ${which}.`,
  );
  return {
    ownerId: owner.id,
    rowCount: rows.length,
    balance: sumCopper([held, brought, ...rows.map(({ amount }) => amount)]),
    notes: [...file.notes, ...notes.all],
  };
}

/** What the purse needs first, to hold what the file opens with. */
function broughtForward(write: Write, held: Copper, opening: Copper, notes: Notes): Copper {
  const opens = `The ledger opens with ${formatMoney(opening)}`;
  if (held === 0) {
    if (opening > 0) notes.add(`${opens}, which is added first.`);
    return opening;
  }
  if (opening !== 0 && opening !== held) {
    const message = `${opens}, but the purse holds ${formatMoney(held)}. Make the two agree, or empty the purse first.`;
    write.refuse(problem("WRONG_STATE", message, PATH));
  }
  notes.add(`The rows are added to the ${formatMoney(held)} that the purse holds already.`);
  return copper(0);
}

async function postRow(whole: Write, owner: Owner, row: ImportedRow): Promise<void> {
  const { amount, days } = row;
  const write = new Write(whole.batch, {
    memo: shortened(row.memo, MAX_NOTE_LENGTH),
    gameDate: shortened(row.gameDate, MAX_NAME_LENGTH),
  });
  await postGold(write, amount > 0 ? "GRANT" : "SPENDING", [{ owner, amount }], PATH);
  if (days !== 0) await postDays(write, owner.id, days, PATH);
  write.record(kindOf(row), `${owner.name} ${listed(deedsOf(row))}.`);
}

function kindOf({ amount }: ImportedRow): EventKind {
  if (amount === 0) return "DOWNTIME_GRANTED";
  return amount > 0 ? "GOLD_GRANTED" : "GOLD_SPENT";
}

function deedsOf({ amount, days }: ImportedRow): string[] {
  return [
    amount > 0 && `received ${formatMoney(amount)}`,
    amount < 0 && `spent ${formatMoney(negated(amount))}`,
    days !== 0 && `${days > 0 ? "gained" : "used"} ${counted(Math.abs(days), "day")} of downtime`,
  ].filter((deed) => deed !== false);
}

function refuseAt({ number }: ImportedRow): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(
      error.problems.map((each) => ({ ...each, message: `Row ${number}: ${each.message}` })),
    );
  };
}
