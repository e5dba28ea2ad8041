import { findSrdSpell, spellIdentity } from "../../rules/catalogue/catalogue.js";
import { withoutEdition } from "../characters/spellings.js";
import type { Notes } from "../notes.js";
import { type Actor, itemsOfType, originalName, type OwnedItem } from "./actor-file.js";

/** The spells that the character knows, each once, under a name that a catalogue can find. */
export function readSpells(actor: Actor, notes: Notes): string[] {
  const spells = itemsOfType(actor, "spell")
    .filter(({ name }) => name !== "")
    .map((item) => ({ item, name: nameOf(item) }));
  const own = spells.filter(({ item }) => !isCastByItem(item));
  const known = new Map(own.map(({ name }) => [spellIdentity(name), name]));
  notes.about(
    own
      .filter(({ item, name }) => name !== withoutEdition(item.name))
      .map(({ item, name }) => `"${item.name}" as ${name}`),
    (readings) => `Translated or renamed spells were read: ${readings}.`,
  );
  notes.about(
    spells.map(({ name }) => name).filter((name) => !known.has(spellIdentity(name))),
    (names) => `Spells that only an item casts are not known, and were left out: ${names}.`,
  );
  return [...known.values()];
}

function isCastByItem({ flags }: OwnedItem): boolean {
  return flags.dnd5e.cachedFor !== "" || flags.ddbimporter?.dndbeyond.lookup === "item";
}

/** The identifier comes last: it outlives a translation, but a copy keeps it too. */
function nameOf(spell: OwnedItem): string {
  const name = originalName(spell) || spell.name;
  return findSrdSpell(name) ? name : (findSrdSpell(spell.system.identifier)?.name ?? name);
}
