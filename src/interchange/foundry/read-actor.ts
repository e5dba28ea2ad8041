// From a dnd5e actor's file to a character that a campaign can import.
import type { ImportedCharacter } from "../../campaign/commands/import-character.js";
import type { ImportIdentity } from "../../campaign/imports/identity.js";
import { Notes } from "../../campaign/imports/notes.js";
import type { AbilityScores } from "../../rules/characters/abilities.js";
import { type ClassLevel, hasClass, sheetSchema } from "../../rules/characters/sheet.js";
import { MAX_AMOUNT } from "../../rules/coins.js";
import {
  type Copper,
  copper,
  COPPER_PER,
  type Denomination,
  formatMoney,
} from "../../rules/money.js";
import { nameKey } from "../../rules/names.js";
import { type School, SCHOOLS } from "../../rules/schools.js";
import { nameText, validate } from "../../rules/validation.js";
import {
  type Actor,
  itemsOfType,
  originalName,
  type OwnedItem,
  parseActor,
  refuseFile,
} from "./actor-file.js";
import { valuesInEffect } from "./effects.js";
import { readSpells } from "./known-spells.js";
import { readTraining } from "./proficiencies.js";
import { readItems } from "./read-items.js";

/** The classes that the rules ask for by name. Their identifiers survive renaming and translation. */
const RULE_CLASSES = ["Bard", "Rogue", "Wizard"];

/** Each matches the 2014 name ("school-of-evocation") and the 2024 one ("evoker"). */
const SCHOOL_SPELLINGS: Record<School, RegExp> = {
  ABJURATION: /abjur/,
  CONJURATION: /conjur/,
  DIVINATION: /divin(ation|er)/,
  ENCHANTMENT: /enchant/,
  EVOCATION: /evo[ck]/,
  ILLUSION: /illusion/,
  NECROMANCY: /necroman/,
  TRANSMUTATION: /transmut/,
};

/** Throws a `Refusal` that names the cause, unless the text is a character that the rules can hold. */
export function readActor(json: string): ImportedCharacter {
  const actor = parseActor(json);
  const notes = new Notes();
  const values = valuesInEffect(actor, notes);
  const classes = readClasses(actor);
  const facts = {
    classes,
    abilities: readAbilities(values),
    wizardSchool: hasClass({ classes }, "Wizard") ? readSchool(actor, notes) : null,
    feats: readFeats(actor, notes),
    spells: readSpells(actor, notes),
  };
  const faults = [
    ...validate(nameText(), actor.name, ["name"]).problems,
    ...validate(sheetSchema, facts).problems,
  ];
  if (faults.length > 0) refuseFile(...faults.map(({ message }) => `In the file: ${message}`));
  return {
    ...facts,
    name: actor.name,
    identity: identityOf(actor),
    training: readTraining(actor, values, notes),
    coins: readCoins(actor, notes),
    items: readItems(actor),
    notes: notes.all,
  };
}

/**
 * "Export Data" drops `_id`, and only since Foundry 13 does it record the actor's UUID. An actor's
 * copies share its class item, and actors made in one batch their time, but hardly any share both.
 */
function identityOf({ _id, _stats, name, system }: Actor): ImportIdentity {
  const { createdTime, exportSource } = _stats;
  const { originalClass } = system.details;
  return {
    id: exportSource.uuid.split(".").at(-1) || _id || null,
    origin: createdTime > 0 && originalClass !== "" ? `${createdTime} ${originalClass}` : null,
    name,
  };
}

function identifierOf(item: OwnedItem): string {
  return nameKey(item.system.identifier || originalName(item));
}

function readClasses(actor: Actor): ClassLevel[] {
  const classes = itemsOfType(actor, "class").filter(({ system }) => system.levels !== 0);
  if (classes.length === 0) {
    refuseFile(
      "The character has no class, and so no level. Add one in Foundry, and export it again.",
    );
  }
  return classes.map((item) => ({
    name: RULE_CLASSES.find((name) => nameKey(name) === identifierOf(item)) ?? item.name,
    level: item.system.levels,
  }));
}

function readAbilities(values: ReadonlyMap<string, number>): AbilityScores {
  const score = (key: string): number => Math.floor(values.get(`abilities.${key}.value`) ?? 0);
  return {
    strength: score("str"),
    dexterity: score("dex"),
    constitution: score("con"),
    intelligence: score("int"),
    wisdom: score("wis"),
    charisma: score("cha"),
  };
}

function readSchool(actor: Actor, notes: Notes): School | null {
  const subclasses = itemsOfType(actor, "subclass").filter(({ system }) =>
    ["wizard", ""].includes(system.classIdentifier),
  );
  const words = subclasses.map((item) => `${identifierOf(item)} ${nameKey(item.name)}`).join(" ");
  const school = SCHOOLS.find((each) => SCHOOL_SPELLINGS[each].test(words));
  if (school) return school;
  notes.about(
    subclasses.map(({ name }) => name),
    (names) => `${names} is none of the eight schools, so the file gives no wizard school.`,
  );
  return null;
}

/** Foundry calls every feature a feat. Its type tells them apart, but older files have none. */
function readFeats(actor: Actor, notes: Notes): string[] {
  const features = itemsOfType(actor, "feat");
  const isProdigy = (item: OwnedItem): boolean => /^prodigy/.test(identifierOf(item));
  notes.about(
    features
      .filter((item) => item.system.type.value === "" && !isProdigy(item))
      .map(({ name }) => name),
    (names) => `Features with no type were not taken for feats: ${names}.`,
  );
  const feats = features.flatMap((item) => {
    if (isProdigy(item)) return "Prodigy";
    return item.system.type.value === "feat" ? item.name : [];
  });
  return [
    ...new Map(feats.filter((name) => name !== "").map((name) => [nameKey(name), name])).values(),
  ];
}

function readCoins(actor: Actor, notes: Notes): Copper {
  const containers = itemsOfType(actor, "container", "backpack").filter(
    (item) => copperIn(item) > 0,
  );
  const total = [actor, ...containers].reduce((sum, holder) => sum + copperIn(holder), 0);
  if (total > MAX_AMOUNT) {
    refuseFile(`The file's coins come to more than the limit of ${formatMoney(MAX_AMOUNT)}.`);
  }
  notes.about(
    containers.map(({ name }) => name),
    (names) => `The file's coins include those in ${names}.`,
  );
  return copper(Math.round(total));
}

function copperIn({ system: { currency } }: Actor | OwnedItem): number {
  return Object.entries(currency).reduce(
    (sum, [coin, count]) => sum + count * COPPER_PER[coin as Denomination],
    0,
  );
}
