import { recipeById } from "../../campaign/recipes/reads.js";
import { RecipeType } from "../../schema/recipes/recipe.js";
import { OptionalResolver } from "../decorators.js";
import { about, EventPayload, PayloadType } from "../payload.js";

@PayloadType("RecipePayload", "A recipe after a change.")
export class RecipePayload extends EventPayload<{ recipeId: string }> {
  @OptionalResolver(() => RecipeType, about("recipe"))
  recipe = this.load(recipeById, "recipeId");
}
