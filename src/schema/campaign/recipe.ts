import { ID, Int } from "type-graphql";
import type { Recipe } from "../../campaign/entities/recipe.js";
import type { ItemDesign, ItemDesignInput } from "../../rules/items/design.js";
import { Defaulted, Field, InputType, Optional } from "../decorators.js";
import { ItemDesignType } from "../items/design.js";
import { NodeType } from "../node.js";
import { connectionOf } from "../pages.js";
import { StandsFor } from "../typing.js";
import { CampaignEventInputType } from "./campaign.js";
import { EventInputType } from "./notes.js";
import { EXPECTED_VERSION, VERSION } from "./client-data.js";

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
export class CreateRecipeInputType extends CampaignEventInputType {
  @Field(() => ItemDesignType, "The design. It must be legal.")
  design!: ItemDesignInput;

  @Optional(() => ID, "The character whose design it is; a player must name one of their own.")
  authorId?: string | null;
}

@InputType("RecipeInput", "A saved recipe.")
class RecipeInputType extends EventInputType {
  @Field(() => ID, "The recipe.")
  recipeId!: string;
}

@InputType("UpdateRecipeInput", "A recipe's new design.")
export class UpdateRecipeInputType extends RecipeInputType {
  @Field(() => ItemDesignType, "The whole design.")
  design!: ItemDesignInput;

  @Optional(() => Int, EXPECTED_VERSION)
  expectedVersion?: number | null;
}

@InputType("ArchiveRecipeInput", "A recipe to put away or bring back.")
export class ArchiveRecipeInputType extends RecipeInputType {
  @Defaulted(() => Boolean, true, "False brings it back.")
  archived!: boolean;
}
