// The magic items of a log, each in an event with the date of its session.
import { addPieces, checkRoom, touchOwner } from "../../campaign/items/stacks.js";
import { readCampaignRules } from "../../campaign/table/rules.js";
import type { Owner } from "../../engine/write/find.js";
import type { Write } from "../../engine/write/write.js";
import type { Rarity } from "../../rules/characters/tiers.js";
import { identifyItem, type NewItem } from "../../rules/inventory/new-item.js";
import { canStack } from "../../rules/inventory/spending.js";
import { lotName } from "../../rules/inventory/supplies.js";
import { thingKey } from "../../rules/names.js";
import { problem } from "../../rules/problems.js";
import { MAX_NOTE_LENGTH } from "../../rules/validation.js";
import { MAX_IMPORTED_ITEMS } from "../characters/import-items.js";
import { type Notes, shortened } from "../notes.js";
import { type DatedRow, writeFor } from "./dated-rows.js";

const PATH = ["csv"];

export interface LoggedItem extends DatedRow {
  name: string;
  /** It counts for an item that the catalogue lacks. */
  rarity: Rarity | null;
  notes: string;
}

/**
 * Returns how many of the rows went in. A sheet lists the same items as the log does, so one that
 * an earlier import brought is not added again.
 */
export async function addLoggedItems(
  whole: Write,
  owner: Owner,
  rows: readonly LoggedItem[],
  notes: Notes,
): Promise<number> {
  if (rows.length === 0) return 0;
  const rules = await readCampaignRules(whole.tx, whole.campaign, await whole.visible());
  const known = await importedPieces(whole, owner);
  const gains: { row: LoggedItem; item: NewItem }[] = [];
  const held: string[] = [];
  const unread: string[] = [];
  for (const row of rows) {
    const input = { name: row.name, notes: shortened(row.notes, MAX_NOTE_LENGTH) };
    const { value: item } = identifyItem(input, rules, row);
    if (!item) {
      unread.push(`row ${row.number}`);
      continue;
    }
    const key = thingKey(item.name);
    const skipped = Math.min(known.get(key) ?? 0, item.quantity);
    known.set(key, (known.get(key) ?? 0) - skipped);
    if (skipped > 0) held.push(item.name);
    if (skipped < item.quantity)
      gains.push({ row, item: { ...item, quantity: item.quantity - skipped } });
  }
  const count = gains.reduce(
    (sum, { item }) => sum + (canStack(item.quote) ? 1 : item.quantity),
    0,
  );
  checkItemCount(whole, count);

  for (const { row, item } of gains) {
    const write = writeFor(whole, row);
    await addPieces(write, owner.id, item, "IMPORTED");
    touchOwner(write, owner.id);
    write.record("ITEM_GRANTED", `${owner.name} received ${lotName(item, item.quantity)}.`);
  }
  await checkRoom(whole, owner, PATH);
  notes.about(
    gains.map(({ item }) => item.name),
    (names) => `Items added: ${names}.`,
  );
  notes.about(held, (names) => `Items left out, as an earlier import brought them: ${names}.`);
  notes.about(
    unread,
    (which) => `Items left out, as a name is blank or a name or count too large: ${which}.`,
  );
  return gains.length;
}

export function checkItemCount(write: Write, count: number): void {
  if (count > MAX_IMPORTED_ITEMS)
    write.refuse(problem("import.tooManyItems", { max: MAX_IMPORTED_ITEMS }, PATH));
}

async function importedPieces(
  { tx }: Write,
  { id: holderId }: Owner,
): Promise<Map<string, number>> {
  const items = await tx.item.findMany({
    where: { holderId, status: "HELD", origin: "IMPORTED" },
    select: { name: true, quantity: true },
  });
  const pieces = new Map<string, number>();
  for (const { name, quantity } of items)
    pieces.set(thingKey(name), (pieces.get(thingKey(name)) ?? 0) + quantity);
  return pieces;
}
