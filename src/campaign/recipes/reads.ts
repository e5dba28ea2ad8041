import { mapInTurns } from "../../db/time-slice.js";
import { stored } from "../../documents/stored.js";
import { allByKey, entityById, readVisible } from "../../engine/reads/by-key.js";
import { keptDocuments } from "../../engine/reads/kept-documents.js";
import { type ArchivedFilter, entityList, type NameFilter } from "../../engine/reads/lists.js";
import { pageOrder } from "../../engine/reads/order.js";
import { type ItemQuote, quoteItem } from "../../rules/items/quote.js";
import type { QuoteResult } from "../../rules/quotes.js";
import { type Approval, approvalOf } from "../approvals/approval.js";
import type { CampaignRules } from "../table/rules.js";
import { type Recipe, RECIPE } from "./recipe.js";

export const recipeById = entityById(RECIPE);

export const recipesOfCampaign = entityList(RECIPE, {
  parent: "campaignId",
  direction: "asc",
  where: ({ archived }: ArchivedFilter & NameFilter) => ({ archived }),
  name: { column: "design", read: (design) => stored.itemDesign.unpack(design).name },
});

const withDesigns = keptDocuments("recipe", "design", stored.itemDesign);

/** As much of a recipe as tells what a character could make of it. */
export type BookEntry = Pick<Recipe, "id" | "campaignId" | "authorId" | "verdict" | "design">;

export const recipeBookOfCampaign = allByKey<BookEntry>(
  async (db, campaignId, visible) => {
    const recipes = await db.recipe.findMany({
      where: { ...visible, campaignId, archived: false },
      select: { id: true, version: true, campaignId: true, authorId: true, verdict: true },
      ...pageOrder("asc"),
    });
    return (await withDesigns(db, recipes)).map(([row, design]) => Object.assign(row, { design }));
  },
  (recipe) => recipe.campaignId,
);

export const unreviewedRecipesOfCampaign = allByKey<Recipe>(
  (db, campaignId, visible) => {
    const where = { campaignId, archived: false, verdict: "NONE" } as const;
    return readVisible(db, RECIPE, visible, where, pageOrder("asc"));
  },
  (recipe) => recipe.campaignId,
);

export interface Assessment extends QuoteResult<ItemQuote> {
  approval: Approval;
}

/** A recipe keeps no price: it is quoted under the table's rules as they now stand. */
export function assessRecipe({ design, verdict }: Recipe, rules: CampaignRules): Assessment {
  const result = quoteItem(design, rules);
  return {
    ...result,
    approval: approvalOf(verdict, result.quote?.gmCalls ?? [], rules.houseRules),
  };
}

export async function recipesAwaitingApproval(
  unreviewed: readonly Recipe[],
  rules: CampaignRules,
): Promise<Recipe[]> {
  const approvals = await mapInTurns(unreviewed, (recipe) => assessRecipe(recipe, rules).approval);
  return unreviewed.filter((_, index) => approvals[index] === "WAITING");
}
