import type * as rows from "../../db/models.js";
import { stored } from "../../documents/stored.js";
import { makesGmCalls } from "../../engine/access/policy.js";
import { command } from "../../engine/write/command.js";
import { eitherOf } from "../../engine/write/either-of.js";
import { find, findOwner, touchOwner } from "../../engine/write/find.js";
import type { Write } from "../../engine/write/write.js";
import { parseCoins } from "../../rules/coins.js";
import type { Stock } from "../../rules/inventory/quote-from-held.js";
import { supplyCalls } from "../../rules/inventory/supply-calls.js";
import { type ItemDesignInput, itemDesignSchema } from "../../rules/items/design.js";
import { scribedBy } from "../../rules/items/scribe.js";
import type { Copper } from "../../rules/money.js";
import type { StartItemProjectInput } from "../../schema/projects/project.js";
import { askGm } from "../approvals/gm-calls.js";
import { useApproval } from "../approvals/use-approval.js";
import { beginUpgrade, takeSupplies } from "../items/crafting.js";
import { mustLetGo } from "../items/curses.js";
import { findHeldItem, outcomeOf } from "../items/held-items.js";
import { quoteWithBases, readStock, type StockInput } from "../items/stock.js";
import type { DescribedItem } from "../items/stored-item.js";
import { readApprovedRecipes } from "../recipes/approved-recipes.js";
import { RECIPE } from "../recipes/recipe.js";
import { rulesOfWrite } from "../table/rules.js";
import { withEarlierWork } from "./earlier-work.js";
import { checkItemCrafter, findParties, type Parties, payAndOpen } from "./start-project.js";

export const startItemProject = command({
  name: "startItemProject",
  role: "PLAYER",
  proposable: true,
  campaign: "characterId",
  apply: (write, input: StartItemProjectInput) =>
    withEarlierWork(write, input, () => startItem(write, input)),
});

async function startItem(
  write: Write,
  input: StartItemProjectInput,
): Promise<{ projectId: string }> {
  const parties = await findParties(write, input);
  const { design, recipe } = await findDesign(write, input);
  const rules = await rulesOfWrite(write);
  const commission = await findCommission(write, parties, input);
  const stock = await findStock(write, parties, commission.forOwnerId, input);
  const { quote, problems, takings } = await quoteWithBases(
    write,
    parties.crafter.id,
    design,
    rules,
    stock,
  );
  write.report(...problems);
  if (!quote) return write.refuse();

  if (stock.upgrade) {
    // No recipe says what it upgrades, so no approval of one can cover that.
    askGm(write, quote.gmCalls, "gm.start");
  } else if (!makesGmCalls(write.caller, rules.houseRules)) {
    const isPlain = quote.gmCalls.length === 0 && takings.length === 0;
    const recipeOf = isPlain ? null : await readApprovedRecipes(write, rules.catalogue);
    const approved = recipeOf?.(itemDesignSchema.parse(design));
    await useApproval(write, RECIPE, approved ?? recipe, quote.gmCalls);
    const calls = supplyCalls(quote, takings, rules, (each) => recipeOf?.(each) !== undefined);
    askGm(write, calls, "gm.start");
  }
  return payAndOpen(write, parties, {
    kind: "ITEM",
    name: quote.design.name,
    cost: quote.cost,
    days: quote.days,
    itemQuote: stored.itemQuote.pack(scribedBy(quote, parties.crafter)),
    ...checkItemCrafter(write, quote, parties.crafter, rules.workshops),
    ...commission,
    async onOpen(projectId) {
      await takeSupplies(write, projectId, takings);
      if (stock.upgrade) await beginUpgrade(write, projectId, stock.upgrade);
      if (commission.forOwnerId !== null) await touchOwner(write, commission.forOwnerId);
    },
  });
}

/** Whoever pays a fee gets the item, unless another owner is named. */
async function findCommission(
  write: Write,
  { crafter, payer }: Parties,
  input: StartItemProjectInput,
): Promise<{ forOwnerId: string | null; fee: Copper }> {
  const fee = parseCoins(input.fee ?? 0);
  write.require(fee === 0 || payer.id !== crafter.id, "project.feeToSelf", {}, ["fee"]);
  const forOwnerId = input.forOwnerId ?? (fee > 0 ? payer.id : null);
  if (forOwnerId !== null) {
    write.requireActive(await findOwner(write, forOwnerId, ["forOwnerId"]), ["forOwnerId"]);
  }
  return { forOwnerId, fee };
}

/** Supplies are the crafter's or in the stash. The item to upgrade may also be the buyer's. */
async function findStock(
  write: Write,
  { crafter }: Parties,
  forOwnerId: string | null,
  input: StockInput,
): Promise<Stock<DescribedItem>> {
  const stock = await readStock(input, async (id, path) => {
    const { item, holder } = await findHeldItem(write, id, { path });
    await mustLetGo(write, item, holder, path);
    const holders = [crafter.id, write.campaign.id, id === input.upgradeItemId && forOwnerId];
    write.require(
      holders.includes(holder.id),
      "supply.heldByOther",
      { name: item.name, holder: holder.name, crafter: crafter.name },
      path,
    );
    return item;
  });
  return outcomeOf(write, stock);
}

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
