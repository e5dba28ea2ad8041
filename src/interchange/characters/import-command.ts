import {
  type CharacterImport,
  importCharacter,
  type ImportCharacterInput,
  type ImportedCharacter,
} from "../../campaign/commands/import-character.js";
import { type Command, command } from "../../campaign/write/command.js";

export interface CharacterFileInput extends ImportCharacterInput {
  json: string;
}

export type CharacterImportCommand = Command<CharacterFileInput, CharacterImport>;

/** The command for one kind of file. */
export function characterImport(
  name: string,
  read: (json: string) => ImportedCharacter,
): CharacterImportCommand {
  return command({
    name,
    role: "PLAYER",
    campaign: "campaignId",
    normalize: ({ json, characterId, ...request }: CharacterFileInput) => ({
      ...request,
      characterId: characterId ?? null,
      json: json.replace(/\s/g, ""),
    }),
    apply: (write, input: CharacterFileInput) => importCharacter(write, input, read(input.json)),
  });
}
