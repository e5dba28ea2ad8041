import { feature } from "../../engine/feature.js";
import { CHARACTER } from "./character.js";
import { characterById } from "./reads.js";

export const CHARACTERS = feature({
  entities: [CHARACTER],
  nodes: { Character: characterById },
  eventKinds: {
    CHARACTER_CREATED: "A character was created or imported.",
    CHARACTER_UPDATED: "A sheet changed, or a character was archived, hidden or brought back.",
  },
});
