import {
  importCharacter,
  type ImportCharacterInput,
} from "../../campaign/commands/import-character.js";
import { command } from "../../campaign/write/command.js";
import { readActor } from "./read-actor.js";

export interface ImportFoundryActorInput extends ImportCharacterInput {
  json: string;
}

export const importFoundryActor = command({
  name: "importFoundryActor",
  role: "PLAYER",
  campaign: "campaignId",
  normalize: ({ json, characterId, ...request }: ImportFoundryActorInput) => ({
    ...request,
    characterId: characterId ?? null,
    json: json.replace(/\s/g, ""),
  }),
  apply: (write, input: ImportFoundryActorInput) =>
    importCharacter(write, input, readActor(input.json)),
});
