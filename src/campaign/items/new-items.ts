// Loot and shopping.
import type * as rows from "../../db/models.js";
import { type ClientDataInput, clientDataSchema } from "../../documents/client-data.js";
import { command } from "../../engine/write/command.js";
import {
  findAnyOwner,
  findOwner,
  findPayer,
  type Owner,
  touchOwner,
} from "../../engine/write/find.js";
import { debit, postGold } from "../../engine/write/ledger.js";
import type { Write } from "../../engine/write/write.js";
import type { Catalogue } from "../../rules/catalogue/catalogue.js";
import { MAX_AMOUNT, parseCoins } from "../../rules/coins.js";
import { identifyItem, type NewItem } from "../../rules/inventory/new-item.js";
import {
  claimsOf,
  disguiseOf,
  listPriceOfLot,
  nearestEquipment,
  purchaseCalls,
} from "../../rules/inventory/shopping.js";
import { lotName } from "../../rules/inventory/supplies.js";
import { copper, type Copper, formatMoney } from "../../rules/money.js";
import { notice, problem } from "../../rules/problems.js";
import type { BuyItemInput, GrantItemInput } from "../../schema/items/inventory.js";
import { askGm } from "../approvals/gm-calls.js";
import { rulesOfWrite } from "../table/rules.js";
import { mustKeepSecrets, outcomeOf, recordOn } from "./held-items.js";
import { addPieces, checkRoom } from "./stacks.js";

export const grantItem = command({
  name: "grantItem",
  role: "GM",
  proposable: true,
  campaign: "ownerId",
  async apply(write, input: GrantItemInput) {
    const { owner, item } = await readLot(write, input, findAnyOwner);
    // Only a player who proposes the gift has these to ask.
    askGm(write, [...claimsOf(item), ...disguiseOf(item)], "gm.purchase");
    const added = await add(write, owner, item, "GRANTED", input);
    const summary = `${owner.name} received ${lotName(item, item.quantity)}.`;
    return recordOn(write, added, "ITEM_GRANTED", summary);
  },
});

export const buyItem = command({
  name: "buyItem",
  role: "PLAYER",
  proposable: true,
  campaign: "ownerId",
  async apply(write, input: BuyItemInput) {
    const payerPath = [input.payerId == null ? "ownerId" : "payerId"];
    const payer = await findPayer(write, input.payerId ?? input.ownerId, payerPath);
    const { owner, item, catalogue } = await readLot(write, input);
    const nearest = nearestEquipment(item, catalogue);
    const offered = input.price == null ? null : parseCoins(input.price);
    const calls = purchaseCalls(item, offered, input.item.design != null, nearest);
    if (!write.campaign.houseRules.openMarket)
      calls.push(notice("At this table, things are bought from shops.", ["item"]));
    if (!askGm(write, calls, "gm.purchase")) write.refuse();
    const price = offered ?? askingPrice(write, item, nearest);
    await postGold(write, "SPENDING", [debit(payer, price)], payerPath);
    const added = await add(write, owner, item, "BOUGHT", input);
    const place = owner.id === write.campaign.id ? "the stash" : owner.name;
    const gift = owner.id === payer.id ? "" : `, for ${place}`;
    const summary = `${payer.name} bought ${lotName(item, item.quantity)} at ${formatMoney(price)}${gift}.`;
    // A price of nothing has no entry, and the event still concerns the payer.
    if (price === 0) await touchOwner(write, payer.id);
    return recordOn(write, added, "ITEM_BOUGHT", summary);
  },
});

function askingPrice(write: Write, item: NewItem, nearest: string[]): Copper {
  const price = listPriceOfLot(item);
  if (price !== null && price <= MAX_AMOUNT) return copper(price);
  if (price === null)
    return write.refuse(problem("purchase.noPrice", { name: item.name, nearest }, ["price"]));
  return write.refuse(problem("purchase.tooDear", { maxCp: MAX_AMOUNT }, ["price"]));
}

async function readLot(
  write: Write,
  input: GrantItemInput,
  lookUp = findOwner,
): Promise<{ owner: Owner; item: NewItem; catalogue: Catalogue }> {
  mustKeepSecrets(write, input.item);
  const owner = await lookUp(write, input.ownerId, ["ownerId"]);
  write.requireActive(owner, ["ownerId"]);
  const rules = await rulesOfWrite(write);
  const item = outcomeOf(write, identifyItem(input.item, rules), ["item"]);
  return { owner, item, catalogue: rules.catalogue };
}

async function add(
  write: Write,
  owner: Owner,
  item: NewItem,
  origin: rows.ItemOrigin,
  input: ClientDataInput,
): Promise<{ id: string; holderId: string }> {
  const clientData = write.valid(clientDataSchema, input);
  write.stopIfRefused();
  const [id = ""] = await addPieces(write, owner.id, item, origin, clientData);
  await checkRoom(write, owner, ["ownerId"]);
  return { id, holderId: owner.id };
}
