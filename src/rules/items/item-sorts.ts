// What sort of thing a design makes. The rulesets say what follows from it.
import type { MagicItemCategory } from "../catalogue/categories.js";
import type { Rarity } from "../characters/tiers.js";
import { BASE_KIND_TABLE, type BaseKind } from "./bases.js";
import type { Categorized } from "./categorized.js";
import type { ItemDesign } from "./design.js";
import type { ListedItem } from "./resolve-listed-item.js";
import { CHARGE_POOL_TABLE, type Usage } from "./tables.js";

/** Enough of a design to tell how it is made, even when its base could not be resolved. */
export interface Outline {
  baseKind: BaseKind | null;
  spells: readonly { name?: string; level: number; usage: Usage }[];
  listedItem: ListedItem | null;
  rarity: Rarity;
}

const CATEGORY_OF_KIND: Partial<Record<BaseKind, MagicItemCategory>> = {
  POTION: "POTION",
  SCROLL: "SCROLL",
  WAND: "WAND",
  METAL_ARMOR: "ARMOR",
  WEAPON: "WEAPON",
};

/** The listed item's category, or else the one that its base suggests. */
export function categoryOf({ listedItem, base }: Categorized): MagicItemCategory {
  if (listedItem?.category) return listedItem.category;
  if (base.category === "AMMUNITION" || base.category === "ARMOR") return base.category;
  if (base.kind === "JEWELRY" && /\bring\b/i.test(base.name)) return "RING";
  return CATEGORY_OF_KIND[base.kind] ?? "WONDROUS";
}

export function hasConsumableBase({ base }: Categorized): boolean {
  return BASE_KIND_TABLE[base.kind].consumable;
}

export const CONSUMABLE_CATEGORIES: readonly MagicItemCategory[] = [
  "POTION",
  "SCROLL",
  "AMMUNITION",
];

export function isConsumable(item: Categorized): boolean {
  if (item.listedItem?.own) return item.listedItem.own.consumable || hasConsumableBase(item);
  return (
    hasConsumableBase(item) ||
    CONSUMABLE_CATEGORIES.includes(categoryOf(item)) ||
    item.listedItem?.powers?.end === "CONSUMED"
  );
}

/** How many pieces its rarity's price is for. SRD 5.2 counts +1, +2 and +3 ammunition in tens. */
export function piecesPerPrice({ listedItem }: Categorized): number {
  return listedItem?.variantOf?.startsWith("Ammunition, +") ? 10 : 1;
}

/** The level that the name of a listed "Spell Scroll (3rd)" states. Null for any other item. */
export function listedScrollLevel(listedName: string | null | undefined): number | null {
  const [name, level = 0] = /^Spell Scroll \((?:Cantrip|(\d)\w\w)\)$/.exec(listedName ?? "") ?? [];
  return name === undefined ? null : Number(level);
}

/** A scroll with one single-use spell, or a listed spell scroll that leaves its spell open. */
export function isSpellScroll({ baseKind, spells, listedItem }: Outline): boolean {
  if (spells.length === 0) return listedScrollLevel(listedItem?.name) !== null;
  return baseKind === "SCROLL" && spells.length === 1 && spells[0]?.usage === "SINGLE_USE";
}

/** Whether it is a catalogue's item with no spells but its own, cast as they are published. */
export function isAsPublished(
  design: ItemDesign,
  { baseKind, listedItem, spells }: Outline,
): boolean {
  if (!listedItem?.isRatedByCatalogue) return false;
  const { category } = listedItem;
  // On a base that lasts, a potion would never be used up.
  if ((category === "POTION" || category === "SCROLL") && baseKind !== category) return false;
  if (spells.length === 0) return true;
  const scrollLevel = listedScrollLevel(listedItem.name);
  if (scrollLevel !== null) return spells.length === 1 && spells[0]?.level === scrollLevel;
  const { powers } = listedItem;
  return (
    powers?.spells.length === spells.length &&
    poolSize(design) <= (powers.charges?.size ?? 0) &&
    powers.spells.every(({ name, level, usage }) =>
      spells.some((spell) => spell.name === name && spell.level === level && spell.usage === usage),
    )
  );
}

function poolSize({ spells, chargePool }: ItemDesign): number {
  return spells.some(({ usage }) => usage === "CHARGES") ? CHARGE_POOL_TABLE[chargePool].size : 0;
}
