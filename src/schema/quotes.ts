// What item and trap quotes have in common.
import { Int } from "type-graphql";
import type { Ability } from "../rules/characters/abilities.js";
import type { Advice } from "../rules/characters/advice.js";
import type { Tool } from "../rules/characters/tools.js";
import type { Copper } from "../rules/money.js";
import type { Eligibility, QuoteLine, Ruling } from "../rules/quotes.js";
import { AbilityEnum, ToolEnum } from "./crafting.js";
import { Field, ObjectType, Optional } from "./decorators.js";
import { MoneyType } from "./money.js";
import { WithProblems } from "./problems.js";
import { StandsFor } from "./typing.js";

@ObjectType(
  "QuoteLine",
  "One step of a price. A quote's lines add up exactly to its cost, and to its days.",
)
export class QuoteLineType extends StandsFor<QuoteLine> {
  @Field(() => String, 'A stable id of the rule applied, e.g. "item.usage.atWill".')
  rule!: string;

  @Field(() => String, "The step in words, with its arithmetic.")
  label!: string;

  @Field(() => MoneyType, "What it adds to the cost; negative for a discount.")
  cost!: Copper;

  @Field(() => Int, "What it adds to the days.")
  days!: number;
}

@ObjectType(
  "Ruling",
  "A place where the published rules are unclear and this result depends on how we read them.",
)
export class RulingType extends StandsFor<Ruling> {
  @Field(() => String, 'A stable id, e.g. "item.atWillTime".')
  id!: string;

  @Field(() => String, "What is unclear, and the reading.")
  text!: string;
}

@ObjectType(
  "Advice",
  "What would lift one proficiency to the bonus needed. Each way is enough by itself.",
)
class AdviceType extends StandsFor<Advice> {
  @Field(() => ToolEnum, "The proficiency.")
  tool!: Tool;

  @Field(() => Int, "Its crafting bonus now.")
  bonus!: number;

  @Field(() => Int, "The bonus that the design needs.")
  bonusNeeded!: number;

  @Optional(() => Int, "The character level at which it is enough. Null if 20 is too low.")
  level!: number | null;

  @Field(() => Boolean, "Whether expertise would be enough now.")
  expertiseWouldDo!: boolean;

  @Field(() => AbilityEnum, "The ability that the tool draws on.")
  ability!: Ability;

  @Optional(() => Int, "The score in that ability that would be enough now. Null if 30 is too low.")
  score!: number | null;

  @Field(() => String, "All of this in one sentence.")
  text!: string;
}

@ObjectType(
  "Eligibility",
  "Whether a character has the skill and spells for a design. The design's own problems come beside its quote, and gold is checked when the project starts.",
)
export class EligibilityType extends WithProblems<Eligibility> {
  @Field(() => Boolean, "True when there are no problems.")
  eligible!: boolean;

  @Optional(() => Int, "The character's best bonus among the tools that the design accepts.")
  bonus!: number | null;

  @Field(() => [AdviceType], "What it would take, when the bonus is too low.")
  advice!: Advice[];

  @Optional(
    () => Int,
    "The DC that they would roll against in each log. Null if they need no checks.",
  )
  craftCheckDc!: number | null;
}
