// What shops ask, and which purchases are the GM's call.
import type { Catalogue } from "../catalogue/catalogue.js";
import { findEquipment } from "../catalogue/equipment.js";
import type { Material } from "../items/material-table.js";
import { type Copper, formatMoney, gp, scaleCopper } from "../money.js";
import { nearestNames, thingKey } from "../names.js";
import { notice, type Notice } from "../problems.js";
import { didYouMean } from "../reasons/reason.js";
import { inWords, listed } from "../wording.js";
import type { NewItem } from "./new-item.js";
import { materialNamed } from "./valuables.js";

/** The one magic item in the equipment list. */
const HEALING_POTION = { name: /^Potion of Healing(?: \(Common\))?$/i, price: gp(50) };

/** For the lot. Null for what no shop has. It may be above any amount that a purse can pay. */
export function listPriceOfLot(item: NewItem): number | null {
  const { equipment, quantity, material, value } = item;
  if (isHealingPotion(item)) return HEALING_POTION.price * quantity;
  const asMaterial = material !== null && value !== null ? value * quantity : null;
  if (!equipment?.bundlePrice) return isPlain(item) ? asMaterial : null;
  const asEquipment = scaleCopper(equipment.bundlePrice, quantity, equipment.bundleSize, "up");
  return Math.max(asEquipment, asMaterial ?? 0);
}

export function isHealingPotion({ quote, rarity }: Pick<NewItem, "quote" | "rarity">): boolean {
  const isAsPublished =
    !quote.ownListing && quote.spells.length === 0 && quote.properties.length === 0;
  // One that is named "Plate" would have that for its base.
  const isEquipment = Boolean(findEquipment(quote.baseName)?.price);
  if (isEquipment && !HEALING_POTION.name.test(quote.baseName)) return false;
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
  const { name, material } = item;
  const listPrice = listPriceOfLot(item);
  if (listPrice === null && !hasDesign && material !== null && isPlain(item)) {
    const call = notice(`${name} has no list price, and is given no value.`, ["item", "value"]);
    return [call, ...claimsOf(item)];
  }
  if (listPrice === null || hasDesign) {
    const message = `${name} is not among the things that any shop sells.${didYouMean(nearest)}`;
    return [notice(message, ["item"]), ...claimsOf(item), ...disguiseOf(item)];
  }
  if (price === null || price >= listPrice) return claimsOf(item);
  const discount = notice(`${formatMoney(price)} is below the list price of ${name}.`, ["price"]);
  return [discount, ...claimsOf(item)];
}

/** Whatever is said of a new thing beyond what the catalogue makes of its name. */
export function claimsOf(item: NewItem): Notice[] {
  const { name, equipment, material, materialOrigin, suitedFor, value, quote } = item;
  const isMaterial = material !== null && isPlain(item) && !equipment && isNameOf(material, name);
  return [
    value !== null &&
      value !== quote.marketValue &&
      !isMaterial &&
      notice(`${name} is given a value of its own, ${formatMoney(value)}.`, ["item", "value"]),
    material !== null &&
      !isMaterial &&
      notice(`${name} counts as a material: ${inWords(material)}.`, ["item", "material"]),
    materialOrigin !== "ORDINARY" &&
      notice(`${name} has a magical origin.`, ["item", "materialOrigin"]),
    suitedFor !== null &&
      notice(`${name} counts as a suited base for ${suitedFor}.`, ["item", "suitedFor"]),
  ].filter((call) => call !== false);
}

/** A remark could make a name that some recipe asks for: "Ruby (from a dragon's hoard)". */
function isNameOf(material: Material, name: string): boolean {
  return materialNamed(name) === material && !/[:(]/.test(name);
}

/** The GM who is asked for a "Torch" must be told that it is a Vorpal Sword. */
export function disguiseOf({ name, quote }: NewItem): Notice[] {
  const magic = [quote.listedName ?? [], quote.spells.map((spell) => spell.name)].flat();
  const unsaid = magic.filter((each) => !thingKey(name).includes(thingKey(each)));
  return unsaid.length > 0
    ? [notice(`${name} has the magic of ${listed(unsaid)}.`, ["item", "name"])]
    : [];
}
