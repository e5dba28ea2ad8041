import { feature } from "../../engine/feature.js";
import { ClockReplay } from "./verify.js";

export const TIME = feature({
  replays: [ClockReplay],
  nodes: {},
  eventKinds: {
    CALENDAR_SET: "The table's calendar was set.",
    TIME_PASSED: "Days passed. The rest of its batch says how they were spent.",
    DOWNTIME_PLANNED: "A character's plan or lifestyle changed.",
    LIFESTYLE_PAID: "A character's living expenses fell due, and any idle days were banked.",
  },
});
