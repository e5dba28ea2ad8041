// prettier-ignore
import { reviewRecipe, reviewTrap } from "../../campaign/approvals/commands.js";
import { ReviewRecipeInput, ReviewTrapInput } from "../../schema/approvals/approval.js";
import { type FeatureApi, mutation } from "../mutation.js";
import { RecipePayload } from "../recipes/payloads.js";
import { TrapPayload } from "../traps/payloads.js";

export const APPROVALS_API = {
  resolvers: [],
  changes: [
    mutation(
      reviewRecipe,
      ReviewRecipeInput,
      RecipePayload,
      "Approves or declines a recipe. GM only.",
    ),
    mutation(reviewTrap, ReviewTrapInput, TrapPayload, "Approves or declines a trap. GM only."),
  ],
} as const satisfies FeatureApi;
