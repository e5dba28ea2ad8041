import { Float, Int } from "type-graphql";
import type { DamageChance, Target, TrapOdds } from "../../rules/traps/odds.js";
import { Field, InputType, ObjectType, Optional } from "../decorators.js";
import { StandsFor } from "../typing.js";

export const ABOUT_ODDS =
  "Worked out exactly, not sampled. Null for a magic trap with no `damage`.";

@InputType("TargetInput", "The creature that springs a trap.")
export class TargetInputType extends StandsFor<Target> {
  @Field(() => Int, "From -20 to 100.")
  armorClass!: number;

  @Optional(() => Int, "For third-edition touch attacks; `armorClass` when left out.")
  touchArmorClass?: number | null;

  @Field(() => Int, "Its bonus on Reflex saves, or on Dexterity saves, from -20 to 100.")
  reflexBonus!: number;

  @Optional(() => Int, "Against a spell that takes any other save; `reflexBonus` when left out.")
  spellSaveBonus?: number | null;

  @Field(() => Int, "From 1 to 100,000.")
  hitPoints!: number;
}

@ObjectType("DamageChance", "One bar of a chart of damage.")
class DamageChanceType extends StandsFor<DamageChance> {
  @Field(() => Int, "A total of hit point damage.")
  damage!: number;

  @Field(() => Float, "Of exactly this much, from 0 to 1.")
  chance!: number;

  @Field(() => Float, "Of this much or more, from 0 to 1.")
  chanceOfAtLeast!: number;
}

@ObjectType("TrapOdds", "What one springing does to one target. Chances run from 0 to 1.")
export class TrapOddsType extends StandsFor<TrapOdds> {
  @Field(() => Float, "With misses and saves counted.")
  meanDamage!: number;

  @Field(() => Float, "That the target loses no hit points.")
  unharmedChance!: number;

  @Field(() => Float, "That the damage reaches the target's hit points.")
  dropChance!: number;

  @Field(() => [DamageChanceType], "Every total that can come up, lowest first.")
  distribution!: DamageChance[];

  @Field(() => String, "What the figures leave out.")
  note!: string;
}
