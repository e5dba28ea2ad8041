import { feature } from "../../engine/feature.js";
import { PROPOSAL } from "./proposal.js";
import { proposalById } from "./reads.js";

const eventKinds = {
  PROPOSAL_MADE: "Changes were proposed. Only the two sides and the GM see a proposal's events.",
  PROPOSAL_ACCEPTED: "A proposal was accepted. Its changes are the rest of this batch.",
  PROPOSAL_DECLINED: "A proposal was declined.",
  PROPOSAL_WITHDRAWN: "A proposal was withdrawn.",
};

declare module "../../engine/event-kinds.js" {
  interface EventKinds {
    proposals: keyof typeof eventKinds;
  }
}

export const PROPOSALS = feature({
  entities: [PROPOSAL],
  nodes: { Proposal: proposalById },
  eventKinds,
});
