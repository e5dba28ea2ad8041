// What the rules leave to the GM. A call is made by the GM, by a player at a table that trusts its
// players, or by the GM's accepting a proposal. Approving a design makes its calls in advance.
import { isAllowed, isGm, makesGmCalls } from "../../engine/access/policy.js";
import type { Write } from "../../engine/write/write.js";
import { type Notice, problem, type Reason } from "../../rules/problems.js";

/** Each tells another way out. */
export type GmReason = Exclude<Extract<Reason, `gm.${string}`>, "gm.rename">;

/** Whether nobody stands in the way of these calls. In a proposal, they are noted for the GM. */
export function passesGmCalls({ caller, campaign }: Write, calls: readonly Notice[]): boolean {
  return (
    calls.length === 0 ||
    isAllowed(caller, (party) => makesGmCalls(party, campaign.houseRules), calls)
  );
}

/** Notes a problem for each call, unless they pass. Returns whether they do. */
export function askGm(write: Write, calls: readonly Notice[], reason: GmReason): boolean {
  if (passesGmCalls(write, calls)) return true;
  write.report(...calls.map(({ message, path }) => problem(reason, { call: message }, path)));
  return false;
}

/** For what `lockSheets` leaves to the GM. A table that asks for it means it, whomever it trusts. */
export function askGmIfLocked(write: Write, call: Notice): void {
  if (!write.campaign.houseRules.lockSheets || isAllowed(write.caller, isGm, [call])) return;
  write.report(problem("gm.locked", { call: call.message }, call.path));
}
