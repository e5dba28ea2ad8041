// The GM's verdict on a recipe or a trap.
import { itemFingerprint, trapFingerprint } from "../../documents/fingerprints.js";
import { stored } from "../../documents/stored.js";
import { command } from "../../engine/write/command.js";
import { change } from "../../engine/write/effects.js";
import { find } from "../../engine/write/find.js";
import type { Write } from "../../engine/write/write.js";
import { quoteItem } from "../../rules/index.js";
import type { Notice } from "../../rules/problems.js";
import { inWords } from "../../rules/wording.js";
import type {
  ReviewInput,
  ReviewRecipeInput,
  ReviewTrapInput,
} from "../../schema/approvals/approval.js";
import { RECIPE } from "../recipes/recipe.js";
import { rulesOfWrite } from "../table/rules.js";
import { currentQuote } from "../traps/quote.js";
import { TRAP } from "../traps/trap.js";
import { approvalOf } from "./approval.js";
import type { Reviewable } from "./use-approval.js";

export const reviewRecipe = command({
  name: "reviewRecipe",
  role: "GM",
  campaign: "recipeId",
  async apply(write, input: ReviewRecipeInput) {
    const recipe = await find(write, RECIPE, input.recipeId, ["recipeId"]);
    const design = stored.itemDesign.unpack(recipe.design);
    const { quote } = quoteItem(design, await rulesOfWrite(write, {}));
    const reviewed = { name: design.name, fingerprint: itemFingerprint(design), quote };
    await review(write, RECIPE, recipe.id, reviewed, input);
    return { recipeId: recipe.id };
  },
});

export const reviewTrap = command({
  name: "reviewTrap",
  role: "GM",
  campaign: "trapId",
  async apply(write, input: ReviewTrapInput) {
    const trap = await find(write, TRAP, input.trapId, ["trapId"]);
    const { design } = stored.trapQuote.unpack(trap.quote);
    const quote = currentQuote(trap, write.campaign.houseRules);
    const reviewed = { name: design.name, fingerprint: trapFingerprint(design), quote };
    await review(write, TRAP, trap.id, reviewed, input);
    return { trapId: trap.id };
  },
});

async function review(
  write: Write,
  entity: Reviewable,
  id: string,
  design: { name: string; fingerprint: string; quote: { gmCalls: Notice[] } | null },
  input: ReviewInput,
): Promise<void> {
  const isAsRead = input.fingerprint == null || input.fingerprint === design.fingerprint;
  write.require(isAsRead, "review.edited", design, ["fingerprint"]);
  if (input.decision === "DECLINED" && design.quote) {
    const approval = approvalOf("DECLINED", design.quote.gmCalls, write.campaign.houseRules);
    write.require(approval === "DECLINED", "review.nothingToDecline", design, ["decision"]);
  }
  await change(write, entity, id, { verdict: input.decision, verdictNote: write.notes.memo });
  const summary = `${design.name} was ${inWords(input.decision)}.`;
  write.record("DESIGN_REVIEWED", summary);
}
