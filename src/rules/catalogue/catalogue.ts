import type { Edition } from "../choices.js";
import { nameWords } from "../names.js";
import { type CustomSpell, customSpellToSpell } from "./custom-spell.js";
import { EQUIPMENT_LISTS, type EquipmentList } from "./equipment.js";
import { type MagicItem, magicItemLookupOf, SRD_MAGIC_ITEMS } from "./magic-items.js";
import { byName, lookupOf, type Named, spellKey, spellSpellings } from "./spellings.js";
import { type Spell, SRD_SPELLS } from "./spells.js";

export { type CustomSpell, type CustomSpellInput, customSpellSchema } from "./custom-spell.js";
export { spellKey } from "./spellings.js";

/** The spells, magic items and equipment that one table plays with. Lists are in order of name. */
export interface Catalogue {
  edition: Edition;
  spells: () => readonly Spell[];
  findSpell: (name: string) => Spell | undefined;
  magicItems: readonly MagicItem[];
  findMagicItem: (name: string) => MagicItem | undefined;
  /** The item ruleset picks it, so it need not be of `edition`. */
  equipment: EquipmentList;
}

const SRD: Record<Edition, Catalogue> = { SRD_51: indexed("SRD_51"), SRD_52: indexed("SRD_52") };

/** By the edition of the equipment, then of the rest. */
const EQUIPPED: Record<Edition, Record<Edition, Catalogue>> = {
  SRD_51: SRD,
  SRD_52: {
    SRD_51: { ...SRD.SRD_51, equipment: EQUIPMENT_LISTS.SRD_52 },
    SRD_52: { ...SRD.SRD_52, equipment: EQUIPMENT_LISTS.SRD_52 },
  },
};

function indexed(edition: Edition): Catalogue {
  return {
    edition,
    spells: () => SRD_SPELLS[edition],
    findSpell: spellLookupOf(SRD_SPELLS[edition]),
    magicItems: SRD_MAGIC_ITEMS[edition],
    findMagicItem: magicItemLookupOf(SRD_MAGIC_ITEMS[edition]),
    equipment: EQUIPMENT_LISTS.SRD_51,
  };
}

/** "Stone to Flesh" is not "Flesh to Stone". */
function spellLookupOf<Entry extends Named>(
  spells: readonly Entry[],
): (name: string) => Entry | undefined {
  return lookupOf(spells, spellSpellings, { wordOrderMatters: true });
}

/** In either edition. */
export function findSrdSpell(name: string): Spell | undefined {
  return SRD.SRD_51.findSpell(name) ?? SRD.SRD_52.findSpell(name);
}

/** What all spellings of a spell share, to compare a design's with a sheet's. It is never stored. */
export function spellIdentity(name: string): string {
  return findSrdSpell(name)?.name ?? nameWords(name).join("");
}

/** A table's own spell takes the place of the SRD's of the same name. */
export function catalogueFor(
  edition: Edition,
  customSpells: readonly CustomSpell[] = [],
  equipment: Edition = "SRD_51",
): Catalogue {
  const srd = EQUIPPED[equipment][edition];
  if (customSpells.length === 0) return srd;
  const own = new Map(customSpells.map((spell) => [spellKey(spell.name), spell]));
  const findOwn = spellLookupOf(customSpells);
  return {
    ...srd,
    spells: () =>
      [
        ...srd.spells().filter(({ name }) => !own.has(spellKey(name))),
        ...[...own.values()].map(customSpellToSpell),
      ].sort(byName),
    findSpell: (name) => {
      const published = srd.findSpell(name);
      const spell =
        own.get(spellKey(name)) ?? (published ? own.get(spellKey(published.name)) : findOwn(name));
      return spell ? customSpellToSpell(spell) : published;
    },
  };
}
