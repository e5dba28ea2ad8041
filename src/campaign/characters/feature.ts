import { feature } from "../../engine/feature.js";
import { CHARACTER } from "./character.js";
import { characterById } from "./reads.js";

const eventKinds = {
  CHARACTER_CREATED: "A character was created or imported.",
  CHARACTER_UPDATED: "A sheet changed, or a character was archived, hidden or brought back.",
};

declare module "../../engine/event-kinds.js" {
  interface EventKinds {
    characters: keyof typeof eventKinds;
  }
}

export const CHARACTERS = feature({
  entities: [CHARACTER],
  nodes: { Character: characterById },
  eventKinds,
});
