// Hands out the things that a spreadsheet lists, each in an event with its row's date.
import { checkRoom, Delivery } from "../../campaign/items/stacks.js";
import { type Owner, touchOwner } from "../../engine/write/find.js";
import type { Write } from "../../engine/write/write.js";
import type { NewItem } from "../../rules/inventory/new-item.js";
import { canStack } from "../../rules/inventory/spending.js";
import { lotName } from "../../rules/inventory/supplies.js";
import { problem } from "../../rules/problems.js";
import { type DatedRow, writeFor } from "./dated-rows.js";

/** A stack counts as one. */
const MAX_ITEMS = 2_000;
const PATH = ["csv"];

export interface Gain {
  row: DatedRow;
  holder: Owner;
  item: NewItem;
}

export function checkItemCount(write: Write, count: number): void {
  if (count > MAX_ITEMS) write.refuse(problem("import.tooManyItems", { max: MAX_ITEMS }, PATH));
}

export async function grantGains(whole: Write, gains: readonly Gain[]): Promise<void> {
  checkItemCount(
    whole,
    gains.reduce((sum, { item }) => sum + (canStack(item.quote) ? 1 : item.quantity), 0),
  );
  const delivery = new Delivery();
  for (const { row, holder, item } of gains) {
    const write = writeFor(whole, row);
    await delivery.add(write, holder.id, item);
    await touchOwner(write, holder.id);
    write.record("ITEM_GRANTED", `${holder.name} received ${lotName(item, item.quantity)}.`);
  }
  for (const holder of new Set(gains.map((gain) => gain.holder)))
    await checkRoom(whole, holder, PATH);
}
