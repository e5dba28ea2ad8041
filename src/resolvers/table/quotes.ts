import { describedItemById } from "../../campaign/items/reads.js";
import { readStock, type StockInput } from "../../campaign/items/stock.js";
import { quoteFromHeld } from "../../rules/inventory/quote-from-held.js";
import type { ItemDesignInput } from "../../rules/items/design.js";
import type { ItemQuote } from "../../rules/items/quote.js";
import type { QuoteResult } from "../../rules/quotes.js";
import type { TrapDesignInput } from "../../rules/traps/design.js";
import { quoteTrapGroup, type TrapGroupQuote, type TrapLink } from "../../rules/traps/group.js";
import { quoteTrap, type TrapQuote } from "../../rules/traps/quote.js";
import { tuneTrap, type TuningRequest, type TuningResult } from "../../rules/traps/tuning.js";
import { CampaignRulesArgs, TuningArgs } from "../../schema/arguments.js";
import { Arg, Args } from "../../schema/decorators.js";
import { ItemDesignType } from "../../schema/items/design.js";
import { ItemQuoteResultType } from "../../schema/items/quote.js";
import { StockArgs } from "../../schema/items/supplies.js";
import { TrapDesignType } from "../../schema/traps/design.js";
import { TrapGroupQuoteResultType, TrapLinkEnum } from "../../schema/traps/group.js";
import { TrapQuoteResultType } from "../../schema/traps/quote.js";
import { TrapTuningResultType } from "../../schema/traps/tuning.js";
import type { Context } from "../context.js";
import { Ctx, Query, Resolver } from "../decorators.js";
import { type RulesRequest, underRules } from "./rules-in-force.js";

const NO_QUOTE = { quote: null };

@Resolver()
export class QuoteResolver {
  @Query(
    () => ItemQuoteResultType,
    "Prices an item, line by line. It needs no token unless it names a campaign.",
    { cost: 100 },
  )
  async quoteItem(
    @Ctx() context: Context,
    @Arg("design", () => ItemDesignType, "The item.") design: ItemDesignInput,
    @Args(() => CampaignRulesArgs) table: RulesRequest,
    @Args(() => StockArgs) held: StockInput,
  ): Promise<QuoteResult<ItemQuote>> {
    const { value: stock, problems } = await readStock(held, (id) =>
      context.load(describedItemById, id),
    );
    if (!stock) return { ...NO_QUOTE, problems };
    // Held things are priced by the rules of their own campaign, unless another is named.
    const campaignId = table.campaignId ?? (stock.upgrade ?? stock.supplies[0]?.item)?.campaignId;
    return underRules<QuoteResult<ItemQuote>>(
      context,
      { ...table, campaignId },
      NO_QUOTE,
      (rules) => quoteFromHeld(design, rules, stock),
    );
  }

  @Query(
    () => TrapQuoteResultType,
    "Rates and prices a trap, line by line. It needs no token unless it names a campaign.",
    { cost: 100 },
  )
  quoteTrap(
    @Ctx() context: Context,
    @Arg("design", () => TrapDesignType, "The trap.") design: TrapDesignInput,
    @Args(() => CampaignRulesArgs) table: RulesRequest,
  ): Promise<QuoteResult<TrapQuote>> {
    return underRules(context, table, NO_QUOTE, ({ houseRules }) => quoteTrap(design, houseRules));
  }

  @Query(() => TrapGroupQuoteResultType, "Rates and prices connected traps.", { cost: 500 })
  quoteTrapGroup(
    @Ctx() context: Context,
    @Arg("parts", () => [TrapDesignType], "Two or more traps.") parts: TrapDesignInput[],
    @Arg("link", () => TrapLinkEnum, "How they act together.") link: TrapLink,
    @Args(() => CampaignRulesArgs) table: RulesRequest,
  ): Promise<QuoteResult<TrapGroupQuote>> {
    return underRules(context, table, NO_QUOTE, ({ houseRules }) =>
      quoteTrapGroup(parts, link, houseRules),
    );
  }

  @Query(
    () => TrapTuningResultType,
    "The cheapest variants of a design that reach a Challenge Rating, cheapest first.",
    { cost: 10_000 },
  )
  tuneTrap(
    @Ctx() context: Context,
    @Args(() => TuningArgs) request: TuningRequest,
    @Args(() => CampaignRulesArgs) table: RulesRequest,
  ): Promise<TuningResult> {
    const nothing = { options: [], nearestChallengeRating: null, warnings: [] };
    return underRules(context, table, nothing, ({ houseRules }) => tuneTrap(request, houseRules));
  }
}
