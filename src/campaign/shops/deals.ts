// Buying and selling: the only ways in which a player reaches a shop's gold or stock.
import type { EventKind } from "../../engine/event-kinds.js";
import { command } from "../../engine/write/command.js";
import { touch } from "../../engine/write/effects.js";
import { eitherOf } from "../../engine/write/either-of.js";
import { find, findOwner, findPayer, type Owner, touchOwner } from "../../engine/write/find.js";
import { credit, debit, postGold } from "../../engine/write/ledger.js";
import type { Write } from "../../engine/write/write.js";
import { parseCoins } from "../../rules/coins.js";
import { MAX_STACK } from "../../rules/inventory/limits.js";
import { identifyItem } from "../../rules/inventory/new-item.js";
import { lotName } from "../../rules/inventory/supplies.js";
import { itemRules } from "../../rules/items/item-rules.js";
import { formatMoney } from "../../rules/money.js";
import { nearestNames } from "../../rules/names.js";
import { problem } from "../../rules/problems.js";
import {
  offerFor,
  priceOf,
  type Worth,
  worthOf,
  worthOfEquipment,
} from "../../rules/shops/prices.js";
import { nameText, wholeNumber } from "../../rules/validation.js";
import type { BuyFromShopInput, SellToShopInput } from "../../schema/shops/deals.js";
import { mustLetGo } from "../items/curses.js";
import { findHeldItem, findItem, outcomeOf, piecesOf } from "../items/held-items.js";
import { addPieces, changePieces, checkRoom } from "../items/stacks.js";
import { readMarket } from "./reads.js";
import { type Shop, SHOP, toShop } from "./shop.js";
import { equipmentOf } from "./wares.js";

/** What a buyer has chosen. */
interface Lot {
  name: string;
  worth: Worth;
  /** Returns the item that then has the pieces. */
  handTo: (ownerId: string) => Promise<string>;
}

export const buyFromShop = command({
  name: "buyFromShop",
  role: "PLAYER",
  proposable: true,
  campaign: "shopId",
  async apply(write, input: BuyFromShopInput) {
    const shop = await findShop(write, input.shopId);
    const payerPath = [input.payerId == null ? "ownerId" : "payerId"];
    const payer = await findPayer(write, input.payerId ?? input.ownerId, payerPath);
    const owner = await findOwner(write, input.ownerId, ["ownerId"]);
    write.requireActive(owner, ["ownerId"]);
    const quantity = write.valid(wholeNumber(1, MAX_STACK).default(1), input.quantity, [
      "quantity",
    ]);
    const [stockId, name] = eitherOf(write, ["itemId", input.itemId], ["name", input.name]);
    const lot =
      stockId === null
        ? lotOfEquipment(write, shop, name, quantity)
        : await lotOfStock(write, shop, stockId, quantity);

    const price = outcomeOf(write, priceOf(lot.worth, quantity, shop.pricePercent));
    const maxCp = input.maxCost == null ? price : parseCoins(input.maxCost);
    const limits = { shop: shop.name, priceCp: price, maxCp };
    write.require(price <= maxCp, "shop.priceAboveLimit", limits, ["maxCost"]);
    await postGold(write, "SPENDING", [debit(payer, price)], payerPath);
    if (shop.limitedGold) await postGold(write, "SALE", [credit(shop, price)], ["shopId"]);
    write.stopIfRefused();

    const itemId = await lot.handTo(owner.id);
    await checkRoom(write, owner, ["ownerId"]);
    const place = owner.id === write.campaign.id ? "the stash" : owner.name;
    const gift = owner.id === payer.id ? "" : `, for ${place}`;
    const summary = `${payer.name} bought ${lotName(lot, quantity)} from ${shop.name} at ${formatMoney(price)}${gift}.`;
    await recordDeal(write, shop, owner, "ITEM_BOUGHT", summary);
    return { itemId };
  },
});

async function lotOfStock(write: Write, shop: Shop, id: string, quantity: number): Promise<Lot> {
  const item = await findItem(write, id, ["itemId"]);
  if (item.holderId !== shop.id || item.status !== "HELD") {
    write.refuse(problem("shop.notInStock", { name: item.name, shop: shop.name }, ["itemId"]));
  }
  const worth = outcomeOf(write, worthOf(item));
  const pieces = piecesOf(write, item, quantity);
  return {
    name: item.name,
    worth,
    handTo: (holderId) => changePieces(write, item, pieces, { holderId }),
  };
}

function lotOfEquipment(write: Write, shop: Shop, typed: string, quantity: number): Lot {
  const name = write.valid(nameText(), typed, ["name"]);
  // Without the table's own items, one of which may have the name of a piece of equipment.
  const rules = itemRules(write.campaign.houseRules);
  const carried = equipmentOf(shop, rules.houseRules);
  const piece = rules.catalogue.equipment.find(name);
  const worth = piece && carried.includes(piece) && worthOfEquipment(piece);
  if (!worth) {
    const nearest = nearestNames(
      name,
      carried.map((each) => each.name),
    );
    return write.refuse(problem("shop.notCarried", { name, shop: shop.name, nearest }, ["name"]));
  }
  const item = outcomeOf(write, identifyItem({ name: piece.name, quantity }, rules));
  return {
    name: item.name,
    worth,
    handTo: async (holderId) => (await addPieces(write, holderId, item, "BOUGHT"))[0] ?? "",
  };
}

export const sellToShop = command({
  name: "sellToShop",
  role: "PLAYER",
  proposable: true,
  campaign: "shopId",
  async apply(write, input: SellToShopInput) {
    const shop = await findShop(write, input.shopId);
    const { item } = await findHeldItem(write, input.itemId, { asAnyThing: true });
    const seller = await findOwner(write, item.holderId, ["itemId"]);
    write.requireActive(seller, ["itemId"]);
    await mustLetGo(write, item, seller);
    const quantity = piecesOf(write, item, input.quantity);

    const market = await readMarket(write.tx, write.campaign);
    const offer = outcomeOf(write, offerFor(shop, item, quantity, market));
    const minCp = parseCoins(input.minPrice ?? 0);
    const limits = { shop: shop.name, offerCp: offer, minCp };
    write.require(offer >= minCp, "shop.offerBelowLimit", limits, ["minPrice"]);
    if (shop.limitedGold) await postGold(write, "SPENDING", [debit(shop, offer)], ["shopId"]);
    await postGold(write, "SALE", [credit(seller, offer)], ["itemId"]);
    write.stopIfRefused();

    const itemId = await changePieces(write, item, quantity, { holderId: shop.id, attuned: false });
    await checkRoom(write, shop, ["shopId"]);
    const summary = `${seller.name} sold ${lotName(item, quantity)} to ${shop.name} for ${formatMoney(offer)}.`;
    await recordDeal(write, shop, seller, "ITEM_SOLD", summary);
    return { itemId };
  },
});

async function findShop(write: Write, id: string): Promise<Shop> {
  const shop = toShop(await find(write, SHOP, id, ["shopId"]));
  write.requireActive(shop, ["shopId"]);
  return shop;
}

/** A deal with an open shop stays in the party's history when the shop closes. */
async function recordDeal(
  write: Write,
  shop: Shop,
  customer: Owner,
  kind: EventKind,
  summary: string,
): Promise<void> {
  touch(write, SHOP, shop.id);
  await touchOwner(write, customer.id);
  write.record(kind, summary, { audience: shop.open ? "ONLOOKERS" : "INSIDERS" });
}
