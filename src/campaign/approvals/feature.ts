import { feature } from "../../engine/feature.js";

export const APPROVALS = feature({
  nodes: {},
  eventKinds: {
    DESIGN_REVIEWED: "The GM approved or declined a recipe or a trap.",
  },
});
