import { Int } from "type-graphql";
import type { Ability } from "../../rules/characters/abilities.js";
import type { Copper } from "../../rules/money.js";
import type { ChallengeLine } from "../../rules/traps/challenge-lines.js";
import type {
  Poison,
  PoisonEffect,
  PoisonEffectInput,
  PoisonInput,
} from "../../rules/traps/poison-design.js";
import { type RatedPoison, ratePoison } from "../../rules/traps/poisons.js";
import { poisonEffects } from "../../rules/traps/stat-block.js";
import type { PoisonDelivery, PoisonEffectKind } from "../../rules/traps/vocabulary.js";
import { AbilityEnum } from "../crafting.js";
import {
  Defaulted,
  describedEnum,
  Field,
  ObjectType,
  Optional,
  Root,
  TwoWayType,
} from "../decorators.js";
import { MoneyType } from "../money.js";
import { WithProblems } from "../problems.js";
import { CoinsScalar } from "../scalars.js";
import { StandsFor } from "../typing.js";
import { ChallengeLineType } from "./challenge.js";
import { DiceScalar, PoisonDeliveryEnum, PoisonEffectKindEnum } from "./vocabulary.js";

const PoisonRatingSourceEnum = describedEnum<RatedPoison["ratedBy"]>(
  "PoisonRatingSource",
  "Where a poison's rating comes from.",
  {
    TABLE: "The ruleset's table of poisons.",
    FORMULA: "The revision's formula, for a poison that is home-made or that the table lacks.",
  },
);

@TwoWayType("PoisonEffect", "One thing that a poison does.")
class PoisonEffectType extends StandsFor<PoisonEffect, never, PoisonEffectInput> {
  @Field(() => PoisonEffectKindEnum, "What it does.")
  kind!: PoisonEffectKind;

  @Optional(() => DiceScalar, "How much, for damage and drain.")
  dice!: string | null;

  @Optional(() => AbilityEnum, "The score that it harms.")
  ability!: Ability | null;
}

@TwoWayType("Poison", "A home-made poison.")
export class PoisonType extends StandsFor<Poison, never, PoisonInput> {
  @Field(() => String, "What it is called.")
  name!: string;

  @Field(() => PoisonDeliveryEnum, "How it gets in.")
  delivery!: PoisonDelivery;

  @Field(() => Int, "The Fortitude DC that resists it.")
  saveDc!: number;

  @Field(() => CoinsScalar, "Of one dose.")
  price!: string;

  @Defaulted(() => [PoisonEffectType], [], "What it does at once.")
  initial!: PoisonEffect[];

  @Defaulted(() => [PoisonEffectType], [], "What it does a minute later.")
  secondary!: PoisonEffect[];
}

@ObjectType("RatedPoison", "A poison, with what it adds to a mechanical trap's Challenge Rating.")
export class RatedPoisonType extends StandsFor<RatedPoison> {
  @Field(() => String, "What it is called.")
  name!: string;

  @Field(() => PoisonDeliveryEnum, "How it gets in.")
  delivery!: PoisonDelivery;

  @Field(() => Int, "The Fortitude DC that resists it.")
  saveDc!: number;

  @Field(() => MoneyType, "Of one dose.")
  price!: Copper;

  @Field(() => [PoisonEffectType], "What it does at once.")
  initial!: PoisonEffect[];

  @Field(() => [PoisonEffectType], "What it does a minute later.")
  secondary!: PoisonEffect[];

  @Field(() => Int, "What it adds to the rating.")
  challengeRating!: number;

  @Field(() => [ChallengeLineType], "The steps that add up to that.")
  challengeLines!: ChallengeLine[];

  @Field(() => PoisonRatingSourceEnum, "Where the rating comes from.")
  ratedBy!: RatedPoison["ratedBy"];

  @Field(() => String, 'Both stages as a stat block prints them: "0/1d4 Con plus 1d3 Wis".')
  effects(@Root() poison: RatedPoison): string {
    return poisonEffects(poison);
  }
}

@ObjectType("PoisonRatingResult", "A home-made poison's rating, or why it has none.")
export class PoisonRatingResultType extends WithProblems<ReturnType<typeof ratePoison>> {
  @Optional(() => RatedPoisonType, "Null when there are problems.")
  poison!: RatedPoison | null;
}
