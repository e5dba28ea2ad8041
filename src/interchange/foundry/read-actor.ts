// From a dnd5e actor's file to a character that a campaign can import.
import type { AbilityScores } from "../../rules/characters/abilities.js";
import { type ClassLevel, hasClass } from "../../rules/characters/sheet.js";
import type { Copper } from "../../rules/money.js";
import { nameKey } from "../../rules/names.js";
import type { School } from "../../rules/schools.js";
import type { Steps } from "../../rules/steps.js";
import { checkFacts, distinctNames, sumCoins } from "../characters/facts.js";
import type { ImportIdentity } from "../characters/identity.js";
import type { ImportedCharacter } from "../characters/import-character.js";
import { refuseFile } from "../characters/json-file.js";
import { schoolAmong } from "../characters/spellings.js";
import { Notes, shortened } from "../notes.js";
import { type Actor, itemsOfType, originalName, type OwnedItem, parseActor } from "./actor-file.js";
import { valuesInEffect } from "./effects.js";
import { withEnchantments } from "./enchantments.js";
import { readSpells } from "./known-spells.js";
import { readTraining } from "./proficiencies.js";
import { readItems } from "./read-items.js";

/** The classes that the rules ask for by name. Their identifiers survive renaming and translation. */
const RULE_CLASSES = ["Bard", "Rogue", "Wizard"];

/** Throws a `Refusal` that names the cause, unless the text is a character that the rules can hold. */
export function* readActor(json: string): Steps<ImportedCharacter> {
  const stored = yield* parseActor(json);
  yield;
  const notes = new Notes();
  const actor = withEnchantments(stored, notes);
  const values = valuesInEffect(actor, notes);
  const classes = readClasses(actor);
  const facts = {
    classes,
    abilities: readAbilities(values),
    wizardSchool: hasClass({ classes }, "Wizard") ? readSchool(actor, notes) : null,
    feats: readFeats(actor, notes),
    spells: readSpells(actor, notes),
  };
  checkFacts(actor.name, facts);
  yield;
  return {
    ...facts,
    name: actor.name,
    identity: identityOf(actor),
    training: readTraining(actor, values, notes),
    coins: readCoins(actor, notes),
    items: readItems(actor, stored, notes),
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
    origin: createdTime > 0 && originalClass !== "" ? [String(createdTime), originalClass] : [],
    name,
  };
}

function identifierOf(item: OwnedItem): string {
  return nameKey(item.system.identifier || originalName(item));
}

function readClasses(actor: Actor): ClassLevel[] {
  const classes = itemsOfType(actor, "class").filter(({ system }) => system.levels !== 0);
  if (classes.length === 0) {
    refuseFile("foundry.noClass", {});
  }
  return classes.map((item) => ({
    name: RULE_CLASSES.find((name) => nameKey(name) === identifierOf(item)) ?? item.name,
    level: item.system.levels,
    ...subclassOf(item, actor),
  }));
}

function subclassOf(item: OwnedItem, actor: Actor): Pick<ClassLevel, "subclass"> {
  const subclass = itemsOfType(actor, "subclass").find(
    ({ name, system }) => name !== "" && nameKey(system.classIdentifier) === identifierOf(item),
  );
  if (!subclass) return {};
  return { subclass: identifierOf(subclass) === "thief" ? "Thief" : shortened(subclass.name) };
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
  return schoolAmong(
    subclasses.map((item) => ({ name: item.name, identifier: identifierOf(item) })),
    notes,
  );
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
  return distinctNames(feats);
}

function readCoins(actor: Actor, notes: Notes): Copper {
  const containers = itemsOfType(actor, "container", "backpack");
  return sumCoins(
    actor.system.currency,
    containers.map(({ name, system }) => ({ name, currency: system.currency })),
    notes,
  );
}
