import { z } from "zod";
import { Verdict } from "../../db/models.js";
import { text } from "../../documents/values.js";
import type { KnownCaller } from "../../engine/access/caller.js";
import { isGm } from "../../engine/access/policy.js";
import type { HouseRules } from "../../rules/house-rules.js";
import { type Notice, problem, type Problem, type Reason } from "../../rules/problems.js";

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

export function isApproved(verdict: Verdict): boolean {
  return verdict === "APPROVED" || verdict === "APPROVED_ONCE";
}

/** What the GM saves is approved; a player's new or edited design starts afresh. */
export function verdictOnSave(caller: KnownCaller): { verdict: Verdict; verdictNote: null } {
  return { verdict: isGm(caller) ? "APPROVED" : "NONE", verdictNote: null };
}

/** Each tells another way out. */
export type GmReason = Exclude<Extract<Reason, `gm.${string}`>, "gm.rename">;

export function needsGm(gmCalls: readonly Notice[], reason: GmReason): Problem[] {
  return gmCalls.map(({ message, path }) => problem(reason, { call: message }, path));
}

export const REVIEW_COLUMNS = { verdict: z.enum(Verdict), verdictNote: text.nullable() };

export type Decision = Exclude<Verdict, "NONE">;
