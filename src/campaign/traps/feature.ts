import { feature } from "../../engine/feature.js";
import { trapById, trapGroupById } from "./reads.js";
import { TRAP_GROUP } from "./trap-group.js";
import { TRAP } from "./trap.js";

const eventKinds = {
  TRAP_CREATED: "A trap or a group was designed or placed.",
  TRAP_UPDATED: "A trap was edited, archived or brought back.",
  TRAP_REVEALED: "The players were shown a trap.",
  TRAP_CONCEALED: "A trap became secret again.",
  TRAP_ARMED: "A trap was armed or placed ready-made.",
  TRAP_SPRUNG: "A trap went off.",
  TRAP_DISABLED: "A trap was disabled.",
  TRAP_RESET: "A sprung trap was reset.",
};

declare module "../../engine/event-kinds.js" {
  interface EventKinds {
    traps: keyof typeof eventKinds;
  }
}

export const TRAPS = feature({
  entities: [TRAP_GROUP, TRAP],
  nodes: { Trap: trapById, TrapGroup: trapGroupById },
  eventKinds,
});
