// prettier-ignore
import { archiveRecipe, createRecipe, updateRecipe } from "../../campaign/recipes/commands.js";
import {
  ArchiveRecipeInput,
  CreateRecipeInput,
  UpdateRecipeInput,
} from "../../schema/recipes/recipe.js";
import { type FeatureApi, mutation } from "../mutation.js";
import {
  GroupEligibilityResolver,
  ItemEligibilityResolver,
  ItemSuggestionResolver,
  RepairForecastResolver,
  TrapEligibilityResolver,
} from "./eligibility.js";
import { RecipePayload } from "./payloads.js";
import { RecipeResolver } from "./recipes.js";

export const RECIPES_API = {
  resolvers: [
    RecipeResolver,
    ItemSuggestionResolver,
    ItemEligibilityResolver,
    TrapEligibilityResolver,
    GroupEligibilityResolver,
    RepairForecastResolver,
  ],
  changes: [
    mutation(
      createRecipe,
      CreateRecipeInput,
      RecipePayload,
      "Saves an item design. A GM's is approved; a player's may wait for approval.",
    ),
    mutation(
      updateRecipe,
      UpdateRecipeInput,
      RecipePayload,
      "Replaces a recipe's design. A player's edit clears its approval.",
    ),
    mutation(
      archiveRecipe,
      ArchiveRecipeInput,
      RecipePayload,
      "Puts a recipe away, or brings it back.",
    ),
  ],
} as const satisfies FeatureApi;
