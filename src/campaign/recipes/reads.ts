import { stored } from "../../documents/stored.js";
import { allByKey, entityById } from "../../engine/reads/by-key.js";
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

export const recipeBookOfCampaign = allByKey<Recipe>(
  async (db, campaignId, visible) => {
    const recipes = await db.recipe.findMany({
      where: { ...visible, campaignId, archived: false },
      omit: { design: true },
      ...pageOrder("asc"),
    });
    return (await withDesigns(db, recipes)).map(([row, design]) =>
      Object.assign(row, { name: design.name, design }),
    );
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

export function recipesAwaitingApproval(
  recipes: readonly Recipe[],
  rules: CampaignRules,
): Recipe[] {
  return recipes.filter(
    (recipe) => recipe.verdict === "NONE" && assessRecipe(recipe, rules).approval === "WAITING",
  );
}
