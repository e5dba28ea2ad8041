// What a shop charges and pays. A price is rounded up and an offer down, once for the lot, and no
// offer is above what the thing can be had for again. So no round of deals gains a copper.
import type { Equipment } from "../catalogue/equipment.js";
import type { DowntimeMode } from "../choices.js";
import { MAX_AMOUNT } from "../coins.js";
import { hasLostItsMagic, type Usable } from "../inventory/spending.js";
import { baseOf, type HeldItem, isMagical, valueOfPiece } from "../inventory/supplies.js";
import type { ItemQuote } from "../items/quote.js";
import { copper, type Copper } from "../money.js";
import { problem, type Problem } from "../problems.js";
import type { Validated } from "../validation.js";
import type { ShopTerms } from "./terms.js";

export interface Goods extends Usable, Pick<HeldItem, "valueCp" | "rarity"> {
  identified: boolean;
  /** Set for what was made here. */
  projectId: string | null;
}

/** So much for so many pieces, as a sling bullet is worth less than a copper. */
export interface Worth {
  amount: Copper;
  pieces: number;
}

/** What else a seller could do, which bounds an offer. */
export interface Market {
  openShops: readonly Pick<ShopTerms, "pricePercent" | "equipment">[];
  downtimeMode: DowntimeMode;
}

const ITEM_PATH = ["itemId"];

/** Null for what is only sold in a pack. */
export function worthOfEquipment({ bundlePrice, bundleSize }: Equipment): Worth | null {
  return bundlePrice ? { amount: bundlePrice, pieces: bundleSize } : null;
}

/** Or why no shop deals in it. */
export function worthOf(goods: Goods): Validated<Worth> {
  const value = valueOfPiece(goods);
  if (!goods.identified) return refused(problem("shop.unidentified", goods, ITEM_PATH));
  if (hasLostItsMagic(goods)) return refused(problem("shop.spent", goods, ITEM_PATH));
  if (!value) return refused(problem("shop.noValue", goods, ITEM_PATH));
  // One piece of a bundle has its share of the price, rounded up, as its value.
  const piece = equipmentOf(goods);
  const listed = piece?.price === value ? worthOfEquipment(piece) : null;
  return { value: listed ?? { amount: value, pieces: 1 }, problems: [] };
}

function equipmentOf({ quote }: Goods): Equipment | undefined {
  return isMagical(quote) ? undefined : baseOf(quote);
}

export function priceOf(worth: Worth, quantity: number, pricePercent: number): Validated<Copper> {
  return withinLimit(shareOf(worth, quantity, pricePercent, "up"));
}

export function offerFor(
  shop: ShopTerms,
  goods: Goods,
  quantity: number,
  { openShops, downtimeMode }: Market,
): Validated<Copper> {
  const { value: worth, problems } = worthOf(goods);
  if (!worth) return refused(...problems);
  const { name, quote, rarity, projectId, valueCp } = goods;
  if (isMagical(quote) && !shop.buysMagic) {
    return refused(problem("shop.noMagic", { name, shop: shop.name }, ITEM_PATH));
  }
  const isValuable = rarity === null && projectId === null && !isMagical(quote);
  const category = equipmentOf(goods)?.category;
  const suppliers = openShops.filter(({ equipment }) => category && equipment.includes(category));
  const percent = Math.min(
    isValuable ? 100 : shop.offerPercent,
    ...[shop, ...suppliers].map(({ pricePercent }) => pricePercent),
  );
  const offer = shareOf(worth, quantity, percent, "down");
  const isValuedByRule = projectId !== null && valueCp === null;
  const ceiling = isValuedByRule ? ceilingOfCrafted(quote, quantity, downtimeMode) : offer;
  return withinLimit(ceiling < offer ? ceiling : offer);
}

/**
 * Where players take what days they like, any profit on crafting would have no end. Elsewhere the
 * work may double its cost, as in both SRDs. Rarity alone is no guide: ten single-use spells of
 * level 1 cost 250 gp, and make a very rare item.
 */
function ceilingOfCrafted(quote: ItemQuote, quantity: number, mode: DowntimeMode): bigint {
  const cost = { amount: quote.cost, pieces: quote.design.quantity };
  if (mode === "OPEN") return shareOf(cost, quantity, 100, "down");
  const base = quote.design.base.source === "OWNED" ? baseOf(quote) : undefined;
  const held = base && worthOfEquipment(base);
  return shareOf(cost, quantity, 200, "down") + (held ? shareOf(held, quantity, 100, "down") : 0n);
}

/** A large lot of something dear outgrows a double. */
function shareOf(worth: Worth, quantity: number, percent: number, round: "up" | "down"): bigint {
  const divisor = BigInt(worth.pieces * 100);
  const carry = round === "up" ? divisor - 1n : 0n;
  return (BigInt(worth.amount) * BigInt(quantity * percent) + carry) / divisor;
}

function withinLimit(amount: bigint): Validated<Copper> {
  return amount <= MAX_AMOUNT
    ? { value: copper(Number(amount)), problems: [] }
    : refused(problem("shop.dealTooLarge", { maxCp: MAX_AMOUNT }, ["quantity"]));
}

function refused(...problems: Problem[]): { value: null; problems: Problem[] } {
  return { value: null, problems };
}
