// What can be done with an item that somebody holds.
import { command } from "../../engine/write/command.js";
import { change } from "../../engine/write/effects.js";
import { eitherOf } from "../../engine/write/either-of.js";
import { findAnyOwner, touchOwner } from "../../engine/write/find.js";
import { credit, postGold } from "../../engine/write/ledger.js";
import { parseCoins } from "../../rules/coins.js";
import { hasLostItsMagic } from "../../rules/inventory/spending.js";
import { lotName } from "../../rules/inventory/supplies.js";
import { formatMoney } from "../../rules/money.js";
import type { GiveItemInput, ItemInput, SellItemInput } from "../../schema/items/item.js";
import { findCharacter } from "../characters/find.js";
import { excessAttunements } from "./attunement.js";
import { mustLetGo } from "./curses.js";
import { findHeldItem, piecesOf, recordOn } from "./held-items.js";
import { ITEM } from "./item.js";
import { changePieces, checkRoom, singleOut, takePieces } from "./stacks.js";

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
    const piece = await singleOut(write, item);
    await change(write, ITEM, piece.id, { attuned: true });
    write.report(...(await excessAttunements(write.tx, holder.id, ["itemId"])));
    return recordOn(write, piece, "ITEM_ATTUNED", `${holder.name} attuned to ${item.name}.`);
  },
});

export const endAttunement = command({
  name: "endAttunement",
  role: "PLAYER",
  proposable: true,
  campaign: "itemId",
  async apply(write, { itemId }: ItemInput) {
    const { item, holder } = await findHeldItem(write, itemId, {
      evenInWork: true,
      asAnyThing: true,
    });
    await mustLetGo(write, item, holder);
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
    const { item, holder } = await findHeldItem(write, input.itemId, { asAnyThing: true });
    await mustLetGo(write, item, holder);
    const [ownerId, characterId] = eitherOf(
      write,
      ["toOwnerId", input.toOwnerId],
      ["characterId", input.characterId],
    );
    const path = [ownerId === null ? "characterId" : "toOwnerId"];
    const receiver =
      ownerId === null
        ? await findCharacter(write, characterId)
        : await findAnyOwner(write, ownerId, path);
    write.require(receiver.id !== holder.id, "item.sameHolder", holder, path);
    write.requireActive(receiver, path);
    const quantity = piecesOf(write, item, input.quantity);
    await touchOwner(write, receiver.id);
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
    const { item, holder } = await findHeldItem(write, input.itemId, { asAnyThing: true });
    await mustLetGo(write, item, holder);
    const paid =
      input.toOwnerId == null ? holder : await findAnyOwner(write, input.toOwnerId, ["toOwnerId"]);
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
