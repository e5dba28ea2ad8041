// A file lists the modifiers of all that the character has, whether or not they apply.
import { grouped } from "../../engine/collections.js";
import type { BeyondCharacter, Modifier } from "./character-file.js";

/** A `componentTypeId`. The options that a feature offers are numbered apart. */
const CLASS_FEATURE = "12168134";
/** Marks the increases that come with a species, or under the 2024 rules with a background. */
const FIRST_INCREASES = "__INITIAL_ASI";

interface Feature {
  id: string;
  name: string;
  isActive: boolean;
  isOfFirstClass: boolean;
}

export function activeModifiers(character: BeyondCharacter): Modifier[] {
  const { background, feat } = character.modifiers;
  return [
    ...ofRace(character),
    ...ofClasses(character),
    ...background,
    ...feat,
    ...ofItems(character),
  ];
}

export function featuresOf({ classes, optionalClassFeatures }: BeyondCharacter): Feature[] {
  const replaced = new Set(optionalClassFeatures.map((each) => each.affectedClassFeatureId));
  return classes.flatMap(({ level, isStartingClass, definition, subclassDefinition }) =>
    [...definition.classFeatures, ...subclassDefinition.classFeatures].map(
      ({ id, name, requiredLevel }) => ({
        id,
        name,
        isActive: requiredLevel <= level && !replaced.has(id),
        isOfFirstClass: isStartingClass,
      }),
    ),
  );
}

/** A background's increases take the place of an older species' own. */
function ofRace({ modifiers, race, feats }: BeyondCharacter): Modifier[] {
  const isFirstIncrease = ({
    definition,
  }: {
    definition: { categories: { tagName: string }[] };
  }): boolean => definition.categories.some(({ tagName }) => tagName === FIRST_INCREASES);
  if (!feats.some(isFirstIncrease)) return modifiers.race;
  const replaced = new Set(
    race.racialTraits.filter(isFirstIncrease).map(({ definition }) => definition.id),
  );
  return modifiers.race.filter(({ componentId }) => !replaced.has(componentId));
}

/** A second class gives only some of its proficiencies. */
function ofClasses(character: BeyondCharacter): Modifier[] {
  const features = new Map(featuresOf(character).map((feature) => [feature.id, feature]));
  return character.modifiers.class.filter(
    ({ componentId, componentTypeId, availableToMulticlass }) => {
      const feature = componentTypeId === CLASS_FEATURE ? features.get(componentId) : undefined;
      return !feature || (feature.isActive && (feature.isOfFirstClass || availableToMulticlass));
    },
  );
}

function ofItems({ modifiers, inventory }: BeyondCharacter): Modifier[] {
  const worn = inventory.filter(
    ({ equipped, quantity, isAttuned, definition }) =>
      equipped && quantity > 0 && (isAttuned || !definition.canAttune),
  );
  const byDefinition = grouped(worn, ({ definition }) => definition.id);
  return modifiers.item.filter(({ componentId, requiresAttunement }) =>
    byDefinition.get(componentId)?.some(({ isAttuned }) => isAttuned || !requiresAttunement),
  );
}
