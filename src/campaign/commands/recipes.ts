import type * as rows from "../../db/models.js";
import type { ItemDesign, ItemDesignInput } from "../../rules/items/design.js";
import { quoteItem } from "../../rules/items/quote.js";
import { mustActFor } from "../access/policy.js";
import { verdictOnSave } from "../approval.js";
import { itemFingerprint } from "../documents/fingerprints.js";
import { stored } from "../documents/stored.js";
import { readTableRules } from "../table-rules.js";
import { command, type EventInput } from "../write/command.js";
import { change, touch } from "../write/effects.js";
import { findAuthor, findCampaign, findRecipe } from "../write/find.js";
import { requireRoom } from "../write/room.js";
import type { Write } from "../write/write.js";

export interface CreateRecipeInput extends EventInput {
  campaignId: string;
  design: ItemDesignInput;
  authorId?: string | null;
}

export const createRecipe = command<CreateRecipeInput>(
  "createRecipe",
  "campaignId",
  async (write, input) => {
    findCampaign(write, input.campaignId);
    const authorId = await findAuthor(write, input.authorId, ["authorId"]);
    const design = await legalDesign(write, input.design);
    const row = write.newRow();
    await write.tx.recipe.create({
      data: {
        ...row,
        authorId,
        design: stored.itemDesign.pack(design),
        ...verdictOnSave(write.caller),
      },
    });
    await requireRoom(write, "recipe");
    touch(write, "recipe", row.id);
    return {
      kind: "RECIPE_SAVED",
      summary: `A recipe for ${design.name} was saved.`,
      result: { recipeId: row.id },
    };
  },
);

export interface UpdateRecipeInput extends EventInput {
  recipeId: string;
  design: ItemDesignInput;
}

export const updateRecipe = command<UpdateRecipeInput>(
  "updateRecipe",
  "recipeId",
  async (write, input) => {
    const recipe = await findOwnRecipe(write, input.recipeId);
    const design = await legalDesign(write, input.design);
    const isEdited =
      itemFingerprint(design) !== itemFingerprint(stored.itemDesign.unpack(recipe.design));
    await change(write, "recipe", recipe, {
      design: stored.itemDesign.pack(design),
      ...(isEdited && verdictOnSave(write.caller)),
    });
    const summary = `The recipe for ${design.name} was edited.`;
    return { kind: "RECIPE_UPDATED", summary, result: { recipeId: recipe.id } };
  },
);

export interface ArchiveRecipeInput extends EventInput {
  recipeId: string;
  archived: boolean;
}

export const archiveRecipe = command<ArchiveRecipeInput>(
  "archiveRecipe",
  "recipeId",
  async (write, { recipeId, archived }) => {
    const recipe = await findOwnRecipe(write, recipeId);
    await change(write, "recipe", recipe, { archived });
    if (!archived) await requireRoom(write, "recipe");
    const { name } = stored.itemDesign.unpack(recipe.design);
    const summary = `The recipe for ${name} was ${archived ? "archived" : "brought back"}.`;
    return { kind: "RECIPE_UPDATED", summary, result: { recipeId } };
  },
);

async function findOwnRecipe(write: Write, id: string): Promise<rows.Recipe> {
  const recipe = await findRecipe(write, id);
  mustActFor(write.caller, recipe.authorId, "change the recipes of their own characters");
  return recipe;
}

async function legalDesign(write: Write, design: ItemDesignInput): Promise<ItemDesign> {
  const { houseRules, catalogue } = await readTableRules(write.tx, write.campaign);
  const { quote, problems } = quoteItem(design, houseRules, catalogue);
  return quote && problems.length === 0 ? quote.design : write.refuse(...problems);
}
