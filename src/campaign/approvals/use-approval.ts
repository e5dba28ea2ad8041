import type { Verdict } from "../../db/models.js";
import { actsFor, makesGmCalls } from "../../engine/access/policy.js";
import type { Subject } from "../../engine/entity.js";
import { change } from "../../engine/write/effects.js";
import type { Write } from "../../engine/write/write.js";
import type { Notice } from "../../rules/problems.js";
import { isApprovedFor, type REVIEW_COLUMNS } from "./approval.js";
import { askGm, type GmReason } from "./gm-calls.js";

export type Reviewable = Subject<"recipe" | "trap", typeof REVIEW_COLUMNS>;

interface SavedDesign {
  id: string;
  verdict: Verdict;
  authorId: string | null;
}

export function isApproved({ caller }: Write, design: SavedDesign): boolean {
  return isApprovedFor(design, (authorId) => actsFor(caller, authorId));
}

/** `askGm`, for calls that the GM may have made by approving a design. One given once is used up. */
export async function useApproval(
  write: Write,
  entity: Reviewable,
  design: SavedDesign | null,
  calls: readonly Notice[],
): Promise<boolean> {
  if (calls.length === 0 || makesGmCalls(write.caller, write.campaign.houseRules)) return true;
  if (!design || !isApproved(write, design)) return askGm(write, calls, wayOut(entity, design));
  if (design.verdict === "APPROVED_ONCE")
    await change(write, entity, design.id, { verdict: "USED" });
  return true;
}

function wayOut({ table }: Reviewable, design: SavedDesign | null): GmReason {
  if (!design) return "gm.unsaved";
  if (design.verdict === "DECLINED") return "gm.declined";
  if (design.verdict !== "NONE") return "gm.start";
  return table === "trap" ? "gm.trapUnapproved" : "gm.recipeUnapproved";
}
