// Who may do what. What each caller may see is in visibility.ts.
import type { HouseRules } from "../../rules/house-rules.js";
import type { ProjectAction } from "../../rules/projects/lifecycle.js";
import { AccessError } from "../errors.js";
import type { Caller, KnownCaller } from "./caller.js";
import { known } from "./identify.js";

const RANK = { PLAYER: 1, GM: 2, ADMIN: 3 } as const;

/** The lowest role for each action. A player's actions also pass `mustActFor`. */
const LOWEST_ROLE = {
  createCampaign: "ADMIN",
  deleteCampaign: "ADMIN",
  importCampaign: "ADMIN",
  verifyCampaigns: "ADMIN",

  updateCampaign: "GM",
  archiveCampaign: "GM",
  exportCampaign: "GM",
  listAccessTokens: "GM",
  createAccessToken: "GM",
  updateAccessToken: "GM",
  revokeAccessToken: "GM",
  archiveCharacter: "GM",
  hideCharacter: "GM",
  giveStartingGold: "GM",
  grantGold: "GM",
  splitNewGold: "GM",
  // A sale brings gold into the campaign, at a price that someone must set.
  sellItem: "GM",
  grantDowntime: "GM",
  handOverProject: "GM",
  reviewRecipe: "GM",
  reviewTrap: "GM",
  placeTrap: "GM",
  revealTrap: "GM",
  saveSpell: "GM",
  removeSpell: "GM",
  undoEvent: "GM",

  createCharacter: "PLAYER",
  updateCharacter: "PLAYER",
  importCharacter: "PLAYER",
  spendGold: "PLAYER",
  transferGold: "PLAYER",
  splitGold: "PLAYER",
  startItemProject: "PLAYER",
  startTrapProject: "PLAYER",
  startTrapRepair: "PLAYER",
  logDowntime: "PLAYER",
  cancelProject: "PLAYER",
  renameProject: "PLAYER",
  attuneItem: "PLAYER",
  endAttunement: "PLAYER",
  giveItem: "PLAYER",
  useUpItem: "PLAYER",
  createRecipe: "PLAYER",
  updateRecipe: "PLAYER",
  archiveRecipe: "PLAYER",
  createTrap: "PLAYER",
  createTrapGroup: "PLAYER",
  updateTrap: "PLAYER",
  archiveTrap: "PLAYER",
  armTrap: "PLAYER",
  springTrap: "PLAYER",
  disableTrap: "PLAYER",
  resetTrap: "PLAYER",
} as const satisfies Record<string, keyof typeof RANK>;

export type Action = keyof typeof LOWEST_ROLE;

/** The action behind each step of a project, and whom a player must act for to take it. */
export const PROJECT_STEPS: Record<
  ProjectAction,
  { action: Action; owner: "crafterId" | "payerId" }
> = {
  LOG: { action: "logDowntime", owner: "crafterId" },
  CANCEL: { action: "cancelProject", owner: "payerId" },
  RENAME: { action: "renameProject", owner: "crafterId" },
  HAND_OVER: { action: "handOverProject", owner: "crafterId" },
};

export function may(caller: KnownCaller, action: Action): boolean {
  return RANK[caller.role] >= RANK[LOWEST_ROLE[action]];
}

/** Decided before any id is looked up, so that the answer tells nothing of what exists. */
export function authorize(caller: Caller, action: Action): KnownCaller {
  const asker = known(caller);
  if (may(asker, action)) return asker;
  const who = LOWEST_ROLE[action] === "ADMIN" ? "the admin" : "the GM";
  const deed = action.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  throw new AccessError("FORBIDDEN", `Only ${who} may do this: ${deed}.`);
}

export function isInCampaign(caller: KnownCaller, campaignId: string): boolean {
  return caller.role === "ADMIN" || caller.campaignId === campaignId;
}

/** The GM acts for everyone. What no character owns, like the treasury, is the GM's alone. */
export function actsFor(caller: KnownCaller, ownerId: string | null): boolean {
  return caller.role !== "PLAYER" || (ownerId !== null && caller.characterIds.includes(ownerId));
}

export function mustActFor(caller: KnownCaller, ownerId: string | null, deed: string): void {
  if (!actsFor(caller, ownerId)) {
    throw new AccessError("FORBIDDEN", `A player may only ${deed}. Ask the GM.`);
  }
}

export function isGm(caller: KnownCaller): boolean {
  return caller.role !== "PLAYER";
}

export function makesGmCalls(caller: KnownCaller, houseRules: HouseRules): boolean {
  return isGm(caller) || houseRules.trustPlayers;
}
