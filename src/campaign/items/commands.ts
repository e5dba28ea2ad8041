// What can be done with an item that somebody holds.
import { z } from "zod";
import { clientDataSchema, describeClientChanges } from "../../documents/client-data.js";
import { authorize, mustBeGm } from "../../engine/access/policy.js";
import { command } from "../../engine/write/command.js";
import { change } from "../../engine/write/effects.js";
import { eitherOf } from "../../engine/write/either-of.js";
import { findOwner } from "../../engine/write/find.js";
import { credit, postGold } from "../../engine/write/ledger.js";
import { requireVersion } from "../../engine/write/versions.js";
import { parseCoins } from "../../rules/coins.js";
import { hasLostItsMagic } from "../../rules/inventory/spending.js";
import { lotName } from "../../rules/inventory/supplies.js";
import { formatMoney } from "../../rules/money.js";
import { nameText, optionalNote } from "../../rules/validation.js";
import type { UpdateItemInput } from "../../schema/items/inventory.js";
import type { GiveItemInput, ItemInput, SellItemInput } from "../../schema/items/item.js";
import { findCharacter } from "../characters/find.js";
import { excessAttunements } from "./attunement.js";
import { findHeldItem, piecesOf, recordOn } from "./held-items.js";
import { ITEM } from "./item.js";
import { changePieces, checkRoom, takePieces, touchOwner } from "./stacks.js";

export const attuneItem = command({
  name: "attuneItem",
  role: "PLAYER",
  proposable: true,
  campaign: "itemId",
  async apply(write, { itemId }: ItemInput) {
    const { item, holder } = await findHeldItem(write, itemId);
    const [params, path] = [{ name: item.name, holder: holder.name }, ["itemId"]];
    write.require(item.quote.requiresAttunement, "attunement.notNeeded", params, path);
    write.require(!item.attuned, "attunement.already", params, path);
    write.require(holder.id !== write.campaign.id, "attunement.inStash", params, path);
    write.require(!hasLostItsMagic(item), "attunement.noMagic", params, path);
    write.stopIfRefused();
    await change(write, ITEM, item.id, { attuned: true });
    write.report(...(await excessAttunements(write.tx, holder.id, ["itemId"])));
    return recordOn(write, item, "ITEM_ATTUNED", `${holder.name} attuned to ${item.name}.`);
  },
});

export const endAttunement = command({
  name: "endAttunement",
  role: "PLAYER",
  proposable: true,
  campaign: "itemId",
  async apply(write, { itemId }: ItemInput) {
    const { item, holder } = await findHeldItem(write, itemId, { evenInWork: true });
    write.require(item.attuned, "attunement.none", { name: item.name, holder: holder.name }, [
      "itemId",
    ]);
    const summary = `${holder.name} ended the attunement to ${item.name}.`;
    await change(write, ITEM, item.id, { attuned: false });
    return recordOn(write, item, "ITEM_UNATTUNED", summary);
  },
});

export const giveItem = command({
  name: "giveItem",
  role: "PLAYER",
  proposable: true,
  campaign: "itemId",
  async apply(write, input: GiveItemInput) {
    const { item, holder } = await findHeldItem(write, input.itemId);
    const [ownerId, characterId] = eitherOf(
      write,
      ["toOwnerId", input.toOwnerId],
      ["characterId", input.characterId],
    );
    const path = [ownerId === null ? "characterId" : "toOwnerId"];
    const receiver =
      ownerId === null
        ? await findCharacter(write, characterId)
        : await findOwner(write, ownerId, path);
    write.require(receiver.id !== holder.id, "item.sameHolder", holder, path);
    write.requireActive(receiver, path);
    const quantity = piecesOf(write, item, input.quantity);
    touchOwner(write, receiver.id);
    const id = await changePieces(write, item, quantity, { holderId: receiver.id, attuned: false });
    await checkRoom(write, receiver, path);
    const place = receiver.id === write.campaign.id ? "the stash" : receiver.name;
    const summary = `${holder.name} gave ${lotName(item, quantity)} to ${place}.`;
    return recordOn(write, { ...item, id }, "ITEM_GIVEN", summary);
  },
});

export const sellItem = command({
  name: "sellItem",
  role: "GM",
  proposable: true,
  campaign: "itemId",
  async apply(write, input: SellItemInput) {
    const { item, holder } = await findHeldItem(write, input.itemId);
    const paid =
      input.toOwnerId == null ? holder : await findOwner(write, input.toOwnerId, ["toOwnerId"]);
    write.requireActive(paid, ["toOwnerId"]);
    const quantity = piecesOf(write, item, input.quantity);
    const price = parseCoins(input.price);
    await postGold(write, "SALE", [credit(paid, price)], ["price"]);
    await takePieces(write, item, quantity, "SOLD");
    const payee = paid.id === holder.id ? "" : `, which went to ${paid.name}`;
    const summary = `${holder.name} sold ${lotName(item, quantity)} for ${formatMoney(price)}${payee}.`;
    return recordOn(write, item, "ITEM_SOLD", summary);
  },
});

const labelSchema = z.object({ name: nameText(), notes: optionalNote() });

export const updateItem = command({
  name: "updateItem",
  role: "PLAYER",
  proposable: true,
  campaign: "itemId",
  async apply(write, input: UpdateItemInput) {
    const { value } = input;
    if (value != null) mustBeGm(write.caller, "set an item's value");
    const { item, holder } = await findHeldItem(write, input.itemId, { evenInWork: true });
    requireVersion(write, item, input);
    const clientData = write.valid(clientDataSchema, input);
    const { name, notes } = write.valid(labelSchema, {
      name: input.name ?? item.name,
      notes: input.notes === undefined ? item.notes : input.notes,
    });
    const valueCp = value == null ? item.valueCp : parseCoins(value);
    await change(write, ITEM, item.id, { name, notes, valueCp, ...clientData });
    const changes = [
      name !== item.name && `now called ${name}`,
      notes !== item.notes && "new notes",
      valueCp !== null && valueCp !== item.valueCp && `worth ${formatMoney(valueCp)}`,
      ...describeClientChanges(item, clientData),
    ].filter(Boolean);
    const summary = `${holder.name}'s ${item.name} was saved: ${changes.join("; ") || "no change"}.`;
    return recordOn(write, item, "ITEM_UPDATED", summary);
  },
});
