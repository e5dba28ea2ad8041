import { type ItemQuote, quoteItem } from "../../rules/items/quote.js";
import type { QuoteResult } from "../../rules/quotes.js";
import { type Approval, approvalOf } from "../approval.js";
import { type Recipe, toRecipe } from "../records.js";
import type { TableRules } from "../table-rules.js";
import { allByKey, byId } from "./batch.js";
import type { ArchiveFilter } from "./campaigns.js";
import { paged } from "./listing.js";

export const recipeById = byId<Recipe>(async (db, id, visible) =>
  (await db.recipe.findMany({ where: { ...visible.recipe, id } })).map(toRecipe),
);

export const recipesOfCampaign = paged<Recipe, ArchiveFilter>({
  direction: "asc",
  parentOf: (recipe) => recipe.campaignId,
  locate: (db, query) => db.recipe.findUnique(query),
  async find(db, campaignId, { onward, order }, visible, { archived }) {
    const where = { AND: [visible.recipe, onward], campaignId, archived };
    return (await db.recipe.findMany({ where, ...order })).map(toRecipe);
  },
});

export const recipeBookOfCampaign = allByKey<Recipe>(
  async (db, campaignId, visible) => {
    const where = { AND: visible.recipe, campaignId, archived: false };
    return (await db.recipe.findMany({ where, orderBy: { sequence: "asc" } })).map(toRecipe);
  },
  (recipe) => recipe.campaignId,
);

export interface Assessment extends QuoteResult<ItemQuote> {
  approval: Approval;
}

/** A recipe keeps no price: it is quoted under the table's rules as they now stand. */
export function assessRecipe(
  { design, verdict }: Recipe,
  { houseRules, catalogue }: TableRules,
): Assessment {
  const result = quoteItem(design, houseRules, catalogue);
  return { ...result, approval: approvalOf(verdict, result.quote?.gmCalls ?? [], houseRules) };
}

export function recipesAwaitingApproval(recipes: readonly Recipe[], rules: TableRules): Recipe[] {
  return recipes.filter(
    (recipe) => recipe.verdict === "NONE" && assessRecipe(recipe, rules).approval === "WAITING",
  );
}
