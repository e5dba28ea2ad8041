// What an item is called, and what is known of it.
import { z } from "zod";
import { clientDataSchema, describeClientChanges } from "../../documents/client-data.js";
import { isGm, mustBeGm } from "../../engine/access/policy.js";
import type { PatchOf } from "../../engine/entity.js";
import { command } from "../../engine/write/command.js";
import { change } from "../../engine/write/effects.js";
import { requireVersion } from "../../engine/write/versions.js";
import type { Write } from "../../engine/write/write.js";
import { parseCoins } from "../../rules/coins.js";
import { canStack } from "../../rules/inventory/spending.js";
import { lotName } from "../../rules/inventory/supplies.js";
import { copper, formatMoney } from "../../rules/money.js";
import { problem } from "../../rules/problems.js";
import { nameText, optionalNote, optionalText, orNull } from "../../rules/validation.js";
import type { UpdateItemInput } from "../../schema/items/inventory.js";
import type { ItemInput } from "../../schema/items/item.js";
import { findHeldItem, mustKeepSecrets, recordOn } from "./held-items.js";
import { ITEM } from "./item.js";
import { changePieces, checkRoom } from "./stacks.js";
import { gmColumnsOf, type Item } from "./stored-item.js";

type ItemPatch = PatchOf<typeof ITEM>;

const AS_ANY_THING = { evenInWork: true, asAnyThing: true };

const labelsSchema = z.object({
  name: orNull(nameText()),
  notes: optionalNote(),
  unidentifiedAs: optionalText(nameText()),
  gmNotes: optionalNote(),
});

export const updateItem = command({
  name: "updateItem",
  role: "PLAYER",
  proposable: true,
  campaign: "itemId",
  async apply(write, input: UpdateItemInput) {
    const { value } = input;
    if (value != null) mustBeGm(write.caller, "set an item's value");
    mustKeepSecrets(write, input);
    const { item, holder } = await findHeldItem(write, input.itemId, AS_ANY_THING);
    requireVersion(write, item, input);
    const clientData = write.valid(clientDataSchema, input);
    const labels = labelsFrom(write, item, input);
    await change(write, ITEM, item.id, { ...labels, ...clientData });

    // An event that the party reads tells only what they can see.
    const [changes, gmColumns] = [describeChanges(item, labels), gmColumnsOf(item)];
    const open = [
      ...changes.flatMap(([column, text]) => (gmColumns.includes(column) ? [] : text)),
      ...describeClientChanges(item, clientData),
    ].filter(Boolean);
    const isForGm = open.length === 0 && gmColumns.some((column) => column in labels);
    const told = (isForGm ? changes.map(([, text]) => text) : open).join("; ") || "no change";
    const summary = `${holder.name}'s ${item.name} was saved: ${told}.`;
    return recordOn(write, item, "ITEM_UPDATED", summary, isForGm ? "GM" : undefined);
  },
});

/** Each caller edits the name that they are shown, and nothing that is kept from them. */
function labelsFrom(write: Write, item: Item, input: UpdateItemInput): ItemPatch {
  const { name, notes, unidentifiedAs, gmNotes } = write.valid(labelsSchema, input);
  const isGms = isGm(write.caller);
  const isKnown = item.identified || isGms;
  write.require(isKnown || notes === null, "item.unidentified", item, ["notes"]);
  write.require(isKnown || input.value == null, "item.unidentified", item, ["value"]);
  write.require(!item.identified || !unidentifiedAs, "item.identified", item, ["unidentifiedAs"]);
  return {
    ...(name !== null && (item.trueName === null ? { name } : { trueName: name })),
    ...(unidentifiedAs !== null && { name: unidentifiedAs }),
    ...(isKnown && input.notes !== undefined && { notes }),
    ...(input.value != null && { valueCp: parseCoins(input.value) }),
    ...(isGms && input.gmNotes !== undefined && { gmNotes }),
    ...(input.cursed != null && { cursed: input.cursed }),
  };
}

function describeChanges(item: Item, labels: ItemPatch): [column: string, text: string][] {
  const after = { ...item, ...labels };
  const texts = {
    name: `now called ${after.name}`,
    trueName: `really ${after.trueName ?? ""}`,
    notes: "new notes",
    valueCp: `worth ${formatMoney(after.valueCp ?? copper(0))}`,
    gmNotes: "new notes of the GM's",
    cursed: after.cursed ? "cursed" : "no longer cursed",
  };
  const isChanged = (column: keyof typeof texts): boolean => after[column] !== item[column];
  return Object.entries(texts).filter(([column]) => isChanged(column as keyof typeof texts));
}

export const identifyItem = command({
  name: "identifyItem",
  role: "GM",
  campaign: "itemId",
  async apply(write, { itemId }: ItemInput) {
    const { item, holder } = await findHeldItem(write, itemId, AS_ANY_THING);
    const name = item.trueName ?? write.refuse(problem("item.identified", item, ["itemId"]));
    const known = { name, trueName: null };
    // Things with uses or attunement are an item each.
    const pieces = canStack(item.quote) ? item.quantity : 1;
    for (let left = item.quantity; left > pieces; left--) {
      await changePieces(write, item, 1, { ...known, attuned: false });
    }
    const id = await changePieces(write, item, pieces, known);
    if (item.quantity > pieces) await checkRoom(write, holder, ["itemId"]);
    const summary = `${holder.name}'s ${lotName(item, item.quantity)} turned out to be ${name}.`;
    return recordOn(write, { ...item, id }, "ITEM_IDENTIFIED", summary);
  },
});
