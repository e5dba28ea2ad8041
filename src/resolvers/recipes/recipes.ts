import { characterById } from "../../campaign/characters/reads.js";
import { type Assessment, assessRecipe, recipeById } from "../../campaign/recipes/reads.js";
import type { Recipe } from "../../campaign/recipes/recipe.js";
import { rulesOfCampaign } from "../../campaign/table/rules.js";
import { yieldIfDue } from "../../db/time-slice.js";
import { itemFingerprint } from "../../documents/fingerprints.js";
import type { ItemDesign } from "../../rules/items/design.js";
import { ABOUT_FINGERPRINT, ApprovalEnum } from "../../schema/approvals/approval.js";
import { CharacterType } from "../../schema/characters/character.js";
import { Root } from "../../schema/decorators.js";
import { ItemQuoteType } from "../../schema/items/quote.js";
import { ProblemType } from "../../schema/problems.js";
import { RecipeType } from "../../schema/recipes/recipe.js";
import { JsonScalar } from "../../schema/scalars.js";
import {
  FieldResolver,
  FieldsOf,
  loadById,
  OptionalResolver,
  QueryById,
  type Resolve,
  Resolver,
} from "../decorators.js";

@Resolver(() => RecipeType)
export class RecipeResolver extends FieldsOf<Recipe> {
  @QueryById(() => RecipeType, "A saved recipe.")
  recipe = loadById(recipeById);

  @FieldResolver(() => JsonScalar, "The design as one value, to pass back as an `ItemDesignInput`.")
  designJson(@Root() recipe: Recipe): ItemDesign {
    return recipe.design;
  }

  @FieldResolver(() => String, ABOUT_FINGERPRINT)
  fingerprint(@Root() recipe: Recipe): string {
    return itemFingerprint(recipe.design);
  }

  @OptionalResolver(() => CharacterType, "The character whose design it is.")
  author = this.load(characterById, "authorId");

  @OptionalResolver(
    () => ItemQuoteType,
    "Its price under the campaign's rules today. Null if they can no longer price it.",
    { cost: 30 },
  )
  quote = assessed("quote");

  @FieldResolver(
    () => [ProblemType],
    "What today's rules find wrong with it, such as a spell that was removed.",
    { cost: 30 },
  )
  problems = assessed("problems");

  @FieldResolver(() => ApprovalEnum, "Whether a player may start it.", { cost: 30 })
  approval = assessed("approval");

  @OptionalResolver(() => String, "The memo of the GM's review.")
  reviewNote(@Root() recipe: Recipe): string | null {
    return recipe.verdictNote;
  }
}

/** The resolver of what the campaign's rules make of a recipe today. */
function assessed<Key extends keyof Assessment>(key: Key): Resolve<Recipe, Assessment[Key]> {
  return async (recipe, context) => {
    const rules = await context.loadRequired(rulesOfCampaign, recipe.campaignId);
    return yieldIfDue(() => assessRecipe(recipe, rules)[key]);
  };
}
