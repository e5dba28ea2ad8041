// prettier-ignore
import { importBeyondCharacter } from "../../interchange/beyond/import-beyond.js";
import { importFoundryActor } from "../../interchange/foundry/import-actor.js";
import { importLedger } from "../../interchange/ledger/import-ledger.js";
import { importItems } from "../../interchange/loot/import-items.js";
import {
  ImportBeyondCharacterInput,
  ImportFoundryActorInput,
} from "../../schema/interchange/imports.js";
import { ImportItemsInput, ImportLedgerInput } from "../../schema/interchange/spreadsheets.js";
import { type FeatureApi, mutation } from "../mutation.js";
import { FoundryItemResolver, FoundryQuoteResolver } from "./foundry.js";
import { CharacterImportPayload } from "./payloads.js";
import { ItemImportPayload, LedgerImportPayload } from "./spreadsheets.js";

export const INTERCHANGE_API = {
  resolvers: [FoundryItemResolver, FoundryQuoteResolver],
  changes: [
    mutation(
      importFoundryActor,
      ImportFoundryActorInput,
      CharacterImportPayload,
      "Adds or updates a character from a Foundry VTT file. Only a GM's import brings items, and coins for a new character.",
    ),
    mutation(
      importBeyondCharacter,
      ImportBeyondCharacterInput,
      CharacterImportPayload,
      "Adds or updates a character from a D&D Beyond file, as `importFoundryActor` does from Foundry's.",
    ),
    mutation(
      importLedger,
      ImportLedgerInput,
      LedgerImportPayload,
      "Adds the rows of a CSV file to a purse: the table's own ledger, Forgebook's export, or an Adventurers League Log export with its downtime and magic items. GM only.",
    ),
    mutation(
      importItems,
      ImportItemsInput,
      ItemImportPayload,
      "Adds the rows of a loot sheet, or of Forgebook's own inventory.csv, as items. A row goes to the character that it names, or else to the owner. GM only.",
    ),
  ],
} as const satisfies FeatureApi;
