import { z } from "zod";
import { Verdict } from "../../db/models.js";
import { text } from "../../documents/values.js";
import type { KnownCaller } from "../../engine/access/caller.js";
import { isGm } from "../../engine/access/policy.js";
import type { HouseRules } from "../../rules/house-rules.js";
import type { Notice } from "../../rules/problems.js";

export type Approval = "NOT_NEEDED" | "WAITING" | Exclude<Verdict, "NONE">;

/** Where a saved design stands with the GM, under today's house rules. */
export function approvalOf(
  verdict: Verdict,
  gmCalls: readonly Notice[],
  houseRules: HouseRules,
): Approval {
  if (gmCalls.length === 0 || houseRules.trustPlayers) return "NOT_NEEDED";
  return verdict === "NONE" ? "WAITING" : verdict;
}

/** An approval that was given once is for whoever asked for it, if anyone did. */
export function isApprovedFor(
  { verdict, authorId }: { verdict: Verdict; authorId: string | null },
  isOwn: (characterId: string) => boolean,
): boolean {
  if (verdict !== "APPROVED_ONCE") return verdict === "APPROVED";
  return authorId === null || isOwn(authorId);
}

/** What the GM saves is approved; a player's new or edited design starts afresh. */
export function verdictOnSave(caller: KnownCaller): { verdict: Verdict; verdictNote: null } {
  return { verdict: isGm(caller) ? "APPROVED" : "NONE", verdictNote: null };
}

export const REVIEW_COLUMNS = { verdict: z.enum(Verdict), verdictNote: text.nullable() };
