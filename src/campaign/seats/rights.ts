import type { KnownCaller } from "../../engine/access/caller.js";
import { hasRole, isGm, makesGmCalls, mayDrawOn } from "../../engine/access/policy.js";
import type { Campaign } from "../../engine/campaign.js";

export interface Rights {
  seesSecrets: boolean;
  manages: boolean;
  plays: boolean;
  makesGmCalls: boolean;
  usesPartyGoods: boolean;
  characterIds: string[];
}

/** By the same tests that the commands make, for a front end to choose what to offer. */
export function rightsOf(caller: KnownCaller, campaign: Campaign): Rights {
  const plays = !campaign.archived && hasRole(caller, "PLAYER");
  return {
    seesSecrets: isGm(caller),
    manages: plays && isGm(caller),
    plays,
    makesGmCalls: plays && makesGmCalls(caller, campaign.houseRules),
    usesPartyGoods: plays && mayDrawOn(caller, campaign, campaign.id),
    characterIds: plays && caller.role !== "ADMIN" ? [...caller.characterIds] : [],
  };
}
