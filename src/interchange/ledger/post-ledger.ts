// Posts the rows of a ledger that was kept elsewhere: an event for the import, then one for each row.
import { CHARACTER } from "../../campaign/characters/character.js";
import type { EventKind } from "../../engine/event-kinds.js";
import { find, type Owner, touchOwner } from "../../engine/write/find.js";
import { balanceOf, postDays, postGold } from "../../engine/write/ledger.js";
import type { Write } from "../../engine/write/write.js";
import { copper, type Copper, formatMoney, negated, sumCopper } from "../../rules/money.js";
import { problem } from "../../rules/problems.js";
import { counted, listed } from "../../rules/wording.js";
import type { Notes } from "../notes.js";
import { noteShortened, refuseAt, writeFor } from "../spreadsheet/dated-rows.js";
import { continueImports, readEarlierImports } from "../spreadsheet/earlier-imports.js";
import { MAX_ROWS } from "../spreadsheet/grid.js";
import { type EarlierImport, findRepeats } from "../spreadsheet/repeats.js";
import { inAffordableOrder } from "./affordable-order.js";
import type { Ledger, LedgerRow } from "./ledger.js";
import { addLoggedItems, newLoggedItems } from "./logged-items.js";

const PATH = ["csv"];

export interface LedgerImport {
  ownerId: string;
  rowCount: number;
  repeatedRows: number;
  balance: Copper;
  goldIn: Copper;
  goldOut: Copper;
  daysIn: number;
  daysOut: number;
  notes: string[];
}

export async function postLedger(
  write: Write,
  owner: Owner,
  file: Ledger,
  again: boolean,
  notes: Notes,
): Promise<LedgerImport> {
  const logged = file.log?.items ?? [];
  if (write.batch.eventIds.length + file.rows.length + logged.length > MAX_ROWS) {
    write.refuse(problem("ledger.batchTooLarge", { max: MAX_ROWS }, PATH));
  }
  const earlier = again ? null : await readEarlierImports(write, "LEDGER_IMPORTED", [owner.id]);
  const { fresh, continued } = withoutRepeats(write, file, earlier ?? []);
  const items = await newLoggedItems(write, owner, logged, earlier, notes);
  const held = await balanceOf(write, owner);
  const brought =
    continued.length > 0 ? copper(0) : broughtForward(write, held, file.opening, notes);
  const rows = file.log ? await orderLog(write, owner, held, fresh, notes) : fresh;

  await postGold(write, "GRANT", [{ owner, amount: brought }], PATH);
  await touchOwner(write, owner.id);
  continueImports(write, continued);
  const rowCount = fresh.length + items.gains.length;
  const opened = brought > 0 ? `, opening with ${formatMoney(brought)}` : "";
  write.record(
    "LEDGER_IMPORTED",
    `${owner.name}'s ledger was imported: ${counted(rowCount, "row")}${opened}.`,
  );
  for (const row of rows) await postRow(write, owner, row).catch(refuseAt(row));
  await addLoggedItems(write, items.gains, notes);
  noteShortened([...rows, ...logged], notes);

  const amounts = [brought, ...rows.map(({ amount }) => amount)];
  const days = rows.map((row) => row.days);
  return {
    ownerId: owner.id,
    rowCount,
    repeatedRows: file.rows.length - fresh.length + items.repeatedRows,
    balance: sumCopper([held, ...amounts]),
    goldIn: sumCopper(amounts.filter((amount) => amount > 0)),
    goldOut: negated(sumCopper(amounts.filter((amount) => amount < 0))),
    daysIn: days.reduce((sum, each) => sum + Math.max(each, 0), 0),
    daysOut: days.reduce((sum, each) => sum - Math.min(each, 0), 0),
    notes: notes.all,
  };
}

/** A row's gold and its days are compared apart, since a log's may have been posted apart. */
function withoutRepeats(
  write: Write,
  file: Ledger,
  earlier: readonly EarlierImport[],
): { fresh: LedgerRow[]; continued: EarlierImport[] } {
  const parts = file.rows.map((row) => {
    const { number, gameDate, memo: label } = row;
    return {
      row,
      gold: { number, gameDate, label, unit: "cp" as const, amount: row.amount },
      days: { number, gameDate, label, unit: "days" as const, amount: row.days },
    };
  });
  const { repeated, continued } = findRepeats(
    parts.flatMap(({ gold, days }) => [gold, days]).filter(({ amount }) => amount !== 0),
    earlier.map((each) => ({ ...each, moves: each.moves.filter(({ unit }) => unit !== "pieces") })),
    { growsAnywhere: file.log !== undefined },
  );
  const opened = continued[0]?.opening ?? 0;
  if (continued.length === 1 && opened > 0 && file.opening > 0 && opened !== file.opening) {
    write.refuse(
      problem("ledger.openingChanged", { openingCp: file.opening, earlierCp: opened }, PATH),
    );
  }
  const fresh = parts
    .map(({ row, gold, days }) => ({
      ...row,
      amount: repeated.has(gold) ? copper(0) : row.amount,
      days: repeated.has(days) ? 0 : row.days,
    }))
    .filter(({ amount, days }) => amount !== 0 || days !== 0);
  return { fresh, continued };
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
  rows: readonly LedgerRow[],
  notes: Notes,
): Promise<LedgerRow[]> {
  if (owner.id === write.campaign.id) {
    write.refuse(problem("ledger.logToTreasury", {}, ["ownerId"]));
  }
  const { downtimeDays: days } = await find(write, CHARACTER, owner.id, ["ownerId"]);
  return inAffordableOrder(rows, { amount, days }, notes);
}

async function postRow(whole: Write, owner: Owner, row: LedgerRow): Promise<void> {
  const { amount, days } = row;
  const write = writeFor(whole, row);
  await postGold(write, amount > 0 ? "GRANT" : "SPENDING", [{ owner, amount }], PATH);
  if (days !== 0) await postDays(write, owner.id, days, PATH);
  write.record(kindOf(row), `${owner.name} ${listed(deedsOf(row))}.`, {
    audience: row.isSecret ? "GM" : "INSIDERS",
  });
}

function kindOf({ amount, days }: LedgerRow): EventKind {
  if (amount === 0) return days > 0 ? "DOWNTIME_GRANTED" : "DOWNTIME_SPENT";
  return amount > 0 ? "GOLD_GRANTED" : "GOLD_SPENT";
}

function deedsOf({ amount, days }: LedgerRow): string[] {
  return [
    amount > 0 && `received ${formatMoney(amount)}`,
    amount < 0 && `spent ${formatMoney(negated(amount))}`,
    days !== 0 && `${days > 0 ? "gained" : "used"} ${counted(Math.abs(days), "day")} of downtime`,
  ].filter((deed) => deed !== false);
}
