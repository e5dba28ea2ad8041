// The GM's verdict on a recipe or a trap.
import type * as rows from "../../db/models.js";
import { itemFingerprint, trapFingerprint } from "../../documents/fingerprints.js";
import { stored } from "../../documents/stored.js";
import type { Subject } from "../../engine/entity.js";
import { command } from "../../engine/write/command.js";
import { change } from "../../engine/write/effects.js";
import { find } from "../../engine/write/find.js";
import type { Write } from "../../engine/write/write.js";
import type { Notice } from "../../rules/problems.js";
import { inWords } from "../../rules/wording.js";
import type {
  ReviewInput,
  ReviewRecipeInput,
  ReviewTrapInput,
} from "../../schema/approvals/approval.js";
import { RECIPE } from "../recipes/recipe.js";
import { TRAP } from "../traps/trap.js";
import { type GmReason, isApproved, needsGm, REVIEW_COLUMNS } from "./approval.js";

type Reviewable = Subject<"recipe" | "trap", typeof REVIEW_COLUMNS>;

export const reviewRecipe = command({
  name: "reviewRecipe",
  role: "GM",
  campaign: "recipeId",
  async apply(write, input: ReviewRecipeInput) {
    const recipe = await find(write, RECIPE, input.recipeId, ["recipeId"]);
    const design = stored.itemDesign.unpack(recipe.design);
    await review(
      write,
      RECIPE,
      recipe.id,
      { name: design.name, fingerprint: itemFingerprint(design) },
      input,
    );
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
    await review(
      write,
      TRAP,
      trap.id,
      { name: design.name, fingerprint: trapFingerprint(design) },
      input,
    );
    return { trapId: trap.id };
  },
});

async function review(
  write: Write,
  entity: Reviewable,
  id: string,
  design: { name: string; fingerprint: string },
  input: ReviewInput,
): Promise<void> {
  const isAsRead = input.fingerprint == null || input.fingerprint === design.fingerprint;
  write.require(isAsRead, "review.edited", design, ["fingerprint"]);
  await change(write, entity, id, { verdict: input.decision, verdictNote: write.notes.memo });
  const summary = `${design.name} was ${inWords(input.decision)}.`;
  write.record("DESIGN_REVIEWED", summary);
}

function wayOut({ table }: Reviewable, verdict: rows.Verdict | undefined): GmReason {
  if (!verdict) return "gm.unsaved";
  if (verdict === "DECLINED") return "gm.declined";
  return table === "trap" ? "gm.trapUnapproved" : "gm.recipeUnapproved";
}

/** Lets a player's GM calls pass if the design is approved, and spends an approval given once. */
export async function useApproval(
  write: Write,
  entity: Reviewable,
  row: rows.Recipe | rows.Trap | null,
  gmCalls: readonly Notice[],
): Promise<boolean> {
  if (!row || !isApproved(row.verdict)) {
    write.report(...needsGm(gmCalls, wayOut(entity, row?.verdict)));
    return false;
  }
  if (row.verdict === "APPROVED_ONCE")
    await change(write, entity, row.id, { verdict: "NONE", verdictNote: null });
  return true;
}
