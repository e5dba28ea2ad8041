import { Int } from "type-graphql";
import type { Notice } from "../../rules/problems.js";
import type { TrapDesign } from "../../rules/traps/design.js";
import type { TrapQuote } from "../../rules/traps/quote.js";
import type { TrapChange, TrapKnob, TrapOption, TuningResult } from "../../rules/traps/tuning.js";
import { describedEnum, Field, ObjectType, Optional } from "../decorators.js";
import { NoticeType, WithProblems } from "../problems.js";
import { StandsFor } from "../typing.js";
import { TrapDesignType } from "./design.js";
import { TrapQuoteType } from "./quote.js";

export const TrapKnobEnum = describedEnum<TrapKnob>(
  "TrapKnob",
  "What tuning may change in a mechanical trap.",
  {
    SEARCH_DC: "From 10 to 40.",
    DISABLE_DC: "From 10 to 40.",
    REFLEX_DC: "From 10 to 40. It gives a save to a trap that had none, unless that never misses.",
    ATTACK_BONUS: "From +0 to +24, for a trap with an attack.",
    PIT_DEPTH: "From 10 to 100 ft. in tens, for a trap with a pit.",
    POISON: "None, or any of the ruleset's table that would work in the trap. A gas keeps one.",
  },
);

@ObjectType("TrapChange", "One way in which a variant differs from the design that was sent.")
class TrapChangeType extends StandsFor<TrapChange> {
  @Field(() => TrapKnobEnum, "What changed.")
  knob!: TrapKnob;

  @Optional(() => String, "The figure or poison before. Null if there was none.")
  from!: string | null;

  @Optional(() => String, "The figure or poison now. Null if there is none.")
  to!: string | null;
}

@ObjectType("TrapOption", "A variant of a design that has the rating asked for.")
class TrapOptionType extends StandsFor<TrapOption> {
  @Field(() => TrapDesignType, "The variant.")
  design!: TrapDesign;

  @Field(() => TrapQuoteType, "Its quote, as `quoteTrap` would give it.")
  quote!: TrapQuote;

  @Field(() => [TrapChangeType], "How it differs from the design that was sent.")
  changes!: TrapChange[];
}

@ObjectType(
  "TrapTuningResult",
  "The cheapest variants at a Challenge Rating, or why there are none.",
)
export class TrapTuningResultType extends WithProblems<TuningResult> {
  @Field(() => [TrapOptionType], "Cheapest first.")
  options!: TrapOption[];

  @Optional(() => Int, "The nearest rating that the knobs reach, when they miss the one asked for.")
  nearestChallengeRating!: number | null;

  @Field(
    () => [NoticeType],
    "Knobs that were left alone, as the trap has nothing for them to turn.",
  )
  warnings!: Notice[];
}
