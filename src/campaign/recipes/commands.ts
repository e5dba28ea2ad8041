import type * as rows from "../../db/models.js";
import { itemFingerprint } from "../../documents/fingerprints.js";
import { stored } from "../../documents/stored.js";
import { mustActFor } from "../../engine/access/policy.js";
import { command } from "../../engine/write/command.js";
import { change, create } from "../../engine/write/effects.js";
import { find } from "../../engine/write/find.js";
import { requireVersion } from "../../engine/write/versions.js";
import type { Write } from "../../engine/write/write.js";
import type { ItemDesign, ItemDesignInput } from "../../rules/items/design.js";
import { quoteItem } from "../../rules/items/quote.js";
import type {
  ArchiveRecipeInput,
  CreateRecipeInput,
  UpdateRecipeInput,
} from "../../schema/recipes/recipe.js";
import { verdictOnSave } from "../approvals/approval.js";
import { findAuthor } from "../characters/find.js";
import { rulesOfWrite } from "../table/rules.js";
import { RECIPE, toRecipe } from "./recipe.js";

export const createRecipe = command({
  name: "createRecipe",
  role: "PLAYER",
  campaign: "campaignId",
  async apply(write, input: CreateRecipeInput) {
    const authorId = await findAuthor(write, input.authorId, ["authorId"]);
    const design = await legalDesign(write, input.design);
    const id = await create(write, RECIPE, {
      authorId,
      design: stored.itemDesign.pack(design),
      ...verdictOnSave(write.caller),
    });
    write.record("RECIPE_SAVED", `A recipe for ${design.name} was saved.`);
    return { recipeId: id };
  },
});

export const updateRecipe = command({
  name: "updateRecipe",
  role: "PLAYER",
  campaign: "recipeId",
  async apply(write, input: UpdateRecipeInput) {
    const recipe = await findOwnRecipe(write, input.recipeId);
    requireVersion(write, toRecipe(recipe), input);
    const design = await legalDesign(write, input.design);
    const isEdited =
      itemFingerprint(design) !== itemFingerprint(stored.itemDesign.unpack(recipe.design));
    await change(write, RECIPE, recipe.id, {
      design: stored.itemDesign.pack(design),
      ...((isEdited || recipe.verdict === "USED") && verdictOnSave(write.caller)),
    });
    const summary = `The recipe for ${design.name} was edited.`;
    write.record("RECIPE_UPDATED", summary);
    return { recipeId: recipe.id };
  },
});

export const archiveRecipe = command({
  name: "archiveRecipe",
  role: "PLAYER",
  campaign: "recipeId",
  async apply(write, { recipeId, archived }: ArchiveRecipeInput) {
    const recipe = await findOwnRecipe(write, recipeId);
    await change(write, RECIPE, recipe.id, { archived });
    const { name } = stored.itemDesign.unpack(recipe.design);
    const summary = `The recipe for ${name} was ${archived ? "archived" : "brought back"}.`;
    write.record("RECIPE_UPDATED", summary);
    return { recipeId };
  },
});

async function findOwnRecipe(write: Write, id: string): Promise<rows.Recipe> {
  const recipe = await find(write, RECIPE, id, ["recipeId"]);
  mustActFor(write.caller, recipe.authorId, "change the recipes of their own characters");
  return recipe;
}

async function legalDesign(write: Write, design: ItemDesignInput): Promise<ItemDesign> {
  const rules = await rulesOfWrite(write);
  const { quote, problems } = quoteItem(design, rules);
  return quote && problems.length === 0 ? quote.design : write.refuse(...problems);
}
