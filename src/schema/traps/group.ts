import { Int } from "type-graphql";
import type { Copper } from "../../rules/money.js";
import type { QuoteLine, QuoteResult, Ruling } from "../../rules/quotes.js";
import { upfrontNote } from "../../rules/traps/building.js";
import type { TrapGroupQuote, TrapLink } from "../../rules/traps/group.js";
import type { TrapQuote } from "../../rules/traps/quote.js";
import { describedEnum, Field, ObjectType, Optional, Root } from "../decorators.js";
import { MoneyType } from "../money.js";
import { WithProblems } from "../problems.js";
import { QuoteLineType, RulingType } from "../quotes.js";
import { StandsFor } from "../typing.js";
import { TrapQuoteType } from "./quote.js";

export const TrapLinkEnum = describedEnum<TrapLink>(
  "TrapLink",
  "How the parts of a group act together.",
  {
    INDEPENDENT: "Each strikes whatever the others do, so they share one rating.",
    DEPENDENT: "Whoever escapes one part escapes the next, so each keeps its own rating.",
  },
);

@ObjectType("TrapGroupQuote", "Connected traps in one place, built as one project.")
export class TrapGroupQuoteType extends StandsFor<TrapGroupQuote> {
  @Field(() => TrapLinkEnum, "How the parts act together.")
  link!: TrapLink;

  @Field(() => [TrapQuoteType], "Each part's own quote, with its warnings and the GM's calls.")
  parts!: TrapQuote[];

  @Field(() => [Int], "One rating for independent traps; one for each part for dependent ones.")
  challengeRatings!: number[];

  @Field(() => MoneyType, "The sum of the parts' prices.")
  cost!: Copper;

  @Field(() => MoneyType, "What a builder pays to start.")
  upfrontCost!: Copper;

  @Optional(() => String, "Why `upfrontCost` is less than `cost`. Null when they are the same.")
  upfrontNote(@Root() quote: TrapGroupQuote): string | null {
    return upfrontNote(quote);
  }

  @Field(() => Int, "The sum of the parts' costs in experience points.")
  xpCost!: number;

  @Field(() => Int, "The parts' days, and under REVISED the days to connect them.")
  days!: number;

  @Field(() => [QuoteLineType], "The steps that add up to the cost and the days.")
  lines!: QuoteLine[];

  @Field(() => [RulingType], "The readings of the rules that the group or a part depends on.")
  rulings!: Ruling[];
}

@ObjectType("TrapGroupQuoteResult", "A group's quote, and the problems of all its parts.")
export class TrapGroupQuoteResultType extends WithProblems<QuoteResult<TrapGroupQuote>> {
  @Optional(() => TrapGroupQuoteType, "Null only when the group can't be priced.")
  quote!: TrapGroupQuote | null;
}
