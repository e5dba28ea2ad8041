import type * as rows from "../../db/models.js";
import { type Coins, parseCoins } from "../../rules/coins.js";
import { formatMoney } from "../../rules/money.js";
import { problem } from "../../rules/problems.js";
import { inWords } from "../../rules/wording.js";
import { mustActFor } from "../access/policy.js";
import { stored } from "../documents/stored.js";
import { CHARACTER, type Character } from "../entities/character.js";
import { ITEM, readDescribedItems } from "../entities/item.js";
import type { EventKind } from "../event-kinds.js";
import { checkAttunements } from "../inventory/attunement.js";
import { command, type EventInput } from "../write/command.js";
import { change, create, touch } from "../write/effects.js";
import { find, findCharacter, findOwner } from "../write/find.js";
import { credit, postGold } from "../write/ledger.js";
import type { Write } from "../write/write.js";

export interface ItemInput extends EventInput {
  itemId: string;
}

export const attuneItem = command({
  name: "attuneItem",
  role: "PLAYER",
  campaign: "itemId",
  async apply(write, { itemId }: ItemInput) {
    const { item, holder } = await findHeldItem(write, itemId);
    const [described] = await readDescribedItems(write.tx, { where: { id: item.id } });
    const requiresAttunement = described?.quote.requiresAttunement ?? false;
    write.require(requiresAttunement, "WRONG_STATE", `${item.name} works without attunement.`, [
      "itemId",
    ]);
    write.require(
      !item.attuned,
      "WRONG_STATE",
      `${holder.name} is already attuned to ${item.name}.`,
      ["itemId"],
    );
    write.stopIfRefused();
    await change(write, ITEM, item.id, { attuned: true });
    await checkAttunements(write, holder.id, ["itemId"]);
    return record(write, item, "ITEM_ATTUNED", `${holder.name} attuned to ${item.name}.`);
  },
});

export const endAttunement = command({
  name: "endAttunement",
  role: "PLAYER",
  campaign: "itemId",
  async apply(write, { itemId }: ItemInput) {
    const { item, holder } = await findHeldItem(write, itemId);
    write.require(item.attuned, "WRONG_STATE", `${holder.name} is not attuned to ${item.name}.`, [
      "itemId",
    ]);
    const summary = `${holder.name} ended the attunement to ${item.name}.`;
    await change(write, ITEM, item.id, { attuned: false });
    return record(write, item, "ITEM_UNATTUNED", summary);
  },
});

export interface GiveItemInput extends ItemInput {
  characterId: string;
}

export const giveItem = command({
  name: "giveItem",
  role: "PLAYER",
  campaign: "itemId",
  async apply(write, input: GiveItemInput) {
    const { item, holder } = await findHeldItem(write, input.itemId);
    const receiver = await findCharacter(write, input.characterId);
    write.require(receiver.id !== holder.id, "WRONG_STATE", `${holder.name} already holds it.`, [
      "characterId",
    ]);
    write.requireActive(receiver, ["characterId"]);
    touch(write, CHARACTER, receiver.id);
    const summary = `${holder.name} gave ${item.name} to ${receiver.name}.`;
    await change(write, ITEM, item.id, { holderId: receiver.id, attuned: false });
    return record(write, item, "ITEM_GIVEN", summary);
  },
});

export interface SellItemInput extends ItemInput {
  price: Coins;
  toOwnerId?: string | null;
}

export const sellItem = command({
  name: "sellItem",
  role: "GM",
  campaign: "itemId",
  async apply(write, input: SellItemInput) {
    const { item, holder } = await findHeldItem(write, input.itemId);
    const paid =
      input.toOwnerId == null ? holder : await findOwner(write, input.toOwnerId, ["toOwnerId"]);
    write.requireActive(paid, ["toOwnerId"]);
    const price = parseCoins(input.price);
    await postGold(write, "SALE", [credit(paid, price)], ["price"]);
    const summary = `${holder.name} sold ${item.name} for ${formatMoney(price)}.`;
    await change(write, ITEM, item.id, { status: "SOLD", attuned: false });
    return record(write, item, "ITEM_SOLD", summary);
  },
});

export const useUpItem = command({
  name: "useUpItem",
  role: "PLAYER",
  campaign: "itemId",
  async apply(write, { itemId }: ItemInput) {
    const { item, holder } = await findHeldItem(write, itemId);
    const summary = `${holder.name} used up ${item.name}.`;
    await change(write, ITEM, item.id, { status: "USED_UP", attuned: false });
    return record(write, item, "ITEM_USED_UP", summary);
  },
});

/** Puts what a finished project made into its crafter's hands. Of a batch, only the first is attuned, and its id is returned. */
export async function makeItems(
  write: Write,
  project: rows.Project,
  attune: boolean,
): Promise<string | undefined> {
  const { design, requiresAttunement } = stored.itemQuote.unpack(project.itemQuote);
  const columns = {
    projectId: project.id,
    name: project.name,
    status: "HELD",
    holderId: project.crafterId,
  } as const;
  const items = [];
  for (let piece = 0; piece < design.quantity; piece++) {
    items.push(
      await create(write, ITEM, {
        ...columns,
        attuned: attune && requiresAttunement && piece === 0,
      }),
    );
  }
  if (attune) await checkAttunements(write, project.crafterId, ["attune"]);
  return items[0]?.id;
}

async function findHeldItem(
  write: Write,
  id: string,
): Promise<{ item: rows.Item; holder: Character }> {
  const item = await find(write, ITEM, id, ["itemId"]);
  mustActFor(write.caller, item.holderId, "handle the items of their own characters");
  if (item.status !== "HELD") {
    write.refuse(
      problem("WRONG_STATE", `Nobody holds ${item.name}: it was ${inWords(item.status)}.`, [
        "itemId",
      ]),
    );
  }
  return { item, holder: await findCharacter(write, item.holderId) };
}

/** An item's events are as secret as whoever held it. */
function record(
  write: Write,
  item: rows.Item,
  kind: EventKind,
  summary: string,
): { itemId: string } {
  touch(write, CHARACTER, item.holderId);
  write.record(kind, summary);
  return { itemId: item.id };
}
