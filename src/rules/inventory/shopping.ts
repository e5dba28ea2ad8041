// What shops ask, and which purchases are the GM's call.
import type { Catalogue } from "../catalogue/catalogue.js";
import { type Copper, formatMoney, gp, scaleCopper } from "../money.js";
import { nearestNames } from "../names.js";
import { type Notice, notice } from "../problems.js";
import { didYouMean } from "../reasons/reason.js";
import type { NewItem } from "./new-item.js";

/** The one magic item in the equipment list. */
const HEALING_POTION = { name: /^Potion of Healing(?: \(Common\))?$/i, price: gp(50) };

/** For the lot. Null for what no shop has. It may be above any amount that a purse can pay. */
export function listPriceOfLot(item: NewItem): number | null {
  const { equipment, quantity, material, value } = item;
  if (isHealingPotion(item)) return HEALING_POTION.price * quantity;
  const asMaterial = material !== null && value !== null ? value * quantity : null;
  if (!equipment?.bundlePrice) return isPlain(item) ? asMaterial : null;
  const listed = scaleCopper(equipment.bundlePrice, quantity, equipment.bundleSize, "up");
  return Math.max(listed, asMaterial ?? 0);
}

function isHealingPotion({ quote, rarity }: NewItem): boolean {
  const isAsPublished = quote.spells.length === 0 && quote.properties.length === 0;
  return isAsPublished && rarity === "COMMON" && HEALING_POTION.name.test(quote.listedName ?? "");
}

function isPlain({ quote }: NewItem): boolean {
  return quote.tier.rarity === "MUNDANE" && quote.listedName === null;
}

/** The equipment that an unknown name may stand for. */
export function nearestEquipment(
  { name, rarity, material }: NewItem,
  { equipment }: Catalogue,
): string[] {
  if (rarity !== null || material !== null) return [];
  return nearestNames(
    name,
    equipment.pieces.map((piece) => piece.name),
  );
}

/** None for equipment, a Potion of Healing or an ordinary material, at list price or more. */
export function purchaseCalls(
  item: NewItem,
  price: Copper | null,
  hasDesign: boolean,
  nearest: readonly string[] = [],
): Notice[] {
  const { name, material, materialOrigin, suitedFor, value, quote } = item;
  const listPrice = listPriceOfLot(item);
  if (listPrice === null && !hasDesign && material !== null && isPlain(item)) {
    return [notice(`${name} has no list price, and is given no value.`, ["item", "value"])];
  }
  if (listPrice === null || hasDesign) {
    return [
      notice(`${name} is not among the things that any shop sells.${didYouMean(nearest)}`, [
        "item",
      ]),
    ];
  }
  const isOwnValue = value !== null && value !== quote.marketValue;
  return [
    price !== null &&
      price < listPrice &&
      notice(`${formatMoney(price)} is below the list price of ${name}.`, ["price"]),
    isOwnValue &&
      (material === null || !isPlain(item)) &&
      notice(`${name} is given a value of its own.`, ["item", "value"]),
    material !== null &&
      !isPlain(item) &&
      notice(`${name} counts as a material.`, ["item", "material"]),
    materialOrigin !== "ORDINARY" &&
      notice(`${name} has a magical origin.`, ["item", "materialOrigin"]),
    suitedFor !== null && notice(`${name} counts as a suited base.`, ["item", "suitedFor"]),
  ].filter((call) => call !== false);
}
