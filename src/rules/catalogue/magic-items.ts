import type { Rarity } from "../characters/tiers.js";
import type { Edition } from "../choices.js";
import type { Copper } from "../money.js";
import type { EquipmentCategory, MagicItemCategory } from "./categories.js";
import { DAMAGE_TYPES } from "./damage-types.js";
import { EQUIPMENT_LISTS, equipmentSpellings } from "./equipment.js";
import { MAGIC_ITEMS_51, MAGIC_ITEMS_52, type MagicItemRow } from "./magic-item-table.js";
import { byName, lookupOf, synonymsOf, uninverted } from "./spellings.js";

export interface MagicItem {
  name: string;
  /** Null where it varies: then only the variants can be made. */
  rarity: Rarity | null;
  category: MagicItemCategory;
  requiresAttunement: boolean;
  variants: string[];
  variantOf: string | null;
  /** Only for an item of the table's own. */
  own?: OwnFacts | null;
}

/** What the books' tables say of a published item, and the GM of one of the table's own. */
export interface OwnFacts {
  consumable: boolean;
  charges: number | null;
  rechargeDice: string | null;
  spells: { name: string; level: number }[];
  value: Copper | null;
  description: string | null;
  version: number;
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

/** No mundane thing has the words of one of these, so "Fireball Wand" is safe where "Bean Bag" is not. */
const IN_ANY_ORDER: readonly MagicItemCategory[] = ["POTION", "SCROLL", "WAND"];

/** A name that is only like a published one finds nothing. */
export function magicItemLookupOf(
  items: readonly MagicItem[],
): (name: string) => MagicItem | undefined {
  const findInOrder = lookupOf(items, (name) => [...magicItemSpellings(name), ...labelsOf(name)], {
    wordOrderMatters: true,
  });
  const findInAnyOrder = lookupOf(
    items.filter(
      ({ category, variantOf }) => variantOf !== null || IN_ANY_ORDER.includes(category),
    ),
    (name) => [...magicItemSpellings(name), MARKS[name] ?? name],
  );
  return (name) => {
    const item = findInOrder(name) ?? findInAnyOrder(name);
    // Names are compared without articles and plurals, but a "Cloak of Bats" is no Cloak of the Bat.
    const isOfOne = item && / of (?:the|a) .*[^s]$/.test(item.name);
    return isOfOne && / of (?!the |a )[^(]*s\W*$/i.test(name) ? undefined : item;
  };
}

const CREATURE_TYPES =
  "Aberration Beast Celestial Construct Dragon Elemental Fey Fiend Giant Humanoid Monstrosity Ooze Plant Undead".split(
    " ",
  );

/** Kinds of an item that the books tell apart, and that have no row of their own. */
const KINDS: Record<string, readonly string[]> = {
  "Ammunition of Slaying": CREATURE_TYPES,
  "Armor of Resistance": DAMAGE_TYPES,
  "Armor of Vulnerability": ["Bludgeoning", "Piercing", "Slashing"],
  "Arrow of Slaying": CREATURE_TYPES,
  "Robe of the Archmagi": ["Black", "Gray", "White"],
};

/** What the books' tables give beside a variant. */
const MARKS: Record<string, string> = {
  "Air Elemental Gem": "Elemental Gem (Blue Sapphire)",
  "Earth Elemental Gem": "Elemental Gem (Yellow Diamond)",
  "Fire Elemental Gem": "Elemental Gem (Red Corundum)",
  "Water Elemental Gem": "Elemental Gem (Emerald)",
  "Potion of Healing": "Potion of Healing (2d4+2)",
  "Potion of Greater Healing": "Potion of Healing (4d4+4)",
  "Potion of Superior Healing": "Potion of Healing (8d4+8)",
  "Potion of Supreme Healing": "Potion of Healing (10d4+20)",
  "Ring of Acid Resistance": "Ring of Resistance (Pearl)",
  "Ring of Cold Resistance": "Ring of Resistance (Tourmaline)",
  "Ring of Fire Resistance": "Ring of Resistance (Garnet)",
  "Ring of Force Resistance": "Ring of Resistance (Sapphire)",
  "Ring of Lightning Resistance": "Ring of Resistance (Citrine)",
  "Ring of Necrotic Resistance": "Ring of Resistance (Jet)",
  "Ring of Poison Resistance": "Ring of Resistance (Amethyst)",
  "Ring of Psychic Resistance": "Ring of Resistance (Jade)",
  "Ring of Radiant Resistance": "Ring of Resistance (Topaz)",
  "Ring of Thunder Resistance": "Ring of Resistance (Spinel)",
};

/** "Armor of Resistance (Fire)" and "Armor of Fire Resistance". */
export function kindsOf(name: string): string[] {
  return (KINDS[name] ?? []).flatMap((kind) =>
    synonymsOf(name).flatMap((each) => [`${each} (${kind})`, each.replace(" of ", ` of ${kind} `)]),
  );
}

/** As lists label it: "Ring (Protection)", "Belt of Giant Strength (Hill Giant)", "Elemental Gem (Emerald)". */
function labelsOf(name: string): string[] {
  return [
    name.replace(" of ", ", "),
    name.replace(/(.+?) of (.+)/, "$2, $1 of"),
    name.replace(/(\w+ Giant) Strength/, "Giant Strength ($1)"),
    name.replace(/(.+) Feather Token/, "Quaal's Feather Token ($1)"),
    ...["$1x$2", "$1 x $2", "$1 ft. x $2 ft."].map((size) =>
      name.replace(/(\d) ft\. × (\d) ft\./, size),
    ),
    MARKS[name] ?? name,
    ...kindsOf(name),
  ];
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
