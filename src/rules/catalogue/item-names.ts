// Reads an item's name as it stands on a loot list or a character sheet.
import type { Edition } from "../house-rules.js";
import { nameWords } from "../names.js";
import type { Catalogue } from "./catalogue.js";
import { type Equipment, equipmentSpellings } from "./equipment.js";
import { basesOf } from "./listed-bases.js";
import { type MagicItem, spellScrollName, SRD_MAGIC_ITEMS } from "./magic-items.js";
import { lookupOf, synonymsOf, uninverted } from "./spellings.js";
import type { Spell } from "./spells.js";

/** What a name says. Each part is null where it says nothing that the catalogue knows. */
export interface ItemName {
  /** As typed, less the count. */
  name: string;
  /** The 20 of "Arrows (20)", "20 arrows" or "Arrows x20". The caller sets its limit. */
  count: number | null;
  /** "Weapon, +1" for a "Longsword +1". Its rarity may vary, as for a bare "Ioun Stone". */
  listedItem: MagicItem | null;
  /** The Longsword of a "Longsword +1", or the equipment that the whole name is. */
  base: Equipment | null;
  /** That of a scroll, potion or wand "of" a spell. */
  spell: Spell | null;
}

const COUNT = String.raw`([1-9]\d{0,2}(?:,\d{3})+|[1-9]\d*)`;
/** "50 feet of rope" and "100 gp ruby" are one thing each. */
const MEASURE = /(?:f(?:ee|oo)?t|lbs?|pounds?|days?|[pgesc]p)\b/.source;
const COUNT_FIRST = new RegExp(String.raw`^${COUNT}(?: ?[x×])? (?!${MEASURE})(.+)$`, "i");
const COUNT_LAST = new RegExp(String.raw`^(.+?)(?: ?[([][x×]? ?|,? [x×] ?|, )${COUNT}[)\]]?$`, "i");

export function readItemName(typed: string, catalogue: Catalogue): ItemName {
  const name = typed.replace(/\s+/g, " ").trim();
  const whole = identify(name, catalogue);
  const counted = whole.listedItem || whole.base ? null : splitCount(name);
  if (!counted) return { name, count: null, ...whole };
  // In the singular, since "3 Potions of Healing" are not the family of that name.
  const each = identify(nameWords(counted.name).join(" "), catalogue);
  const isBagful = each.base?.name.includes(`of ${counted.count.toLocaleString("en")})`);
  return { ...counted, ...(isBagful && { count: 1 }), ...each };
}

function splitCount(text: string): { name: string; count: number } | null {
  const [, firstCount, lastName] = COUNT_FIRST.exec(text) ?? [];
  const [, name = lastName, count = firstCount] = (!firstCount && COUNT_LAST.exec(text)) || [];
  return name && count ? { name, count: Number(count.replaceAll(",", "")) } : null;
}

function identify(name: string, catalogue: Catalogue): Omit<ItemName, "name" | "count"> {
  const found = catalogue.findMagicItem(name);
  const onBase = findOnBase(name, catalogue.edition);
  const { holder, spell = null } = spellIn(name, catalogue) ?? {};
  const scroll =
    spell && holder === "scroll" && catalogue.findMagicItem(spellScrollName(spell.level));
  // "Shield" finds the family of +1 shields, but means a plain one.
  const isPlain = found?.name.includes("+") && !/\+|plus/i.test(name);
  const listedItem = isPlain ? null : (found ?? onBase?.item ?? (scroll || null));
  const base = listedItem ? onBase?.base : catalogue.equipment.find(name);
  return { listedItem, base: base ?? null, spell };
}

const HOLDER = /(?:spell )?(?<holder>scroll|potion|wand)s?/.source;
const HOLDER_FIRST = new RegExp(String.raw`^(?:an? )?${HOLDER}(?: of\b|\b)(?<spell>.+)`, "i");
const HOLDER_LAST = new RegExp(String.raw`^(?<spell>.+?) ${HOLDER}$`, "i");

/** "Scroll of Fireball", "Spell Scroll (Fireball)", "Fireball wand". */
function spellIn(name: string, catalogue: Catalogue): { holder: string; spell: Spell } | undefined {
  const groups = (HOLDER_FIRST.exec(name) ?? HOLDER_LAST.exec(name))?.groups;
  if (!groups?.holder || !groups.spell) return undefined;
  const spell = catalogue.findSpell(groups.spell);
  return spell && { holder: groups.holder.toLowerCase(), spell };
}

/** A magic weapon or armor on one of its bases. */
interface ItemOnBase {
  name: string;
  item: MagicItem;
  base: Equipment;
}

/** Built when first asked, as there are some thousand of them. */
const ON_BASE: Partial<Record<Edition, (name: string) => ItemOnBase | undefined>> = {};

function findOnBase(name: string, edition: Edition): ItemOnBase | undefined {
  ON_BASE[edition] ??= lookupOf(itemsOnBases(edition), (_, entry) => onBaseSpellings(entry));
  return ON_BASE[edition](name);
}

function itemsOnBases(edition: Edition): ItemOnBase[] {
  return SRD_MAGIC_ITEMS[edition]
    .filter(({ rarity }) => rarity !== null)
    .flatMap((item) =>
      basesOf(item, edition).map((base, _, bases) => ({
        name: bases.length === 1 ? item.name : `${item.name} (${base.name})`,
        item,
        base,
      })),
    );
}

/** The word in an item's name that its base can stand for. */
const NOUN = /\b(Plate Armor|Weapon|Sword|Axe|Bow|Armor|Plate|Chain|Ammunition|Arrow)\b(?!-)/;

/** "Flame Tongue Longsword", "Mithral Plate", "Scimitar of Sharpness", "+1 Longsword". */
function onBaseSpellings({ item, base }: ItemOnBase): string[] {
  const bases = [...new Set([...equipmentSpellings(base.name), ...synonymsOf(base.name)])];
  return synonymsOf(item.name).flatMap((name) =>
    bases.flatMap((each) => {
      const inPlace = NOUN.test(name) ? [name.replace(NOUN, each)] : [];
      return [`${name} ${each}`, ...inPlace, ...inPlace.map(uninverted)];
    }),
  );
}
