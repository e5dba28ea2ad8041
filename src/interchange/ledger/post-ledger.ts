// Posts the rows of a ledger that was kept elsewhere: an event for the import, then one for each row.
import { CHARACTER } from "../../campaign/characters/character.js";
import { touchOwner } from "../../campaign/items/stacks.js";
import { Refusal } from "../../engine/errors.js";
import type { EventKind } from "../../engine/event-kinds.js";
import { find, type Owner } from "../../engine/write/find.js";
import { balanceOf, postDays, postGold } from "../../engine/write/ledger.js";
import type { Write } from "../../engine/write/write.js";
import { copper, type Copper, formatMoney, negated, sumCopper } from "../../rules/money.js";
import { problem } from "../../rules/problems.js";
import { counted, listed } from "../../rules/wording.js";
import { Notes } from "../notes.js";
import { type ImportedRow, inAffordableOrder, noteShortened, writeFor } from "./dated-rows.js";
import { addLoggedItems, checkItemCount, type LoggedItem } from "./logged-items.js";

export const MAX_LEDGER_ROWS = 20_000;

const PATH = ["csv"];

export interface ImportedLedger {
  /** The balance that the file shows before its first row. */
  opening: Copper;
  /** In the order to post them. */
  rows: ImportedRow[];
  /** Only for one character's log of play, where spending may come before the gain that covers it. */
  log?: { items: LoggedItem[] };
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
  const { log } = file;
  const items = log?.items ?? [];
  write.require(
    write.batch.eventIds.length + file.rows.length + items.length <= MAX_LEDGER_ROWS,
    "ledger.batchTooLarge",
    { max: MAX_LEDGER_ROWS },
    PATH,
  );
  checkItemCount(write, items.length);
  write.stopIfRefused();
  const notes = new Notes();
  const held = await balanceOf(write, owner);
  const brought = broughtForward(write, held, file.opening, notes);
  await postGold(write, "GRANT", [{ owner, amount: brought }], PATH);
  touchOwner(write, owner.id);
  const rows = log ? await orderLog(write, owner, held, file.rows, notes) : file.rows;
  const opened = brought > 0 ? `, opening with ${formatMoney(brought)}` : "";
  write.record(
    "LEDGER_IMPORTED",
    `${owner.name}'s ledger was imported: ${counted(file.rows.length + items.length, "row")}${opened}.`,
  );

  for (const row of rows) await postRow(write, owner, row).catch(refuseAt(row));
  const itemCount = await addLoggedItems(write, owner, items, notes);
  noteShortened([...rows, ...items], notes);
  return {
    ownerId: owner.id,
    rowCount: file.rows.length + itemCount,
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
    write.refuse(problem("ledger.openingDiffers", { openingCp: opening, balanceCp: held }, PATH));
  }
  notes.add(`The rows are added to the ${formatMoney(held)} that the purse holds already.`);
  return copper(0);
}

async function orderLog(
  write: Write,
  owner: Owner,
  amount: Copper,
  rows: readonly ImportedRow[],
  notes: Notes,
): Promise<ImportedRow[]> {
  if (owner.id === write.campaign.id) {
    write.refuse(problem("ledger.logToTreasury", {}, ["ownerId"]));
  }
  const { downtimeDays: days } = await find(write, CHARACTER, owner.id, ["ownerId"]);
  return inAffordableOrder(rows, { amount, days }, notes);
}

async function postRow(whole: Write, owner: Owner, row: ImportedRow): Promise<void> {
  const { amount, days } = row;
  const write = writeFor(whole, row);
  await postGold(write, amount > 0 ? "GRANT" : "SPENDING", [{ owner, amount }], PATH);
  if (days !== 0) await postDays(write, owner.id, days, PATH);
  write.record(kindOf(row), `${owner.name} ${listed(deedsOf(row))}.`);
}

function kindOf({ amount, days }: ImportedRow): EventKind {
  if (amount === 0) return days > 0 ? "DOWNTIME_GRANTED" : "DOWNTIME_SPENT";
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
      error.problems.map((each) => ({
        ...each,
        message: `Row ${number}: ${each.message}`,
        params: { ...each.params, row: number },
      })),
    );
  };
}
