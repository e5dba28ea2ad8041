// From a D&D Beyond file to a character that a campaign can import.
import type { ClassLevel } from "../../rules/characters/sheet.js";
import { nameKey } from "../../rules/names.js";
import type { School } from "../../rules/schools.js";
import type { Steps } from "../../rules/steps.js";
import { checkFacts, distinctNames, sumCoins } from "../characters/facts.js";
import type { ImportedCharacter } from "../characters/import-character.js";
import { refuseFile } from "../characters/json-file.js";
import { schoolAmong, withoutEdition } from "../characters/spellings.js";
import { Notes, shortened } from "../notes.js";
import { type BeyondCharacter, parseCharacter } from "./character-file.js";
import { readItems } from "./items.js";
import { activeModifiers } from "./modifiers.js";
import { readScores } from "./scores.js";
import { readSpells } from "./spells.js";
import { readTraining } from "./training.js";

/** Throws a `Refusal` that names the cause, unless the text is a character that the rules can hold. */
export function* readBeyondCharacter(json: string): Steps<ImportedCharacter> {
  const character = parseCharacter(json);
  yield;
  const { id, name, currencies, inventory } = character;
  const notes = new Notes();
  const modifiers = activeModifiers(character);
  const facts = {
    classes: readClasses(character),
    abilities: readScores(character, modifiers, notes),
    wizardSchool: readSchool(character, notes),
    feats: readFeats(character),
    spells: readSpells(character, notes),
  };
  checkFacts(name, facts);
  yield;
  const containers = inventory.map(({ definition, currency }) => ({
    name: definition.name,
    currency,
  }));
  return {
    ...facts,
    name,
    identity: { id: id === "" ? null : `D&D Beyond ${id}`, origin: [], name },
    training: readTraining(character, modifiers, notes),
    coins: sumCoins(currencies, containers, notes),
    items: readItems(character, notes),
    notes: notes.all,
  };
}

function readClasses({ classes }: BeyondCharacter): ClassLevel[] {
  if (classes.length === 0) {
    refuseFile("beyond.noClass", {});
  }
  return classes.map(({ definition, level, subclassDefinition: { name } }) => ({
    name: withoutEdition(definition.name),
    level,
    ...(name !== "" && { subclass: shortened(withoutEdition(name)) }),
  }));
}

function readSchool({ classes }: BeyondCharacter, notes: Notes): School | null {
  const subclasses = classes
    .filter(({ definition }) => nameKey(withoutEdition(definition.name)) === "wizard")
    .map(({ subclassDefinition }) => subclassDefinition)
    .filter(({ name }) => name !== "");
  return schoolAmong(subclasses, notes);
}

/** The site keeps other choices among the feats, under tags such as `__DISGUISE_FEAT`. */
function readFeats({ feats }: BeyondCharacter): string[] {
  return distinctNames(
    feats
      .filter(
        ({ definition }) => !definition.categories.some(({ tagName }) => tagName.startsWith("__")),
      )
      .map(({ definition }) => withoutEdition(definition.name)),
  );
}
