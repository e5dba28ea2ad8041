import { feature } from "../../engine/feature.js";
import { eventById } from "../../engine/reads/events.js";

const eventKinds = {
  EVENT_AMENDED: "An earlier event's notes were corrected. Only GMs see this.",
  BATCH_NOTED:
    "The memo of a batch whose changes are secret from different players. Only GMs see this.",
  UNDO: "An earlier event was reversed.",
};

declare module "../../engine/event-kinds.js" {
  interface EventKinds {
    history: keyof typeof eventKinds;
  }
}

export const HISTORY = feature({
  nodes: { Event: eventById },
  eventKinds,
});
