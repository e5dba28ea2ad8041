import { authorize } from "../../campaign/access/policy.js";
import {
  importCharacter,
  type ImportCharacterInput,
  type ImportOutcome,
} from "../../campaign/commands/import-character.js";
import type { Session } from "../../campaign/session.js";
import { readActor } from "./read-actor.js";

export interface ImportFoundryActorInput extends Omit<ImportCharacterInput, "character"> {
  json: string;
}

export async function importFoundryActor(
  session: Session,
  { json, ...input }: ImportFoundryActorInput,
): Promise<ImportOutcome> {
  // The file is read only for those who may import, and before the campaign is locked.
  authorize(session.caller, "importCharacter");
  return importCharacter(session, { ...input, character: readActor(json) });
}
