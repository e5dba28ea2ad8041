import { known } from "../../engine/access/identify.js";
import { isGm } from "../../engine/access/policy.js";
import { feature } from "../../engine/feature.js";
import { accessTokenById } from "./reads.js";

const eventKinds = {
  TOKEN_CREATED: "A token was made. Only GMs see this.",
  TOKEN_UPDATED: "A token was relabelled or reassigned. Only GMs see this.",
  TOKEN_REVOKED: "A token was revoked. Only GMs see this.",
};

declare module "../../engine/event-kinds.js" {
  interface EventKinds {
    seats: keyof typeof eventKinds;
  }
}

export const SEATS = feature({
  nodes: {
    AccessToken: async (session, ids) =>
      isGm(known(session.caller)) ? accessTokenById(session, ids, undefined) : ids.map(() => null),
  },
  eventKinds,
});
