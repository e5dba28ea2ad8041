import { characterImport } from "../characters/import-command.js";
import { readBeyondCharacter } from "./read-character.js";

export const importBeyondCharacter = characterImport("importBeyondCharacter", readBeyondCharacter);
