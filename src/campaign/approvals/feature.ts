import { feature } from "../../engine/feature.js";

const eventKinds = {
  DESIGN_REVIEWED: "The GM approved or declined a recipe or a trap.",
};

declare module "../../engine/event-kinds.js" {
  interface EventKinds {
    approvals: keyof typeof eventKinds;
  }
}

export const APPROVALS = feature({
  nodes: {},
  eventKinds,
});
