import { Args, Ctx, ID, Resolver, Root } from "type-graphql";
import { characterById, partyOfCampaign } from "../campaign/reads/characters.js";
import { recipeById } from "../campaign/reads/recipes.js";
import type { Character, Recipe } from "../campaign/records.js";
import { type Crafter, rankCrafters } from "../rules/characters/crafters.js";
import { itemEligibility } from "../rules/items/eligibility.js";
import type { ItemQuote } from "../rules/items/quote.js";
import type { ItemSuggestion } from "../rules/items/suggestions.js";
import { type Page, pageOfList } from "../rules/pages.js";
import type { Eligibility } from "../rules/quotes.js";
import { trapEligibility } from "../rules/traps/building.js";
import type { TrapGroupQuote } from "../rules/traps/group.js";
import type { TrapQuote } from "../rules/traps/quote.js";
import { CrafterConnection, CraftersArgs } from "../schema/campaign/character.js";
import { RecipeType } from "../schema/campaign/recipe.js";
import { Arg, FieldResolver, OptionalResolver } from "../schema/decorators.js";
import { ItemQuoteType } from "../schema/items/quote.js";
import { ItemSuggestionType } from "../schema/items/suggestions.js";
import { EligibilityType } from "../schema/quotes.js";
import { TrapGroupQuoteType } from "../schema/traps/group.js";
import { TrapQuoteType } from "../schema/traps/quote.js";
import type { Context } from "./context.js";

@Resolver(() => ItemQuoteType)
export class ItemEligibilityResolver {
  @OptionalResolver(
    () => EligibilityType,
    "Skill and spell copies; gold is checked when the project starts. Null for a character that the caller can't see.",
    { cost: 20 },
  )
  async eligibility(
    @Root() quote: ItemQuote,
    @Ctx() context: Context,
    @Arg("characterId", () => ID, "Who would make it.") characterId: string,
  ): Promise<Eligibility | null> {
    const character = await context.load(characterById, characterId);
    return character && itemEligibility(quote, character);
  }

  @FieldResolver(
    () => CrafterConnection,
    "Who can make it: a campaign's characters, best first, each with what stands in the way.",
    { cost: 2_000 },
  )
  async crafters(
    @Root() quote: ItemQuote,
    @Ctx() context: Context,
    @Args(() => CraftersArgs) args: CraftersArgs,
  ): Promise<Page<Crafter<Character>>> {
    const party = await context.load(partyOfCampaign, args.campaignId);
    return pageOfList(
      rankCrafters(party, (sheet) => itemEligibility(quote, sheet)),
      args,
    );
  }
}

@Resolver(() => TrapQuoteType)
export class TrapEligibilityResolver {
  @OptionalResolver(
    () => EligibilityType,
    "Skill and spell copies; gold is checked when the project starts. Null for a character that the caller can't see.",
    { cost: 20 },
  )
  async eligibility(
    @Root() quote: TrapQuote,
    @Ctx() context: Context,
    @Arg("characterId", () => ID, "Who would make it.") characterId: string,
  ): Promise<Eligibility | null> {
    const character = await context.load(characterById, characterId);
    return character && trapEligibility([quote], character);
  }

  @FieldResolver(
    () => CrafterConnection,
    "Who can make it: a campaign's characters, best first, each with what stands in the way.",
    { cost: 2_000 },
  )
  async crafters(
    @Root() quote: TrapQuote,
    @Ctx() context: Context,
    @Args(() => CraftersArgs) args: CraftersArgs,
  ): Promise<Page<Crafter<Character>>> {
    const party = await context.load(partyOfCampaign, args.campaignId);
    return pageOfList(
      rankCrafters(party, (sheet) => trapEligibility([quote], sheet)),
      args,
    );
  }
}

@Resolver(() => TrapGroupQuoteType)
export class TrapGroupEligibilityResolver {
  @OptionalResolver(
    () => EligibilityType,
    "Skill and spell copies; gold is checked when the project starts. Null for a character that the caller can't see.",
    { cost: 20 },
  )
  async eligibility(
    @Root() quote: TrapGroupQuote,
    @Ctx() context: Context,
    @Arg("characterId", () => ID, "Who would make it.") characterId: string,
  ): Promise<Eligibility | null> {
    const character = await context.load(characterById, characterId);
    return character && trapEligibility(quote.parts, character);
  }

  @FieldResolver(
    () => CrafterConnection,
    "Who can make it: a campaign's characters, best first, each with what stands in the way.",
    { cost: 2_000 },
  )
  async crafters(
    @Root() quote: TrapGroupQuote,
    @Ctx() context: Context,
    @Args(() => CraftersArgs) args: CraftersArgs,
  ): Promise<Page<Crafter<Character>>> {
    const party = await context.load(partyOfCampaign, args.campaignId);
    return pageOfList(
      rankCrafters(party, (sheet) => trapEligibility(quote.parts, sheet)),
      args,
    );
  }
}

@Resolver(() => ItemSuggestionType)
export class ItemSuggestionResolver {
  @OptionalResolver(() => RecipeType, "The recipe that it comes from, if it does.")
  recipe(@Root() suggestion: ItemSuggestion, @Ctx() context: Context): Promise<Recipe | null> {
    return context.loadIfAny(recipeById, suggestion.recipeId);
  }
}
