import type * as rows from "../../db/models.js";
import { type Coins, parseCoins } from "../../rules/coins.js";
import { formatMoney } from "../../rules/money.js";
import { type Path, problem } from "../../rules/problems.js";
import { inWords } from "../../rules/wording.js";
import { mustActFor } from "../access/policy.js";
import { stored } from "../documents/stored.js";
import type { Character } from "../records.js";
import { command, type EventInput, type Happening } from "../write/command.js";
import { change, type Patch, recordChange, touch } from "../write/effects.js";
import { findCharacter, findOwner, mustFind, requireActive } from "../write/find.js";
import { credit, postGold } from "../write/ledger.js";
import type { Write } from "../write/write.js";

const MAX_ATTUNEMENTS = 3;

export interface ItemInput extends EventInput {
  itemId: string;
}

export const attuneItem = command<ItemInput>("attuneItem", "itemId", async (write, { itemId }) => {
  const { item, holder } = await findHeldItem(write, itemId);
  const { itemQuote } = await write.tx.project.findUniqueOrThrow({ where: { id: item.projectId } });
  const { requiresAttunement } = stored.itemQuote.unpack(itemQuote);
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
  const happening = await save(
    write,
    item,
    { attuned: true },
    "ITEM_ATTUNED",
    `${holder.name} attuned to ${item.name}.`,
  );
  await requireAttunementRoom(write, holder.id, ["itemId"]);
  return happening;
});

export const endAttunement = command<ItemInput>(
  "endAttunement",
  "itemId",
  async (write, { itemId }) => {
    const { item, holder } = await findHeldItem(write, itemId);
    write.require(item.attuned, "WRONG_STATE", `${holder.name} is not attuned to ${item.name}.`, [
      "itemId",
    ]);
    const summary = `${holder.name} ended the attunement to ${item.name}.`;
    return save(write, item, { attuned: false }, "ITEM_UNATTUNED", summary);
  },
);

export interface GiveItemInput extends ItemInput {
  characterId: string;
}

export const giveItem = command<GiveItemInput>("giveItem", "itemId", async (write, input) => {
  const { item, holder } = await findHeldItem(write, input.itemId);
  const receiver = await findCharacter(write, input.characterId);
  write.require(receiver.id !== holder.id, "WRONG_STATE", `${holder.name} already holds it.`, [
    "characterId",
  ]);
  requireActive(write, receiver, ["characterId"]);
  touch(write, "character", receiver.id);
  const summary = `${holder.name} gave ${item.name} to ${receiver.name}.`;
  return save(write, item, { holderId: receiver.id, attuned: false }, "ITEM_GIVEN", summary);
});

export interface SellItemInput extends ItemInput {
  price: Coins;
  toOwnerId?: string | null;
}

export const sellItem = command<SellItemInput>("sellItem", "itemId", async (write, input) => {
  const { item, holder } = await findHeldItem(write, input.itemId);
  const paid =
    input.toOwnerId == null ? holder : await findOwner(write, input.toOwnerId, ["toOwnerId"]);
  requireActive(write, paid, ["toOwnerId"]);
  const price = parseCoins(input.price);
  await postGold(write, "SALE", [credit(paid, price)], ["price"]);
  const summary = `${holder.name} sold ${item.name} for ${formatMoney(price)}.`;
  return save(write, item, { status: "SOLD", attuned: false }, "ITEM_SOLD", summary);
});

export const useUpItem = command<ItemInput>("useUpItem", "itemId", async (write, { itemId }) => {
  const { item, holder } = await findHeldItem(write, itemId);
  const summary = `${holder.name} used up ${item.name}.`;
  return save(write, item, { status: "USED_UP", attuned: false }, "ITEM_USED_UP", summary);
});

/** Puts what a finished project made into its crafter's hands. Of a batch, only the first is attuned. */
export async function makeItems(
  write: Write,
  project: rows.Project,
  attune: boolean,
): Promise<void> {
  const { design, requiresAttunement } = stored.itemQuote.unpack(project.itemQuote);
  const items = Array.from({ length: design.quantity }, (_, index) => {
    const row = write.newRow();
    const attuned = attune && requiresAttunement && index === 0;
    const state = { status: "HELD", holderId: project.crafterId, attuned } as const;
    recordChange(write, "item", row.id, { status: "VOIDED", attuned: false }, state);
    return { ...row, ...state, projectId: project.id, name: project.name };
  });
  await write.tx.item.createMany({ data: items });
  if (attune) await requireAttunementRoom(write, project.crafterId, ["attune"]);
}

/** Call after attuning. */
export async function requireAttunementRoom(
  write: Write,
  holderId: string,
  path: Path,
): Promise<void> {
  const attuned = await write.tx.item.count({ where: { holderId, status: "HELD", attuned: true } });
  const message = `A character holds at most ${MAX_ATTUNEMENTS} attunements. End one with endAttunement first.`;
  write.require(attuned <= MAX_ATTUNEMENTS, "WRONG_STATE", message, path);
}

async function findHeldItem(
  write: Write,
  id: string,
): Promise<{ item: rows.Item; holder: Character }> {
  const where = { ...write.visible.item, id };
  const item = await mustFind(write, id, ["itemId"], () => write.tx.item.findFirst({ where }));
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

async function save(
  write: Write,
  item: rows.Item,
  patch: Patch<"item">,
  kind: rows.EventKind,
  summary: string,
): Promise<Happening> {
  await change(write, "item", item, patch);
  touch(write, "character", item.holderId);
  return { kind, summary, result: { itemId: item.id } };
}
