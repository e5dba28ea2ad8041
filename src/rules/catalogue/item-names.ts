// Reads an item's name as it stands on a loot list or a character sheet.
import type { Edition } from "../choices.js";
import { type Copper, scaleCopper } from "../money.js";
import { nameKey, nameWords } from "../names.js";
import { formatNumber } from "../wording.js";
import type { Catalogue } from "./catalogue.js";
import { type Equipment, equipmentSpellings } from "./equipment.js";
import { basesOf } from "./listed-bases.js";
import { kindsOf, type MagicItem, spellScrollName, SRD_MAGIC_ITEMS } from "./magic-items.js";
import {
  type NamedCharges,
  type NamedCount,
  type NamedPrice,
  takeCharges,
  takeCount,
  takePrice,
} from "./name-figures.js";
import { synonymsOf } from "./spellings.js";
import type { Spell } from "./spells.js";

/** What a name says. Each part is null where it says nothing that the catalogue knows. */
export interface ItemName extends Identity {
  /** As typed, less its count, price and charges. */
  name: string;
  /** The 20 of "Arrows (20)", "twenty arrows" or "Arrows x20". The caller sets its limit. */
  count: number | null;
  /** `each` is null where, as in "3 rubies (300 gp)", it could be of one piece or of all. */
  price: { text: string; each: Copper | null } | null;
  charges: NamedCharges | null;
}

interface Identity {
  /** "Weapon, +1" for a "Longsword +1". Its rarity may vary, as for a bare "Ioun Stone". */
  listedItem: MagicItem | null;
  /** The Longsword of a "Longsword +1", or the equipment that the whole name is. */
  base: Equipment | null;
  /** That of a scroll, potion or wand "of" a spell. */
  spell: Spell | null;
}

/** A quote reads each of its names several times, and most quotes share their bases. */
const READINGS = new WeakMap<Catalogue, Map<string, ItemName>>();
const MOST_READINGS = 1_000;

export function readItemName(typed: string, catalogue: Catalogue): Readonly<ItemName> {
  const readings = READINGS.get(catalogue) ?? new Map<string, ItemName>();
  const known = readings.get(typed);
  if (known) return known;
  if (readings.size >= MOST_READINGS) readings.clear();
  const reading = readAfresh(typed, catalogue);
  READINGS.set(catalogue, readings.set(typed, reading));
  return reading;
}

function readAfresh(typed: string, catalogue: Catalogue): ItemName {
  const whole = typed.replace(/\s+/g, " ").trim();
  const charges = takeCharges(whole);
  const price = takePrice(charges?.rest ?? whole);
  const rest = price?.rest ?? charges?.rest ?? whole;
  const asOne = identify(rest, catalogue);
  // "100 gold" is an amount, and not a hundred of anything.
  const counted = rest === price?.figure.text || isKnown(asOne) ? null : countIn(rest, catalogue);
  const name = counted?.rest ?? rest;
  const identity = counted ? identifyOneOf(name, catalogue) : asOne;
  const count = counted?.figure.count ?? null;
  const isBagful = count !== null && identity.base?.name.includes(`of ${formatNumber(count)})`);
  const lot = counted && !isBagful ? counted.figure : null;
  return {
    listedItem: identity.listedItem,
    base: identity.base,
    spell: identity.spell,
    name,
    count: isBagful ? 1 : count,
    price: price && {
      text: price.figure.text,
      each: priceOfPiece(price.figure, lot, name, identity),
    },
    charges: charges?.figure ?? null,
  };
}

function isKnown({ listedItem, base }: Identity): boolean {
  return listedItem !== null || base !== null;
}

/** A number in words may begin a proper name, as in "Four Leaf Clover" and "One Ring". */
function countIn(name: string, catalogue: Catalogue): ReturnType<typeof takeCount> {
  const counted = takeCount(name);
  if (counted?.figure.form !== "WORD_FIRST") return counted;
  const { rest, figure } = counted;
  const isCount = figure.count === 1 ? /^\P{Lu}/u.test(rest) : isPlural(rest);
  return isCount || isKnown(identify(rest, catalogue)) ? counted : null;
}

/** Whether the noun is, which comes before any "of" or remark. */
function isPlural(name: string): boolean {
  const noun =
    name
      .replace(/(?: of |,| ?[([]| \+\d).*/i, "")
      .split(" ")
      .at(-1) ?? "";
  return /(?:[^su]s|teeth)$/.test(nameKey(noun));
}

function priceOfPiece(
  { amount, of }: NamedPrice,
  lot: NamedCount | null,
  name: string,
  { listedItem, base }: Identity,
): Copper | null {
  if (!lot || lot.count === 1 || of === "PIECE") return amount;
  const isListPriceOfLot =
    !listedItem && base?.bundlePrice && base.bundlePrice * lot.count === amount * base.bundleSize;
  if (of === "LOT" || isListPriceOfLot) return scaleCopper(amount, 1, lot.count, "down");
  return lot.form === "MULTIPLIER" || !isPlural(name) ? amount : null;
}

/** "3 Potions of Healing" are not the family of that name. */
function identifyOneOf(plural: string, catalogue: Catalogue): Identity {
  return identify(plural.replace(/^(potion)s/i, "$1"), catalogue);
}

/** What a sheet may note beside a name, and which says nothing of what the thing is. */
const STATE =
  / ?[([](?:(?:requires |needs )?attunement|(?:un)?attuned|equipped|worn|cursed)[)\]]/gi;

const RARITY = / ?[([]((?:un)?common|(?:very )?rare|legendary|artifact)[)\]]/i;

/** A rarity beside the name must be the listed item's own. */
function identify(noted: string, catalogue: Catalogue): Identity {
  const name = noted.replace(STATE, "");
  const rarity = RARITY.exec(name)?.[1];
  const found = lookUp(name.replace(RARITY, ""), catalogue);
  const agrees =
    rarity === undefined || nameKey(rarity) === nameKey(found.listedItem?.rarity ?? "");
  return agrees ? found : lookUp(name, catalogue);
}

function lookUp(name: string, catalogue: Catalogue): Identity {
  const plain = catalogue.equipment.find(name);
  // A "Hammer of Light" has the words of a light hammer.
  const isTitled = plain?.category === "WEAPON" && / of /i.test(name);
  if (plain && !isTitled) return { listedItem: null, base: plain, spell: null };
  const named = catalogue.findMagicItem(name);
  const onBase = findOnBase(name, catalogue.edition);
  const { holder, spell = null } = (named?.own ? undefined : spellIn(name, catalogue)) ?? {};
  const scroll = spell && holder === "scroll" ? spellScrollName(spell.level) : null;
  const found =
    (scroll === null ? named : catalogue.findMagicItem(scroll)) ??
    (onBase && catalogue.findMagicItem(onBase.item.name));
  // "Weapon" finds the family of +1 weapons, but says nothing magical.
  const isPlain = found?.name.includes("+") && !/\+|plus/i.test(name);
  if (!found || isPlain) return { listedItem: null, base: null, spell };
  const [only = null, ...others] = onBase ? [onBase.base] : basesOf(found, catalogue.edition);
  return { listedItem: found, base: others.length === 0 ? only : null, spell };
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

/** The word in an item's name that its base can stand for. */
const NOUN = /\b(Plate Armor|Weapon|Sword|Axe|Bow|Armor|Plate|Chain|Ammunition|Arrow)\b(?!-)/;

function keyOf(name: string): string {
  return nameWords(name)
    .filter((word) => word !== "of")
    .join("");
}

/** Magic weapons and armor, and their bases, each with the keys that it has in a longer name. */
function armsOf(edition: Edition): Arms {
  const items = SRD_MAGIC_ITEMS[edition]
    .map((item) => ({ item, bases: basesOf(item, edition) }))
    .filter(({ item, bases }) => item.rarity !== null && bases.length > 0);
  const bases = [...new Set(items.flatMap((each) => each.bases))];
  return {
    items: items.map((each) => ({
      ...each,
      keys: [...synonymsOf(each.item.name), ...kindsOf(each.item.name)]
        .flatMap((name) => [name, name.replace(NOUN, "")])
        .map(keyOf),
    })),
    bases: bases.flatMap((base) => {
      const spellings = [...equipmentSpellings(base.name), ...synonymsOf(base.name)];
      return [...new Set(spellings.map(keyOf))].map((key) => ({ base, key }));
    }),
  };
}

interface Arms {
  items: { item: MagicItem; bases: Equipment[]; keys: string[] }[];
  bases: { base: Equipment; key: string }[];
}

const ARMS: Partial<Record<Edition, Arms>> = {};

/** Without its base, "Flame Tongue Longsword", "Mithral Plate" or "+1 Dagger" names the item. */
function findOnBase(
  name: string,
  edition: Edition,
): { item: MagicItem; base: Equipment } | undefined {
  const arms = (ARMS[edition] ??= armsOf(edition));
  const whole = keyOf(name);
  for (const { base, key } of arms.bases) {
    if (!whole.startsWith(key) && !whole.endsWith(key)) continue;
    const rest = whole.startsWith(key) ? whole.slice(key.length) : whole.slice(0, -key.length);
    const match = arms.items.find(({ bases, keys }) => keys.includes(rest) && bases.includes(base));
    if (match) return { item: match.item, base };
  }
  return undefined;
}
