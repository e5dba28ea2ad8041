import * as gql from "type-graphql";
import { characterById } from "../../campaign/characters/reads.js";
import type { CharacterPreview } from "../../interchange/characters/import-character.js";
import type { LedgerImport } from "../../interchange/ledger/post-ledger.js";
import { CharacterType } from "../../schema/characters/character.js";
import { CharacterPreviewType } from "../../schema/interchange/foundry.js";
import { MoneyType } from "../../schema/money.js";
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

@PayloadType("LedgerImportPayload", "What a ledger's import did, or with `dryRun` would do.")
export class LedgerImportPayload extends EventPayload<Omit<LedgerImport, "ownerId">> {
  @FieldResolver(() => gql.Int, "How many rows went in. 0 after a refusal.")
  rowCount = (answer: Answer<{ rowCount: number }>): number => answer.rowCount ?? 0;

  @OptionalResolver(() => MoneyType, "The purse once the rows are in. Null after a refusal.")
  balance = this.field("balance");

  @FieldResolver(
    () => [String],
    "Which columns were read as what, and which rows were left out. Empty after a refusal.",
  )
  notes = (answer: Answer<{ notes: string[] }>): string[] => answer.notes ?? [];
}
