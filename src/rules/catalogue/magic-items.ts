import type { Rarity } from "../characters/tiers.js";
import type { Edition } from "../house-rules.js";
import { EQUIPMENT_LISTS, type EquipmentCategory, equipmentSpellings } from "./equipment.js";
import { MAGIC_ITEMS_51, MAGIC_ITEMS_52, type MagicItemRow } from "./magic-item-table.js";
import { byName, synonymsOf, uninverted } from "./spellings.js";

export const MAGIC_ITEM_CATEGORIES = [
  "AMMUNITION",
  "ARMOR",
  "POTION",
  "RING",
  "ROD",
  "SCROLL",
  "STAFF",
  "WAND",
  "WEAPON",
  "WONDROUS",
] as const;
export type MagicItemCategory = (typeof MAGIC_ITEM_CATEGORIES)[number];

export interface MagicItem {
  name: string;
  /** Null where it varies: then only the variants can be made. */
  rarity: Rarity | null;
  category: MagicItemCategory;
  requiresAttunement: boolean;
  variants: string[];
  variantOf: string | null;
}

export const SRD_MAGIC_ITEMS: Record<Edition, readonly MagicItem[]> = {
  SRD_51: magicItemsOf(MAGIC_ITEMS_51),
  SRD_52: magicItemsOf(MAGIC_ITEMS_52),
};

function magicItemsOf(table: Record<string, MagicItemRow>): MagicItem[] {
  return Object.entries(table)
    .flatMap(([name, { rarity, category = "WONDROUS", attunement = false, variants = {} }]) => {
      const shared = { category, requiresAttunement: attunement };
      return [
        { ...shared, name, rarity, variants: Object.keys(variants), variantOf: null },
        ...Object.entries(variants).map(([variant, itsRarity]) => ({
          ...shared,
          name: variant,
          rarity: itsRarity,
          variants: [],
          variantOf: name,
        })),
      ];
    })
    .sort(byName);
}

const ANY_BONUS = ", +1, +2, or +3";

/** "Weapon, +1" is also a "+1 Weapon", a "Longsword +1" and a "+1 Longsword". */
export function magicItemSpellings(name: string): readonly string[] {
  if (name.endsWith(ANY_BONUS)) return [name, name.replace(ANY_BONUS, "")];
  if (name.startsWith("Potion of ")) return potionSpellings(name);
  if (name.startsWith("Spell Scroll (")) return scrollSpellings(name);
  const [, thing, bonus = ""] = /^(.+), (\+\d)$/.exec(name) ?? [];
  if (thing === undefined) return synonymsOf(name);
  return [thing, ...(EXAMPLES.get(thing) ?? [])]
    .map((example) => `${example}, ${bonus}`)
    .flatMap((spelling) => [spelling, uninverted(spelling)]);
}

/** "Potion of Greater Healing" is also a "Greater Healing Potion" and a "Greater Health Potion". */
function potionSpellings(name: string): string[] {
  const turned = name.replace(/^Potion of (.+)/, "$1 Potion");
  return [name, turned, turned.replace("Healing", "Health")];
}

const SCROLL_LEVELS = ["Cantrip", "1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th", "9th"];

export function spellScrollName(level: number): string {
  return `Spell Scroll (${SCROLL_LEVELS[level] ?? level})`;
}

/** "Spell Scroll (3rd)" is also a "3rd-level scroll" and a "Spell Scroll, level 3". */
function scrollSpellings(name: string): string[] {
  return [name, name.replace(")", " level)"), name.replace(/(\d)\w+/, "level $1")].flatMap(
    (spelling) => [spelling, spelling.replace("Spell ", "")],
  );
}

const EXAMPLES = new Map([
  ["Ammunition", namesIn("AMMUNITION")],
  ["Armor", namesIn("ARMOR").filter((name) => name !== "Shield")],
  ["Weapon", namesIn("WEAPON")],
]);

function namesIn(category: EquipmentCategory): string[] {
  return EQUIPMENT_LISTS.SRD_52.pieces
    .filter((piece) => piece.category === category)
    .flatMap(({ name }) => equipmentSpellings(name));
}
