// Who may do what. Each command names its lowest role. What each caller may see is in visibility.ts.
import type { HouseRules } from "../../rules/house-rules.js";
import { AccessError } from "../errors.js";
import { campaignOf } from "../ids.js";
import type { Admin, Caller, KnownCaller, Member } from "./caller.js";
import { known } from "./identify.js";

const RANK = { OBSERVER: 0, PLAYER: 1, GM: 2, ADMIN: 3 } as const;

export type Role = keyof typeof RANK;

export function hasRole(caller: KnownCaller, lowest: Role): boolean {
  return RANK[caller.role] >= RANK[lowest];
}

/** Decided before any id is looked up, so that the answer tells nothing of what exists. */
export function authorize(caller: Caller, lowest: Role, deed: string): KnownCaller {
  const asker = known(caller);
  if (hasRole(asker, lowest)) return asker;
  const who = lowest === "PLAYER" ? "a player or the GM" : lowest === "GM" ? "the GM" : "the admin";
  throw new AccessError("FORBIDDEN", `Only ${who} may do this: ${deed}.`);
}

export function isInCampaign(caller: KnownCaller, campaignId: string): boolean {
  return caller.role === "ADMIN" || caller.campaignId === campaignId;
}

/** Whether `id` is well formed, and of a campaign that the caller's token opens. */
export function mayLookUp(caller: KnownCaller, id: string): boolean {
  const campaignId = campaignOf(id);
  return campaignId !== null && isInCampaign(caller, campaignId);
}

/** The GM acts for everyone. What no character owns, like the treasury, is the GM's alone. */
export function actsFor(caller: KnownCaller, ownerId: string | null): boolean {
  return isGm(caller) || (ownerId !== null && caller.characterIds.includes(ownerId));
}

export function mustActFor(caller: KnownCaller, ownerId: string | null, deed: string): void {
  if (!actsFor(caller, ownerId)) {
    throw new AccessError("FORBIDDEN", `A player may only ${deed}. Ask the GM.`);
  }
}

/** As `mustActFor`, but the house rules may open the treasury and the stash to every player. */
export function mustDrawOn(
  caller: KnownCaller,
  campaign: { id: string; houseRules: HouseRules },
  ownerId: string,
  deed: string,
): void {
  const isShared = ownerId === campaign.id && campaign.houseRules.sharedTreasury;
  if (!isShared) mustActFor(caller, ownerId, deed);
}

export function isGm(caller: KnownCaller): caller is Admin | (Member & { role: "GM" }) {
  return hasRole(caller, "GM");
}

export function makesGmCalls(caller: KnownCaller, houseRules: HouseRules): boolean {
  return isGm(caller) || houseRules.trustPlayers;
}
