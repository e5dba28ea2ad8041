import { characterById } from "../../campaign/characters/reads.js";
import type { CharacterPreview } from "../../interchange/characters/import-character.js";
import { CharacterType } from "../../schema/characters/character.js";
import { CharacterPreviewType } from "../../schema/interchange/foundry.js";
import type { Answer } from "../answer.js";
import { FieldResolver, OptionalResolver } from "../decorators.js";
import { EventPayload, PayloadType } from "../payload.js";

@PayloadType("CharacterImportPayload", "What an import did, or with `dryRun` would do.")
export class CharacterImportPayload extends EventPayload<{
  characterId: string;
  preview: CharacterPreview;
  notes: string[];
}> {
  @OptionalResolver(
    () => CharacterType,
    "The character as it now stands. After a dry run: the one that would be updated, unchanged, or null for a new one. Null after a refusal.",
  )
  character = this.load(characterById, "characterId");

  @OptionalResolver(() => CharacterPreviewType, "The result of a dry run. Null otherwise.")
  preview = this.field("preview");

  @FieldResolver(() => [String], "What the import assumed or left out. Empty after a refusal.")
  notes = (answer: Answer<{ notes: string[] }>): string[] => answer.notes ?? [];
}
