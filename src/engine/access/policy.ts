// Who may do what. Each command names its lowest role. What each caller may see is in visibility.ts.
import type { HouseRules } from "../../rules/house-rules.js";
import { notice, type Notice } from "../../rules/problems.js";
import { AccessError } from "../errors.js";
import { campaignOf } from "../ids.js";
import type { Admin, Backing, Caller, KnownCaller, Member } from "./caller.js";
import { known } from "./identify.js";

const RANK = { OBSERVER: 0, PLAYER: 1, GM: 2, ADMIN: 3 } as const;

export type Role = keyof typeof RANK;

interface Table {
  id: string;
  houseRules: HouseRules;
}

export function hasRole(caller: KnownCaller, lowest: Role): boolean {
  return RANK[caller.role] >= RANK[lowest];
}

/**
 * Decided before any id is looked up, so that the answer tells nothing of what exists. No proposal
 * gets past it, so it also guards whatever in a command concerns secrets.
 */
export function authorize(caller: Caller, lowest: Role, deed: string): KnownCaller {
  const asker = known(caller);
  if (hasRole(asker, lowest)) return asker;
  throw new AccessError("FORBIDDEN", onlyFor(lowest, deed));
}

function onlyFor(lowest: Role, deed: string): string {
  const who = lowest === "PLAYER" ? "a player or the GM" : lowest === "GM" ? "the GM" : "the admin";
  return `Only ${who} may do this: ${deed}.`;
}

export function backingOf(caller: KnownCaller): Backing | undefined {
  return caller.role === "ADMIN" ? undefined : caller.backing;
}

/**
 * Whether the caller has a right, or in a proposal is lent it. `calls` tell the backer what is asked.
 * One of the two must have all the rights for a change, so they can't agree to what neither may do.
 */
export function isAllowed(
  caller: KnownCaller,
  hasRight: (party: KnownCaller) => boolean,
  calls: readonly Notice[],
): boolean {
  const backing = backingOf(caller);
  if (!backing) return hasRight(caller);
  const { backer, able, place } = backing;
  if (!hasRight(caller)) {
    able.player = false;
    backing.calls.push(...calls.map(({ message, path }) => notice(message, [...place, ...path])));
  }
  able.backer &&= hasRight(backer);
  return able.player || able.backer;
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

/** As `actsFor`, but the house rules may open the treasury and the stash to every player. */
export function mayDrawOn(caller: KnownCaller, table: Table, ownerId: string | null): boolean {
  return (ownerId === table.id && table.houseRules.sharedTreasury) || actsFor(caller, ownerId);
}

/** This and the next two guard what a player may not do alone, but may propose. */
export function mustActFor(caller: KnownCaller, ownerId: string | null, deed: string): void {
  mustBeAllowed(caller, (party) => actsFor(party, ownerId), `A player may only ${deed}.`);
}

export function mustDrawOn(caller: KnownCaller, table: Table, ownerId: string, deed: string): void {
  mustBeAllowed(caller, (party) => mayDrawOn(party, table, ownerId), `A player may only ${deed}.`);
}

export function mustBeGm(caller: KnownCaller, deed: string): void {
  mustBeAllowed(caller, isGm, onlyFor("GM", deed));
}

export function mustBeAllowed(
  caller: KnownCaller,
  hasRight: (party: KnownCaller) => boolean,
  rule: string,
): void {
  if (isAllowed(caller, hasRight, [notice(rule, [])])) return;
  throw new AccessError("FORBIDDEN", `${rule} Ask the GM.`);
}

export function isGm(caller: KnownCaller): caller is Admin | (Member & { role: "GM" }) {
  return hasRole(caller, "GM");
}

export function makesGmCalls(caller: KnownCaller, houseRules: HouseRules): boolean {
  return isGm(caller) || houseRules.trustPlayers;
}
