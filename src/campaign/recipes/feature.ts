import { feature } from "../../engine/feature.js";
import { recipeById } from "./reads.js";
import { RECIPE } from "./recipe.js";

const eventKinds = {
  RECIPE_SAVED: "A recipe was saved.",
  RECIPE_UPDATED: "A recipe was edited, archived or brought back.",
};

declare module "../../engine/event-kinds.js" {
  interface EventKinds {
    recipes: keyof typeof eventKinds;
  }
}

export const RECIPES = feature({
  entities: [RECIPE],
  nodes: { Recipe: recipeById },
  eventKinds,
});
