// In every filter, a field that is null or left out lets everything through.
import type { Rarity } from "../characters/tiers.js";
import type { BaseKind } from "../items/bases.js";
import { nameKey } from "../names.js";
import type { School } from "../schools.js";
import { MAX_NAME_LENGTH, MAX_NOTE_LENGTH } from "../validation.js";
import type { Catalogue } from "./catalogue.js";
import type { EquipmentCategory, MagicItemCategory } from "./categories.js";
import type { DamageType } from "./damage-types.js";
import { type Equipment, equipmentSpellings } from "./equipment.js";
import { readItemName } from "./item-names.js";
import { type MagicItem, magicItemSpellings } from "./magic-items.js";
import { type Named, synonymsOf } from "./spellings.js";
import type { Spell } from "./spells.js";

export interface SpellFilter {
  name?: string | null;
  level?: number | null;
  maxLevel?: number | null;
  school?: School | null;
  className?: string | null;
  damageType?: DamageType | null;
  concentration?: boolean | null;
  custom?: boolean | null;
}

export interface MagicItemFilter {
  name?: string | null;
  rarity?: Rarity | null;
  category?: MagicItemCategory | null;
  requiresAttunement?: boolean | null;
  custom?: boolean | null;
}

export interface EquipmentFilter {
  name?: string | null;
  category?: EquipmentCategory | null;
  kind?: BaseKind | null;
}

export function searchSpells(catalogue: Catalogue, filter?: SpellFilter | null): Spell[] {
  const { name, level, maxLevel, school, className, damageType, concentration, custom } =
    filter ?? {};
  const classKey = nameKey(className?.slice(0, MAX_NOTE_LENGTH) ?? "");
  const spells = catalogue
    .spells()
    .filter(
      (spell) =>
        agrees(level, spell.level) &&
        spell.level <= (maxLevel ?? spell.level) &&
        agrees(school, spell.school) &&
        agrees(concentration, spell.concentration) &&
        agrees(custom, spell.custom) &&
        (!damageType || spell.damageTypes?.includes(damageType)) &&
        (!classKey || spell.classes.some((each) => nameKey(each) === classKey)),
    );
  return named(name, spells, synonymsOf, catalogue.findSpell);
}

export function searchMagicItems(
  catalogue: Catalogue,
  filter?: MagicItemFilter | null,
): MagicItem[] {
  const { name, rarity, category, requiresAttunement, custom } = filter ?? {};
  const items = catalogue.magicItems.filter(
    (item) =>
      agrees(rarity, item.rarity) &&
      agrees(category, item.category) &&
      agrees(custom, item.own != null) &&
      agrees(requiresAttunement, item.requiresAttunement),
  );
  return named(name, items, magicItemSpellings, (text) => readItemName(text, catalogue).listedItem);
}

export function searchEquipment(
  { equipment }: Catalogue,
  filter?: EquipmentFilter | null,
): Equipment[] {
  const { name, category, kind } = filter ?? {};
  const pieces = equipment.pieces.filter(
    (piece) => agrees(category, piece.category) && agrees(kind, piece.kind),
  );
  return named(name, pieces, equipmentSpellings, equipment.find);
}

export function agrees<Value>(wanted: Value | null | undefined, value: Value): boolean {
  return wanted == null || wanted === value;
}

/** Those with each word of `text` in one spelling: the one that it names first, then beginnings, then the rest. */
export function named<Entry extends Named>(
  text: string | null | undefined,
  entries: Entry[],
  spellingsOf: (name: string) => readonly string[],
  find: (text: string) => Named | null | undefined,
): Entry[] {
  if (text && text.length > MAX_NOTE_LENGTH) return [];
  const key = nameKey(text ?? "");
  if (key === "") return entries;
  const words = [...new Set(text?.split(/\s+/).map(nameKey))];
  const meant = text && text.length <= MAX_NAME_LENGTH ? find(text)?.name : undefined;
  const rankOf = (spelling: string): number => {
    if (spelling === key) return 0;
    if (spelling.startsWith(key)) return 1;
    if (spelling.includes(key)) return 2;
    return words.every((word) => spelling.includes(word)) ? 3 : Infinity;
  };
  return entries
    .map((entry) => ({
      entry,
      rank:
        entry.name === meant ? 0 : Math.min(...spellingsOf(entry.name).map(nameKey).map(rankOf)),
    }))
    .filter(({ rank }) => rank < Infinity)
    .sort((a, b) => a.rank - b.rank)
    .map(({ entry }) => entry);
}
