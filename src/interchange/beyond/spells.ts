import { spellIdentity } from "../../rules/catalogue/catalogue.js";
import { withoutEdition } from "../characters/spellings.js";
import type { Notes } from "../notes.js";
import type { BeyondCharacter } from "./character-file.js";

/** "Life Domain Spells", "Oath Spells". A warlock's "Expanded Spell List" is only a choice. */
const SPELL_FEATURE = / Spells$/i;
const NO_LIST = /^(?:Sculpt|Signature|Psychic) Spells$/i;
/** Under the 2014 rules, these classes' subclasses give spells without a feature of their own. */
const GIVES_SPELLS = new Map([
  ["Cleric", 1],
  ["Paladin", 3],
]);

/** The spells that the character knows, each once. */
export function readSpells(character: BeyondCharacter, notes: Notes): string[] {
  const { item: fromItems, ...others } = character.spells;
  const namesOf = (some: typeof fromItems): string[] =>
    some.map(({ definition }) => withoutEdition(definition.name)).filter((name) => name !== "");
  const own = [...character.classSpells, others].flatMap((lists) => Object.values(lists).flat());
  const known = new Map(namesOf(own).map((name) => [spellIdentity(name), name]));
  notes.about(
    namesOf(fromItems).filter((name) => !known.has(spellIdentity(name))),
    (names) => `Spells that only an item casts are not known, and were left out: ${names}.`,
  );
  noteAlwaysPrepared(character, notes);
  return [...known.values()];
}

/** The site serves a subclass's always-prepared spells apart from the character. */
function noteAlwaysPrepared({ classes, classSpells }: BeyondCharacter, notes: Notes): void {
  if (classSpells.some(({ alwaysPreparedSpells }) => alwaysPreparedSpells.length > 0)) return;
  const givers = classes.filter(
    ({ level, definition, subclassDefinition: { name, classFeatures } }) =>
      name !== "" &&
      (level >= (GIVES_SPELLS.get(withoutEdition(definition.name)) ?? Infinity) ||
        classFeatures.some(
          ({ name, requiredLevel }) =>
            requiredLevel <= level && SPELL_FEATURE.test(name) && !NO_LIST.test(name),
        )),
  );
  notes.about(
    givers.map(({ subclassDefinition }) => subclassDefinition.name),
    (names) =>
      `D&D Beyond leaves the always-prepared spells of ${names} out of its file. Add any that are missing to the sheet here, and later imports will keep them.`,
  );
}
