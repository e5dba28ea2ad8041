import { Int } from "type-graphql";
import type { AbilityScores } from "../../rules/characters/abilities.js";
import type { RatedProficiency } from "../../rules/characters/bonus.js";
import type {
  ClassLevel,
  Proficiency,
  ProficiencyInput,
  Sheet,
} from "../../rules/characters/sheet.js";
import type { Tier } from "../../rules/characters/tiers.js";
import type { Tool } from "../../rules/characters/tools.js";
import type { School } from "../../rules/schools.js";
import { SchoolEnum, TierType, ToolEnum } from "../crafting.js";
import { Defaulted, Field, InputType, ObjectType, Optional, TwoWayType } from "../decorators.js";
import { StandsFor } from "../typing.js";

/** What a sheet's fields mean, whether they are read, created or updated. */
export const ABOUT_SHEET = {
  name: "The character's name.",
  classes: "Any classes, with levels that total 1 to 20.",
  abilities: "The six scores.",
  proficiencies: "Tools and Arcana.",
  feats: "Any feats. Prodigy allows expertise.",
  wizardSchool: "A wizard's school, within which Arcana stands in for any tool.",
  spells: "Spells known or in a spellbook.",
  trapmakingBonus: "Craft (trapmaking), in place of the tinker's or thieves' tools. The GM's call.",
  artificingBonus: "Craft (artificing), in place of Arcana for magic traps. The GM's call.",
};

@TwoWayType("ClassLevel", "A character's levels in one class.")
export class ClassLevelType extends StandsFor<ClassLevel> {
  @Field(() => String, "Any class. Bard, Rogue and Wizard matter to crafting.")
  name!: string;

  @Field(() => Int, "Levels in it.")
  level!: number;

  @Optional(
    () => String,
    "Any subclass. With the 2024 catalogue, a Thief attunes to four items from level 13.",
  )
  subclass?: string | null;
}

@TwoWayType("AbilityScores", "A character's six scores, each from 1 to 30.")
export class AbilityScoresType extends StandsFor<AbilityScores, never, Partial<AbilityScores>> {
  @Defaulted(() => Int, 10, "Strength.") strength!: number;
  @Defaulted(() => Int, 10, "Dexterity.") dexterity!: number;
  @Defaulted(() => Int, 10, "Constitution.") constitution!: number;
  @Defaulted(() => Int, 10, "Intelligence.") intelligence!: number;
  @Defaulted(() => Int, 10, "Wisdom.") wisdom!: number;
  @Defaulted(() => Int, 10, "Charisma.") charisma!: number;
}

export type NamedSheet = Sheet & { name: string };

@ObjectType("Sheet", "What a character and its preview share. No field returns it.")
export class SheetType<
  Value extends NamedSheet,
  Hidden extends Exclude<keyof Value, keyof NamedSheet> = never,
> extends StandsFor<Value, Hidden | "proficiencies"> {
  @Field(() => String, ABOUT_SHEET.name) name!: string;
  @Field(() => [ClassLevelType], ABOUT_SHEET.classes) classes!: ClassLevel[];
  @Field(() => AbilityScoresType, ABOUT_SHEET.abilities) abilities!: AbilityScores;
  @Field(() => [String], ABOUT_SHEET.feats) feats!: string[];
  @Optional(() => SchoolEnum, ABOUT_SHEET.wizardSchool) wizardSchool!: School | null;
  @Field(() => [String], ABOUT_SHEET.spells) spells!: string[];
  @Optional(() => Int, ABOUT_SHEET.trapmakingBonus) trapmakingBonus!: number | null;
  @Optional(() => Int, ABOUT_SHEET.artificingBonus) artificingBonus!: number | null;
}

@InputType("AbilityChangesInput", "Scores to change. One that is left out stays as it is.")
export class AbilityChangesInputType {
  @Optional(() => Int, "The new Strength.") strength?: number | null;
  @Optional(() => Int, "The new Dexterity.") dexterity?: number | null;
  @Optional(() => Int, "The new Constitution.") constitution?: number | null;
  @Optional(() => Int, "The new Intelligence.") intelligence?: number | null;
  @Optional(() => Int, "The new Wisdom.") wisdom?: number | null;
  @Optional(() => Int, "The new Charisma.") charisma?: number | null;
}

@TwoWayType("Proficiency", "Proficiency with one tool.", "ToolProficiencyInput")
export class ProficiencyType<Value extends Proficiency> extends StandsFor<
  Value,
  never,
  ProficiencyInput
> {
  @Field(() => ToolEnum, "The tool, or Arcana.")
  tool!: Tool;

  @Defaulted(() => Boolean, false, "Doubles the proficiency bonus.")
  expertise!: boolean;

  @Optional(
    () => String,
    "Where expertise comes from, for a character who is no bard, rogue or prodigy. The GM's call.",
  )
  expertiseSource!: string | null;

  @Defaulted(() => Int, 0, "From magic tools and the like. The GM's call.")
  extraBonus!: number;
}

@ObjectType("ToolProficiency", "Proficiency with one tool, and what it lets the character make.")
export class ToolProficiencyType extends ProficiencyType<RatedProficiency> {
  @Field(
    () => Int,
    "Proficiency bonus (twice with expertise) + the tool's ability modifier + `extraBonus`.",
  )
  craftingBonus!: number;

  @Optional(() => TierType, "The highest tier that the bonus reaches. Null below the lowest.")
  tier!: Tier | null;

  @Optional(() => TierType, "The tier after that. Null at the top.")
  nextTier!: Tier | null;

  @Optional(() => Int, "How many points of bonus the next tier is away.")
  bonusToNextTier!: number | null;
}
