// Where a spell is in dnd5e's compendium of the 2024 SRD, whose ids follow from the spells' names.
import { catalogueFor } from "../../rules/catalogue/catalogue.js";
import { synonymsOf } from "../../rules/catalogue/spellings.js";
import type { Spell } from "../../rules/catalogue/spells.js";
import type { InfusedSpell } from "../../rules/items/finished-item.js";

const ID_LENGTH = 16;

const IRREGULAR_IDS = new Map([
  ["Arcane Sword", "phbswdMordenkain"],
  ["Faithful Hound", "phbFaithfulHound"],
  ["Magnificent Mansion", "phbMagnificentMa"],
  ["Phantasmal Force", "phbPhantasmalFor"],
  ["Private Sanctum", "phbPrivateSanctu"],
  ["Protection from Energy", "phbProtectionFro"],
  ["Protection from Evil and Good", "phbEvilAndGoodPr"],
  ["Sanctuary", "phbSanctuary0000"],
]);

export interface SpellLink {
  uuid: string;
  spell: Spell;
}

/** Null for a spell that the compendium lacks, or has only at a higher level. */
export function linkTo({ name, level }: Pick<InfusedSpell, "name" | "level">): SpellLink | null {
  const spell = catalogueFor("SRD_52").findSpell(name);
  if (!spell || spell.level > level) return null;
  const rulebookName = synonymsOf(spell.name).at(-1) ?? spell.name;
  const id = IRREGULAR_IDS.get(spell.name) ?? documentId(`phbspl${rulebookName}`);
  return { spell, uuid: `Compendium.dnd5e.spells24.Item.${id}` };
}

/** Foundry's ids are sixteen letters and digits. */
export function documentId(seed: string): string {
  return seed
    .replace(/[^a-z\d]/gi, "")
    .slice(0, ID_LENGTH)
    .padEnd(ID_LENGTH, "0");
}
