import { type ClassType, ID } from "type-graphql";
import type { Character } from "../campaign/entities/character.js";
import { workshopsOfCampaign } from "../campaign/reads/campaigns.js";
import { characterById, unlessArchived } from "../campaign/reads/characters.js";
import { type Page, pageOfList } from "../campaign/reads/pages.js";
import { partyOfCampaign } from "../campaign/reads/party.js";
import { recipeById } from "../campaign/reads/recipes.js";
import { type Crafter, rankCrafters } from "../rules/characters/crafters.js";
import type { SuppliedSuggestion } from "../rules/inventory/suggestions.js";
import { itemEligibility } from "../rules/items/eligibility.js";
import type { Eligibility } from "../rules/quotes.js";
import { trapEligibility } from "../rules/traps/building.js";
import { CrafterConnection, CraftersArgs } from "../schema/campaign/character.js";
import { RecipeType } from "../schema/campaign/recipe.js";
import { Arg, Args, Root } from "../schema/decorators.js";
import { ItemQuoteType } from "../schema/items/quote.js";
import { ItemSuggestionType } from "../schema/items/suggestions.js";
import { EligibilityType } from "../schema/quotes.js";
import { TrapGroupQuoteType } from "../schema/traps/group.js";
import { TrapQuoteType } from "../schema/traps/quote.js";
import type { Class } from "../schema/typing.js";
import type { Context } from "./context.js";
import { Ctx, FieldResolver, FieldsOf, OptionalResolver, Resolver } from "./decorators.js";

/** What the largest party takes, in `npm run bench -- questions`. */
const CRAFTERS_COST = 20_000;

/** How one quote judges the characters of one campaign. */
type Judge<Quote> = (
  quote: Quote,
  campaignId: string,
  context: Context,
) => Awaitable<(character: Character) => Eligibility>;
type Awaitable<Value> = Value | Promise<Value>;

/** Gives a kind of quote its `eligibility` and `crafters`. */
function addEligibility<Quote extends object>(
  quoteType: Class<{ standsFor: { output: Quote } }>,
  judgeOf: Judge<Quote>,
): ClassType;
function addEligibility(
  quoteType: Class<{ standsFor: { output: object } }>,
  judgeOf: Judge<object>,
): ClassType {
  @Resolver(() => quoteType)
  class EligibilityResolver extends FieldsOf<object> {
    @OptionalResolver(
      () => EligibilityType,
      "Skill, spells and a saved workshop; gold is checked when the project starts. Null for a character that the caller can't see.",
      { cost: 20 },
    )
    async eligibility(
      @Root() quote: object,
      @Ctx() context: Context,
      @Arg("characterId", () => ID, "Who would make it.") characterId: string,
    ): Promise<Eligibility | null> {
      const character = await context.load(characterById, characterId);
      if (!character) return null;
      const judge = await judgeOf(quote, character.campaignId, context);
      return unlessArchived(character, judge(character));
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
      return pageOfList(rankCrafters(party, await judgeOf(quote, args.campaignId, context)), args);
    }
  }
  return EligibilityResolver;
}

addEligibility(ItemQuoteType, async (quote, campaignId, context) => {
  const workshops =
    quote.design.savedWorkshop === null ? [] : await context.load(workshopsOfCampaign, campaignId);
  return (character) => itemEligibility(quote, character, workshops);
});
addEligibility(TrapQuoteType, (quote) => (sheet) => trapEligibility([quote], sheet));
addEligibility(
  TrapGroupQuoteType,
  ({ parts }) =>
    (sheet) =>
      trapEligibility(parts, sheet),
);

@Resolver(() => ItemSuggestionType)
export class ItemSuggestionResolver extends FieldsOf<SuppliedSuggestion> {
  @OptionalResolver(() => RecipeType, "The recipe that it comes from, if it does.")
  recipe = this.load(recipeById, "recipeId");
}
