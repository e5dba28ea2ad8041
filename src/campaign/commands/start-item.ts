import type * as rows from "../../db/models.js";
import type { ItemDesign, ItemDesignInput } from "../../rules/items/design.js";
import { type ItemQuote, quoteItem } from "../../rules/items/quote.js";
import { makesGmCalls } from "../access/policy.js";
import { itemFingerprint } from "../documents/fingerprints.js";
import { stored } from "../documents/stored.js";
import { RECIPE } from "../entities/recipe.js";
import { readTableRules } from "../table-rules.js";
import { command } from "../write/command.js";
import { find } from "../write/find.js";
import type { Write } from "../write/write.js";
import { useApproval } from "./reviews.js";
import {
  checkItemCrafter,
  eitherOf,
  findParties,
  payAndOpen,
  type StartProjectInput,
} from "./start-project.js";

export interface StartItemProjectInput extends StartProjectInput {
  design?: ItemDesignInput | null;
  recipeId?: string | null;
}

export const startItemProject = command({
  name: "startItemProject",
  role: "PLAYER",
  campaign: "characterId",
  async apply(write, input: StartItemProjectInput) {
    const parties = await findParties(write, input);
    const { design, recipe } = await findDesign(write, input);
    const rules = await readTableRules(write.tx, write.campaign, await write.visible());
    const { quote, problems } = quoteItem(design, rules);
    write.report(...problems);
    if (!quote) return write.refuse();

    if (quote.gmCalls.length > 0 && !makesGmCalls(write.caller, rules.houseRules)) {
      await useApproval(
        write,
        RECIPE,
        (await approvedRecipeOf(write, quote)) ?? recipe,
        quote.gmCalls,
      );
    }
    return payAndOpen(write, parties, {
      kind: "ITEM",
      name: quote.design.name,
      cost: quote.cost,
      days: quote.days,
      itemQuote: stored.itemQuote.pack(quote),
      ...checkItemCrafter(write, quote, parties.crafter, rules.workshops),
    });
  },
});

async function findDesign(
  write: Write,
  input: StartItemProjectInput,
): Promise<{ design: ItemDesignInput; recipe: rows.Recipe | null }> {
  const [given, recipeId] = eitherOf(write, ["design", input.design], ["recipeId", input.recipeId]);
  if (given) return { design: given, recipe: null };
  const recipe = await find(write, RECIPE, recipeId, ["recipeId"]);
  const design = stored.itemDesign.unpack(recipe.design);
  write.requireActive({ name: design.name, archived: recipe.archived }, ["recipeId"]);
  return { design, recipe };
}

/** An approval holds for the exact design, whether it comes by its recipe's id or written out. */
async function approvedRecipeOf(
  write: Write,
  { design }: ItemQuote,
): Promise<rows.Recipe | undefined> {
  const approved = await write.tx.recipe.findMany({
    where: {
      ...(await write.visible()),
      campaignId: write.campaign.id,
      archived: false,
      verdict: { in: ["APPROVED", "APPROVED_ONCE"] },
    },
  });
  // A saved workshop has an approval of its own.
  const fingerprintOf = (each: ItemDesign): string =>
    itemFingerprint({ ...each, savedWorkshop: null });
  const wanted = fingerprintOf(design);
  const matches = approved.filter(
    (recipe) => fingerprintOf(stored.itemDesign.unpack(recipe.design)) === wanted,
  );
  return matches.find(({ verdict }) => verdict === "APPROVED") ?? matches[0];
}
