// prettier-ignore
import { archiveCharacter, createCharacter, hideCharacter, updateCharacter } from "../../campaign/characters/commands.js";
import {
  ArchiveCharacterInput,
  CreateCharacterInput,
  HideCharacterInput,
  UpdateCharacterInput,
} from "../../schema/characters/character.js";
import { type FeatureApi, mutation } from "../mutation.js";
import { CharacterResolver, SheetResolver } from "./characters.js";
import { CharacterPayload } from "./payloads.js";

export const CHARACTERS_API = {
  resolvers: [SheetResolver, CharacterResolver],
  changes: [
    mutation(
      createCharacter,
      CreateCharacterInput,
      CharacterPayload,
      "Adds a character to a campaign.",
    ),
    mutation(
      updateCharacter,
      UpdateCharacterInput,
      CharacterPayload,
      "Changes a sheet. It changes what the character may start, never a paid project.",
    ),
    mutation(
      archiveCharacter,
      ArchiveCharacterInput,
      CharacterPayload,
      "Retires a character who has no open project, or brings one back. GM only.",
    ),
    mutation(
      hideCharacter,
      HideCharacterInput,
      CharacterPayload,
      "Hides a character from the players, or shows it. GM only.",
    ),
  ],
} as const satisfies FeatureApi;
