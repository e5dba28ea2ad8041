import { inTurns } from "../../db/time-slice.js";
import { command, type Command } from "../../engine/write/command.js";
import type { Steps } from "../../rules/steps.js";
import type { CharacterFileInput } from "../../schema/interchange/imports.js";
import {
  type CharacterImport,
  importCharacter,
  type ImportedCharacter,
} from "./import-character.js";

export type CharacterImportCommand = Command<CharacterFileInput, CharacterImport>;

/** The command for one kind of file. */
export function characterImport(
  name: string,
  read: (json: string) => Steps<ImportedCharacter>,
): CharacterImportCommand {
  return command({
    name,
    role: "PLAYER",
    proposable: true,
    isLong: true,
    campaign: "campaignId",
    normalize: ({ json, characterId, ...request }: CharacterFileInput) => ({
      ...request,
      characterId: characterId ?? null,
      json: json.replace(/\s/g, ""),
    }),
    apply: async (write, input: CharacterFileInput) =>
      importCharacter(write, input, await inTurns(read(input.json))),
  });
}
