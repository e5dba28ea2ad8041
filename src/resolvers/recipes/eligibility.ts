import * as gql from "type-graphql";
import type { Character } from "../../campaign/characters/character.js";
import { partyOfCampaign } from "../../campaign/characters/party.js";
import { characterById, unlessArchived } from "../../campaign/characters/reads.js";
import { recipeById } from "../../campaign/recipes/reads.js";
import { workshopsOfCampaign } from "../../campaign/table/workshop.js";
import type { CampaignForecast } from "../../campaign/time/reads.js";
import { inTurns } from "../../db/time-slice.js";
import { type Page, pageOfList } from "../../engine/reads/pages.js";
import { type Crafter, rankCrafters } from "../../rules/characters/crafters.js";
import type { SuppliedSuggestion } from "../../rules/inventory/suggestions.js";
import { itemEligibility } from "../../rules/items/eligibility.js";
import type { Eligibility } from "../../rules/quotes.js";
import type { Prospect } from "../../rules/time/forecast.js";
import { repairTerms, trapEligibility, trapProspect } from "../../rules/traps/building.js";
import type { TrapQuote } from "../../rules/traps/quote.js";
import { CrafterConnection, CraftersArgs } from "../../schema/characters/character.js";
import { Arg, Args, Root } from "../../schema/decorators.js";
import { ItemQuoteType } from "../../schema/items/quote.js";
import { ItemSuggestionType } from "../../schema/items/suggestions.js";
import { EligibilityType } from "../../schema/quotes.js";
import { RecipeType } from "../../schema/recipes/recipe.js";
import { ForecastType } from "../../schema/time/forecast.js";
import { TrapGroupQuoteType } from "../../schema/traps/group.js";
import { TrapQuoteType } from "../../schema/traps/quote.js";
import type { Class } from "../../schema/typing.js";
import type { Context } from "../context.js";
import { Ctx, FieldResolver, FieldsOf, OptionalResolver, Resolver } from "../decorators.js";
import { forecastFor } from "../time/forecasts.js";

/** What the largest party takes, in `npm run bench -- questions`. */
const CRAFTERS_COST = 20_000;

/** How one quote judges the characters of one campaign. */
type Judge<Quote> = (
  quote: Quote,
  campaignId: string,
  context: Context,
) => Awaitable<(character: Character) => Eligibility>;
type Awaitable<Value> = Value | Promise<Value>;

/** The project that an eligible character would start. */
type ProspectOf<Quote> = (quote: Quote, character: Character) => Prospect;

/** Gives a kind of quote its `eligibility`, `forecast` and `crafters`. */
function eligibilityResolver<Quote extends object>(
  quoteType: Class<{ standsFor: { output: Quote } }>,
  judgeOf: Judge<Quote>,
  prospectOf: ProspectOf<Quote>,
): gql.ClassType<FieldsOf<object>>;
function eligibilityResolver(
  quoteType: Class<{ standsFor: { output: object } }>,
  judgeOf: Judge<object>,
  prospectOf: ProspectOf<object>,
): gql.ClassType<FieldsOf<object>> {
  @gql.Resolver(() => quoteType)
  class EligibilityResolver extends FieldsOf<object> {
    @OptionalResolver(
      () => EligibilityType,
      "Skill, spells and a saved workshop; gold is checked when the project starts. Null for a character that the caller can't see.",
      { cost: 20 },
    )
    async eligibility(
      @Root() quote: object,
      @Ctx() context: Context,
      @Arg("characterId", () => gql.ID, "Who would make it.") characterId: string,
    ): Promise<Eligibility | null> {
      const character = await context.load(characterById, characterId);
      if (!character) return null;
      const judge = await judgeOf(quote, character.campaignId, context);
      return unlessArchived(character, judge(character));
    }

    @OptionalResolver(
      () => ForecastType,
      "When could this character have it? Null if they aren't eligible, or the caller can't see them.",
      { cost: 1_000 },
    )
    async forecast(
      @Root() quote: object,
      @Ctx() context: Context,
      @Arg("characterId", () => gql.ID, "Who would pay for it and make it.") characterId: string,
    ): Promise<CampaignForecast | null> {
      const character = await context.load(characterById, characterId);
      if (!character) return null;
      const judge = await judgeOf(quote, character.campaignId, context);
      if (!unlessArchived(character, judge(character)).eligible) return null;
      return forecastFor(context, character, prospectOf(quote, character));
    }

    @FieldResolver(
      () => CrafterConnection,
      "Who can make it: a campaign's characters, best first, each with what stands in the way.",
      { cost: CRAFTERS_COST },
    )
    async crafters(
      @Root() quote: object,
      @Ctx() context: Context,
      @Args(() => CraftersArgs) args: CraftersArgs,
    ): Promise<Page<Crafter<Character>>> {
      const party = await context.load(partyOfCampaign, args.campaignId);
      const judge = await judgeOf(quote, args.campaignId, context);
      return pageOfList(await inTurns(rankCrafters(party, judge)), args);
    }
  }
  return EligibilityResolver;
}

export const ItemEligibilityResolver = eligibilityResolver(
  ItemQuoteType,
  async (quote, campaignId, context) => {
    const workshops =
      quote.design.savedWorkshop === null
        ? []
        : await context.load(workshopsOfCampaign, campaignId);
    return (character) => itemEligibility(quote, character, workshops);
  },
  ({ cost, days }) => ({ price: cost, daysRequired: days, bonus: 0, craftDc: null }),
);
export const TrapEligibilityResolver = eligibilityResolver(
  TrapQuoteType,
  (quote) => (sheet) => trapEligibility([quote], sheet),
  (quote, sheet) => trapProspect(quote, [quote], sheet),
);
export const GroupEligibilityResolver = eligibilityResolver(
  TrapGroupQuoteType,
  ({ parts }) =>
    (sheet) =>
      trapEligibility(parts, sheet),
  (group, sheet) => trapProspect(group, group.parts, sheet),
);

@Resolver(() => TrapQuoteType)
export class RepairForecastResolver extends FieldsOf<TrapQuote> {
  @OptionalResolver(() => ForecastType, "As `forecast`, for the trap's `repair`.", { cost: 1_000 })
  async repairForecast(
    @Root() quote: TrapQuote,
    @Ctx() context: Context,
    @Arg("characterId", () => gql.ID, "Who would pay for it and do it.") characterId: string,
  ): Promise<CampaignForecast | null> {
    const character = await context.load(characterById, characterId);
    if (!character || !trapEligibility([quote], character).eligible) return null;
    const { cost: upfrontCost, days } = repairTerms(quote);
    return forecastFor(context, character, trapProspect({ upfrontCost, days }, [quote], character));
  }
}

@Resolver(() => ItemSuggestionType)
export class ItemSuggestionResolver extends FieldsOf<SuppliedSuggestion> {
  @OptionalResolver(() => RecipeType, "The recipe that it comes from, if it does.")
  recipe = this.load(recipeById, "recipeId");
}
