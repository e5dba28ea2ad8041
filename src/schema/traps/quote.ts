import { Float, Int } from "type-graphql";
import type { TrapRuleset } from "../../rules/choices.js";
import type { Copper } from "../../rules/money.js";
import type { Notice } from "../../rules/problems.js";
import type { QuoteLine, QuoteResult, Ruling } from "../../rules/quotes.js";
import { repairTerms, upfrontNote } from "../../rules/traps/building.js";
import type { ChallengeLine } from "../../rules/traps/challenge-lines.js";
import { type Countermeasure, countermeasures } from "../../rules/traps/countermeasures.js";
import type { TrapDesign } from "../../rules/traps/design.js";
import { fifthEditionTrap } from "../../rules/traps/fifth-edition/trap.js";
import { type Target, trapOdds, type TrapOdds } from "../../rules/traps/odds.js";
import type { RatedPoison } from "../../rules/traps/poisons.js";
import type { TrapQuote } from "../../rules/traps/quote.js";
import { statBlock } from "../../rules/traps/stat-block.js";
import type { TrapComplexity, TrapReset, TrapSize } from "../../rules/traps/vocabulary.js";
import { Arg, Field, ObjectType, Optional, Root } from "../decorators.js";
import { MoneyType } from "../money.js";
import { NoticeType, WithProblems } from "../problems.js";
import { QuoteLineType, RulingType } from "../quotes.js";
import { JsonScalar } from "../scalars.js";
import { TrapRulesetEnum } from "../table/house-rules.js";
import { StandsFor } from "../typing.js";
import { ChallengeLineType } from "./challenge.js";
import { TrapDesignType } from "./design.js";
import { type ConvertedTrap, FifthEditionTrapType } from "./fifth-edition.js";
import { ABOUT_ODDS, TargetInputType, TrapOddsType } from "./odds.js";
import { RatedPoisonType } from "./poisons.js";
import { TrapComplexityEnum, TrapResetEnum, TrapSizeEnum } from "./vocabulary.js";

@ObjectType("Countermeasure", "A way to beat a trap, or a limit on who can.")
class CountermeasureType extends StandsFor<Countermeasure> {
  @Field(() => String, 'A stable id, e.g. "trap.counter.dispel".')
  rule!: string;

  @Field(() => String, "What to do, with its figures.")
  text!: string;
}

@ObjectType("RepairTerms", "What a repair takes: a fifth of the price and of the days, rounded up.")
class RepairTermsType extends StandsFor<ReturnType<typeof repairTerms>> {
  @Field(() => MoneyType, "Paid when the repair starts.")
  cost!: Copper;

  @Field(() => Int, "Days of work.")
  days!: number;
}

@ObjectType("TrapQuote", "A trap's Challenge Rating, price and building time, step by step.")
export class TrapQuoteType extends StandsFor<TrapQuote> {
  @Field(() => TrapDesignType, "What was quoted, with its defaults filled in.")
  design!: TrapDesign;

  @Field(
    () => JsonScalar,
    "The same design whole, ready to be sent as a `TrapDesignInput` variable.",
    { cost: 25 },
  )
  designJson(@Root() quote: TrapQuote): TrapDesign {
    return quote.design;
  }

  @Field(() => TrapRulesetEnum, "The tables that it was quoted under.")
  ruleset!: TrapRuleset;

  @Field(() => Int, "Below 1, building the trap is the GM's call.")
  challengeRating!: number;

  @Field(() => [ChallengeLineType], "The steps that add up to the rating.")
  challengeLines!: ChallengeLine[];

  @Field(() => MoneyType, "The price as a stat block prints it.")
  cost!: Copper;

  @Field(() => MoneyType, "What a builder pays to start.")
  upfrontCost!: Copper;

  @Optional(() => String, "Why `upfrontCost` is less than `cost`. Null when they are the same.")
  upfrontNote(@Root() quote: TrapQuote): string | null {
    return upfrontNote(quote);
  }

  @Field(() => Int, "What a device costs its builder in experience points. Always 0 under REVISED.")
  xpCost!: number;

  @Field(() => Int, "Days of work.")
  days!: number;

  @Optional(() => Int, "Of the builder's checks. Null for a magic trap.")
  craftDc!: number | null;

  @Field(() => Int, "To find it.")
  searchDc!: number;

  @Field(() => Int, "To disable it.")
  disableDc!: number;

  @Optional(() => Int, "The Reflex DC, or a magic trap's spell save DC.")
  saveDc!: number | null;

  @Field(
    () => Float,
    "On one target when every attack hits, with a pit's fall but without spikes or poison.",
  )
  averageDamage!: number;

  @Field(() => TrapResetEnum, "The design's, or the default for its kind.")
  reset!: TrapReset;

  @Optional(() => TrapSizeEnum, "The design's, or the suggested one. Null for a magic trap.")
  size!: TrapSize | null;

  @Optional(() => TrapComplexityEnum, "The design's, or the suggested one. Null for a magic trap.")
  complexity!: TrapComplexity | null;

  @Optional(() => RatedPoisonType, "Its poison, named or home-made.")
  poison!: RatedPoison | null;

  @Field(() => [QuoteLineType], "The steps that add up to the cost and the days.")
  lines!: QuoteLine[];

  @Field(() => [RulingType], "The readings of the rules that it depends on.")
  rulings!: Ruling[];

  @Field(() => [NoticeType], "What in the design is for the GM to allow.")
  gmCalls!: Notice[];

  @Field(() => [NoticeType], "What in the design may not do what its author expects.")
  warnings!: Notice[];

  @Field(() => String, "One line of plain text in the books' usual form.", { cost: 5 })
  statBlock(@Root() quote: TrapQuote): string {
    return statBlock(quote);
  }

  @Field(() => FifthEditionTrapType, "The same trap for a fifth-edition party.", { cost: 25 })
  fifthEdition(@Root() quote: TrapQuote): ConvertedTrap {
    return { ...fifthEditionTrap(quote), quote };
  }

  @Field(() => [CountermeasureType], "The other ways to beat this kind of trap.")
  countermeasures(@Root() quote: TrapQuote): Countermeasure[] {
    return countermeasures(quote);
  }

  @Field(() => RepairTermsType, "What it takes to repair the trap, whenever it needs that.")
  repair(@Root() quote: TrapQuote): ReturnType<typeof repairTerms> {
    return repairTerms(quote);
  }

  @Optional(() => TrapOddsType, ABOUT_ODDS, {
    cost: 1_000,
  })
  odds(
    @Root() quote: TrapQuote,
    @Arg("target", () => TargetInputType, "Who springs it.") target: Target,
  ): TrapOdds | null {
    return trapOdds(quote, target);
  }
}

@ObjectType("TrapQuoteResult", "A trap's quote and its problems. One below CR 1 has both.")
export class TrapQuoteResultType extends WithProblems<QuoteResult<TrapQuote>> {
  @Optional(() => TrapQuoteType, "Null only when the design can't be priced.")
  quote!: TrapQuote | null;
}
