// The magic items of a log, each in an event with the date of its session.
import { rulesOfWrite } from "../../campaign/table/rules.js";
import type { Owner } from "../../engine/write/find.js";
import type { Write } from "../../engine/write/write.js";
import { identifyItem } from "../../rules/inventory/new-item.js";
import { thingKey } from "../../rules/names.js";
import { MAX_NOTE_LENGTH } from "../../rules/validation.js";
import { type Notes, shortened } from "../notes.js";
import { checkItemCount, type Gain, grantGains } from "../spreadsheet/gains.js";
import type { EarlierImport } from "../spreadsheet/repeats.js";
import type { LoggedItem } from "./ledger.js";

/**
 * A character's sheet lists the same items as the log does, so one that any import brought is left
 * out, even if it is gone since. With `earlier` null, all are new.
 */
export async function newLoggedItems(
  write: Write,
  owner: Owner,
  rows: readonly LoggedItem[],
  earlier: readonly EarlierImport[] | null,
  notes: Notes,
): Promise<{ gains: Gain[]; repeatedRows: number }> {
  if (rows.length === 0) return { gains: [], repeatedRows: 0 };
  checkItemCount(write, rows.length);
  const rules = await rulesOfWrite(write);
  const known = earlier ? await importedPieces(write, owner, earlier) : new Map<string, number>();
  const gains: Gain[] = [];
  const repeated: string[] = [];
  const unread: string[] = [];
  for (const row of rows) {
    const input = { name: row.name, notes: shortened(row.notes, MAX_NOTE_LENGTH) };
    const { value: item } = identifyItem(input, rules, row);
    if (!item) {
      unread.push(`row ${row.number}`);
      continue;
    }
    const key = thingKey(item.name);
    const quantity = Math.max(item.quantity - (known.get(key) ?? 0), 0);
    known.set(key, (known.get(key) ?? 0) - (item.quantity - quantity));
    if (quantity === 0) repeated.push(item.name);
    else gains.push({ row, holder: owner, item: { ...item, quantity } });
  }
  notes.about(repeated, (names) => `Items left out, as an earlier import brought them: ${names}.`);
  notes.about(
    unread,
    (which) => `Items left out, as a name is blank or a name or count too large: ${which}.`,
  );
  return { gains, repeatedRows: repeated.length };
}

export async function addLoggedItems(
  write: Write,
  gains: readonly Gain[],
  notes: Notes,
): Promise<void> {
  await grantGains(write, gains);
  notes.about(
    gains.map(({ item }) => item.name),
    (names) => `Items added: ${names}.`,
  );
}

/** The more of what logs brought and what the owner has, or had last, from any import. */
async function importedPieces(
  { tx }: Write,
  { id: holderId }: Owner,
  earlier: readonly EarlierImport[],
): Promise<Map<string, number>> {
  const items = await tx.item.findMany({
    where: { holderId, status: { in: ["HELD", "SOLD", "USED_UP"] }, origin: "IMPORTED" },
    select: { name: true, quantity: true },
  });
  const logged = [...new Set(earlier.flatMap(({ moves }) => moves))]
    .filter(({ unit }) => unit === "pieces")
    .map(({ label, amount }) => ({ name: label, quantity: amount }));
  const pieces = piecesByName(items);
  for (const [key, count] of piecesByName(logged))
    pieces.set(key, Math.max(pieces.get(key) ?? 0, count));
  return pieces;
}

function piecesByName(lots: readonly { name: string; quantity: number }[]): Map<string, number> {
  const pieces = new Map<string, number>();
  for (const { name, quantity } of lots)
    pieces.set(thingKey(name), (pieces.get(thingKey(name)) ?? 0) + quantity);
  return pieces;
}
