import { feature } from "../../engine/feature.js";
import { ClockReplay } from "./verify.js";

const eventKinds = {
  CALENDAR_SET: "The table's calendar was set.",
  TIME_PASSED: "Days passed. The rest of its batch says how they were spent.",
  DOWNTIME_PLANNED: "A character's plan or lifestyle changed.",
  LIFESTYLE_PAID: "A character's living expenses fell due, and any idle days were banked.",
};

declare module "../../engine/event-kinds.js" {
  interface EventKinds {
    time: keyof typeof eventKinds;
  }
}

export const TIME = feature({
  replays: [ClockReplay],
  nodes: {},
  eventKinds,
});
