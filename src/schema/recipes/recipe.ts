import { ID, Int } from "type-graphql";
import type { Recipe } from "../../campaign/recipes/recipe.js";
import type { ItemDesign, ItemDesignInput } from "../../rules/items/design.js";
import { EXPECTED_VERSION, VERSION } from "../client-data.js";
import { Defaulted, Field, InputType, Optional } from "../decorators.js";
import { ItemDesignType } from "../items/design.js";
import { NodeType } from "../node.js";
import { EventInputType } from "../notes.js";
import { connectionOf } from "../pages.js";
import { CampaignEventInput } from "../table/campaign.js";
import { StandsFor } from "../typing.js";

@NodeType("Recipe", "An item design saved for the whole table.")
export class RecipeType extends StandsFor<
  Recipe,
  "campaignId" | "sequence" | "secretId" | "authorId" | "verdict" | "verdictNote"
> {
  @Field(() => ID, "Its id.")
  id!: string;

  @Field(() => String, "The design's name.")
  name!: string;

  @Field(() => ItemDesignType, "The design, in the shape of its input.")
  design!: ItemDesign;

  @Field(() => Boolean, "An archived recipe can't be started.")
  archived!: boolean;

  @Field(() => Int, VERSION)
  version!: number;
}

export const RecipeConnection = connectionOf("Recipe", () => RecipeType);

@InputType("CreateRecipeInput", "A design to save.")
export class CreateRecipeInput extends CampaignEventInput {
  @Field(() => ItemDesignType, "The design. It must be legal.")
  design!: ItemDesignInput;

  @Optional(() => ID, "The character whose design it is; a player must name one of their own.")
  authorId?: string | null;
}

@InputType("RecipeInput", "A saved recipe.")
export class RecipeInput extends EventInputType {
  @Field(() => ID, "The recipe.")
  recipeId!: string;
}

@InputType("UpdateRecipeInput", "A recipe's new design.")
export class UpdateRecipeInput extends RecipeInput {
  @Field(() => ItemDesignType, "The whole design.")
  design!: ItemDesignInput;

  @Optional(() => Int, EXPECTED_VERSION)
  expectedVersion?: number | null;
}

@InputType("ArchiveRecipeInput", "A recipe to put away or bring back.")
export class ArchiveRecipeInput extends RecipeInput {
  @Defaulted(() => Boolean, true, "False brings it back.")
  archived!: boolean;
}
