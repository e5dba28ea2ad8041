// The GM's verdict on a recipe or a trap.
import type * as rows from "../../db/models.js";
import type { Notice } from "../../rules/problems.js";
import { inWords } from "../../rules/wording.js";
import { isApproved, needsGm } from "../approval.js";
import { itemFingerprint, trapFingerprint } from "../documents/fingerprints.js";
import { stored } from "../documents/stored.js";
import { command, type EventInput, type Happening } from "../write/command.js";
import { change } from "../write/effects.js";
import { findRecipe, findTrap } from "../write/find.js";
import type { Write } from "../write/write.js";

export type Decision = Exclude<rows.Verdict, "NONE">;

export interface ReviewInput extends EventInput {
  decision: Decision;
  fingerprint?: string | null;
}

export const reviewRecipe = command<ReviewInput & { recipeId: string }>(
  "reviewRecipe",
  "recipeId",
  async (write, input) => {
    const recipe = await findRecipe(write, input.recipeId);
    const design = stored.itemDesign.unpack(recipe.design);
    return review(
      write,
      "recipe",
      recipe,
      { name: design.name, fingerprint: itemFingerprint(design) },
      input,
    );
  },
);

export const reviewTrap = command<ReviewInput & { trapId: string }>(
  "reviewTrap",
  "trapId",
  async (write, input) => {
    const trap = await findTrap(write, input.trapId);
    const { design } = stored.trapQuote.unpack(trap.quote);
    return review(
      write,
      "trap",
      trap,
      { name: design.name, fingerprint: trapFingerprint(design) },
      input,
    );
  },
);

async function review(
  write: Write,
  kind: "recipe" | "trap",
  row: rows.Recipe | rows.Trap,
  design: { name: string; fingerprint: string },
  input: ReviewInput,
): Promise<Happening> {
  const isAsRead = input.fingerprint == null || input.fingerprint === design.fingerprint;
  const message = `${design.name} was edited after you read it. Read it again.`;
  write.require(isAsRead, "WRONG_STATE", message, ["fingerprint"]);
  await change(write, kind, row, { verdict: input.decision, verdictNote: write.notes.memo });
  const summary = `${design.name} was ${inWords(input.decision)}.`;
  return { kind: "DESIGN_REVIEWED", summary, result: { [`${kind}Id`]: row.id } };
}

function wayOut(kind: "recipe" | "trap", verdict: rows.Verdict | undefined): string {
  if (!verdict) return "Save the design with createRecipe, and ask the GM to approve it.";
  return verdict === "DECLINED"
    ? "The GM declined this design."
    : `Ask the GM to approve the ${kind}.`;
}

/** Lets a player's GM calls pass if the design is approved, and spends an approval given once. */
export async function useApproval(
  write: Write,
  kind: "recipe" | "trap",
  row: rows.Recipe | rows.Trap | null,
  gmCalls: readonly Notice[],
): Promise<boolean> {
  if (!row || !isApproved(row.verdict)) {
    write.report(...needsGm(gmCalls, wayOut(kind, row?.verdict)));
    return false;
  }
  if (row.verdict === "APPROVED_ONCE")
    await change(write, kind, row, { verdict: "NONE", verdictNote: null });
  return true;
}
