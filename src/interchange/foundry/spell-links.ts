// Where a spell is in dnd5e's compendiums, of which there is one for each edition.
import { catalogueFor } from "../../rules/catalogue/catalogue.js";
import { synonymsOf } from "../../rules/catalogue/spellings.js";
import type { Spell } from "../../rules/catalogue/spells.js";
import type { Edition } from "../../rules/choices.js";
import { SPELL_IDS_2014 } from "./spell-ids-2014.js";

const ID_LENGTH = 16;

const IRREGULAR_2024_IDS = new Map([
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

const UUID_OF: Record<Edition, (name: string) => string | undefined> = {
  SRD_51: (name) => SPELL_IDS_2014[name] && `Compendium.dnd5e.spells.Item.${SPELL_IDS_2014[name]}`,
  SRD_52: (name) => `Compendium.dnd5e.spells24.Item.${idIn2024(name)}`,
};

/** Null for a spell that the edition's compendium lacks, or has only at a higher level. */
export function linkTo(
  { name, level }: Pick<Spell, "name" | "level">,
  edition: Edition,
): SpellLink | null {
  const spell = catalogueFor(edition).findSpell(name);
  const uuid = spell && UUID_OF[edition](spell.name);
  return spell && uuid && spell.level <= level ? { spell, uuid } : null;
}

/** The 2024 ids follow from the spells' names in the rulebook. */
function idIn2024(name: string): string {
  return IRREGULAR_2024_IDS.get(name) ?? documentId(`phbspl${synonymsOf(name).at(-1) ?? name}`);
}

/** Foundry's ids are sixteen letters and digits. */
export function documentId(seed: string): string {
  return seed
    .replace(/[^a-z\d]/gi, "")
    .slice(0, ID_LENGTH)
    .padEnd(ID_LENGTH, "0");
}
