import { ID, Int } from "type-graphql";
import type { Coins } from "../../rules/coins.js";
import type { Copper } from "../../rules/money.js";
import { type LairPlan, MAX_PLANNED_TRAPS } from "../../rules/traps/lair-plan.js";
import type { PublishedTrap } from "../../rules/traps/published/library.js";
import { CampaignRulesArgs } from "../arguments.js";
import { ArgsType, Field, ObjectType, Optional } from "../decorators.js";
import { MoneyType } from "../money.js";
import { CoinsScalar } from "../scalars.js";
import { StandsFor } from "../typing.js";
import { PublishedTrapType } from "./published.js";

@ArgsType()
export class LairPlanArgs extends CampaignRulesArgs {
  @Field(() => Int, `How many, up to ${MAX_PLANNED_TRAPS}. No two will share a name.`)
  traps!: number;

  @Field(() => CoinsScalar, "For all of them.")
  maxCost!: Coins;

  @Optional(() => Int, "The days of work for all of them.")
  maxDays?: number | null;

  @Optional(() => Int, "For each of them.")
  maxChallengeRating?: number | null;

  @Optional(
    () => ID,
    "Only traps that this character can build, each at its `upfrontCost`. Their campaign's rules apply, unless another is named.",
  )
  builderId?: string | null;
}

@ObjectType(
  "LairPlan",
  "Published traps that fit a budget, rated and priced by the rules in force.",
)
export class LairPlanType extends StandsFor<LairPlan> {
  @Field(() => [PublishedTrapType], "By printed rating, then by name.")
  traps!: PublishedTrap[];

  @Field(() => Int, "The sum of their ratings.")
  challengeRating!: number;

  @Field(() => MoneyType, "The sum of their prices, or of what the builder would pay.")
  cost!: Copper;

  @Field(() => Int, "The sum of their days of work.")
  days!: number;
}
