// What an idempotency key's hash is taken of. A retry must hash alike after an upgrade, so a field
// that holds its default counts as left out, unless release 1.0.0 already hashed it.
import { isDeepStrictEqual } from "node:util";
import { getNamedType, type GraphQLInputType, isInputObjectType } from "graphql";

/** Frozen: never add to it. */
const DEFAULTS_HASHED_IN_1_0: Record<string, string> = {
  AbilityScoresInput: "strength dexterity constitution intelligence wisdom charisma",
  AlchemicalItemInput: "mimicsSpellLevel",
  ArchiveCampaignInput: "archived",
  ArchiveCharacterInput: "archived",
  ArchiveRecipeInput: "archived",
  ArchiveTrapInput: "archived",
  BaseItemInput: "source suited",
  CreateCharacterInput: "proficiencies feats spells hidden",
  CreateTrapGroupInput: "armed",
  CreateTrapInput: "armed",
  HideCharacterInput: "hidden",
  ItemDesignInput: "spells chargePool materials rechargesAt quantity",
  ItemSpellInput: "usage copy",
  LogDowntimeInput: "workdaysPerWeek attune",
  MaterialInput: "origin",
  PitInput: "spikes wide",
  PoisonInput: "initial secondary",
  RevealTrapInput: "revealed",
  ToolProficiencyInput: "expertise extraBonus",
  TrapAttackInput: "touch strengthBonus",
  TrapDesignInput: "kind trigger incidentalDamage multipleTargets neverMiss liquid gas spells",
  TrapSpellInput: "inTrigger hired",
  WorkshopInput: "costPercent timePercent",
};

export function withoutNewDefaults(value: unknown, inputType: GraphQLInputType): unknown {
  const type = getNamedType(inputType);
  if (value == null || !isInputObjectType(type)) return value;
  if (Array.isArray(value)) return value.map((each) => withoutNewDefaults(each, type));
  const hashedDefaults = DEFAULTS_HASHED_IN_1_0[type.name]?.split(" ") ?? [];
  const fields = Object.values(type.getFields()).flatMap(({ name, type, defaultValue }) => {
    const given = (value as Record<string, unknown>)[name];
    const isLeftOut =
      given === undefined ||
      (isDeepStrictEqual(given, defaultValue) && !hashedDefaults.includes(name));
    return isLeftOut ? [] : [[name, withoutNewDefaults(given, type)] as const];
  });
  return Object.fromEntries(fields);
}
