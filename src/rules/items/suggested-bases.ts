// What a suggestion is made from. A base is bought where the catalogue prices it, and else owned.
import type { MagicItemCategory } from "../catalogue/categories.js";
import { findEquipment } from "../catalogue/equipment.js";
import type { MagicItem } from "../catalogue/magic-items.js";
import type { Tool } from "../characters/tools.js";
import { nameWords } from "../names.js";
import type { BaseKind } from "./bases.js";
import type { BaseItem } from "./design.js";

export interface SuggestedBase {
  /** What an item made from it is called: "Potion". */
  noun: string;
  kind: BaseKind;
  input: BaseItem;
}

function base(name: string, kind: BaseKind, noun = name, tool: Tool | null = null): SuggestedBase {
  const source = findEquipment(name)?.price ? "BOUGHT" : "OWNED";
  return { noun, kind, input: { name, kind, tool, source, price: null, suited: false } };
}

function madeWith(tool: Tool, name: string, noun = name): SuggestedBase {
  return base(name, "OTHER", noun, tool);
}

const WATER = base("Water", "POTION", "Potion");
const WAND = base("Wand", "WAND");
const AMULET = base("Amulet", "JEWELRY");
const ROBES = base("Robes", "CLOTHING", "Robe");
const DAGGER = base("Dagger", "WEAPON");

/** One base for each tool, the most fitting first. Those that need the GM's choice of tool come last. */
export const SPELL_BASES: readonly SuggestedBase[] = [
  base("Scroll", "SCROLL"),
  WATER,
  WAND,
  AMULET,
  ROBES,
  base("Leather Armor", "LEATHER"),
  DAGGER,
  madeWith("WOODCARVERS_TOOLS", "Totem"),
  madeWith("TINKERS_TOOLS", "Lantern, hooded", "Lantern"),
  madeWith("MUSICAL_INSTRUMENT", "Flute"),
  madeWith("GLASSBLOWERS_TOOLS", "Orb"),
  madeWith("CALLIGRAPHERS_SUPPLIES", "Book", "Tome"),
  madeWith("COBBLERS_TOOLS", "Boots"),
  madeWith("MASONS_TOOLS", "Runestone"),
  madeWith("POTTERS_TOOLS", "Jug"),
  madeWith("CARPENTERS_TOOLS", "Chest"),
  madeWith("CARTOGRAPHERS_TOOLS", "Map"),
  madeWith("PAINTERS_SUPPLIES", "Portrait"),
  madeWith("BREWERS_SUPPLIES", "Tankard"),
  madeWith("COOKS_UTENSILS", "Pot, iron", "Cauldron"),
  madeWith("DISGUISE_KIT", "Mask"),
  madeWith("FORGERY_KIT", "Seal"),
  madeWith("GAMING_SET", "Dice Set", "Dice"),
  madeWith("NAVIGATORS_TOOLS", "Compass"),
  madeWith("THIEVES_TOOLS", "Key"),
  madeWith("LAND_VEHICLES", "Cart"),
  madeWith("WATER_VEHICLES", "Rowboat", "Boat"),
];

const weapon = (name: string): SuggestedBase => base(name, "WEAPON");
const armor = (name: string): SuggestedBase => base(name, "METAL_ARMOR");
const ANY = /^/;

/** The first pattern that a listed item's name matches gives its base. Scrolls come from spells instead. */
const LISTED_BASES: Record<MagicItemCategory, [RegExp, SuggestedBase][]> = {
  POTION: [[ANY, WATER]],
  SCROLL: [],
  RING: [[ANY, base("Ring", "JEWELRY")]],
  ROD: [[ANY, base("Rod", "WAND")]],
  STAFF: [[ANY, base("Staff", "WAND")]],
  WAND: [[ANY, WAND]],
  AMMUNITION: [[ANY, weapon("Arrow")]],
  WEAPON: [
    [/Axe/, weapon("Battleaxe")],
    [/Dagger/, DAGGER],
    [/Hammer/, weapon("Maul")],
    [/Oathbow|Bow/, weapon("Longbow")],
    [/Thrower/, weapon("Warhammer")],
    ...["Greatclub", "Javelin", "Mace", "Quarterstaff", "Scimitar", "Trident"].map(named("WEAPON")),
    [ANY, weapon("Longsword")],
  ],
  ARMOR: [
    [/Shield/, armor("Shield")],
    [/Studded/, base("Studded Leather Armor", "LEATHER")],
    [/Scale/, armor("Scale Mail")],
    [/Plate|Demon|Invulnerability|Vulnerability/, armor("Plate Armor")],
    [ANY, armor("Chain Shirt")],
  ],
  WONDROUS: [
    [/Robe/, ROBES],
    [/Haversack/, base("Backpack", "LEATHER")],
    [/Amulet|Medallion|Periapt|Talisman|Scarab/, AMULET],
    ...["Bag", "Belt", "Boots", "Bracers", "Gloves", "Quiver"].map(named("LEATHER")),
    ...["Cape", "Carpet", "Cloak", "Hat", "Headband", "Mantle", "Slippers"].map(named("CLOTHING")),
    ...["Brooch", "Circlet", "Gem", "Necklace", "Pearl"].map(named("JEWELRY")),
    ...["Gauntlets", "Helm"].map(named("METAL_ARMOR")),
  ],
};

/** For a base that stands in the item's name as it is. */
function named(kind: BaseKind): (name: string) => [RegExp, SuggestedBase] {
  return (name) => [new RegExp(`\\b${name}\\b`), base(name, kind)];
}

/** No tool makes it, so it serves only where the ruleset asks for none. */
const CURIO = base("Curio", "OTHER");

/** Undefined for a scroll. */
export function baseOfListedItem({ name, category }: MagicItem): SuggestedBase | undefined {
  const usual = LISTED_BASES[category].find(([pattern]) => pattern.test(name))?.[1];
  return usual ?? (category === "WONDROUS" ? CURIO : undefined);
}

const USUAL_KINDS = new Map(
  [
    ...Object.values(LISTED_BASES).flatMap((patterns) => patterns.map(([, usual]) => usual)),
    ...SPELL_BASES,
  ]
    .map(({ noun, kind }) => [nameWords(noun).join(" "), kind] as const)
    .reverse(),
);

/** The kind that a "Potion", a "Felt hat" or a "Ring of gold" usually is, going by its noun. */
export function usualKindOf(name: string): BaseKind | undefined {
  const [phrase = ""] = name.split(/[,(]| (?:of|with|in|on|for) /i);
  return USUAL_KINDS.get(nameWords(phrase).at(-1) ?? "");
}
