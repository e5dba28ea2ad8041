import { z } from "zod";
import {
  type ClientData,
  type ClientDataInput,
  clientDataSchema,
  describeClientChanges,
} from "../../documents/client-data.js";
import { stored } from "../../documents/stored.js";
import { authorize, mustActFor, mustBeGm } from "../../engine/access/policy.js";
import type { PatchOf } from "../../engine/entity.js";
import { command } from "../../engine/write/command.js";
import { change, create } from "../../engine/write/effects.js";
import { credit, openPurse, postGold } from "../../engine/write/ledger.js";
import { requireVersion } from "../../engine/write/versions.js";
import type { Write } from "../../engine/write/write.js";
import type { AbilityScores } from "../../rules/characters/abilities.js";
import { describeSheetChanges } from "../../rules/characters/changes.js";
import { lockedSheetCall, sheetGmCalls } from "../../rules/characters/gm-calls.js";
import {
  type Sheet,
  type SheetInput as WholeSheet,
  sheetSchema,
} from "../../rules/characters/sheet.js";
import { parseCoins } from "../../rules/coins.js";
import { MAX_ATTUNEMENT_SLOTS } from "../../rules/inventory/limits.js";
import { formatMoney } from "../../rules/money.js";
import { nameText, orNull, wholeNumber } from "../../rules/validation.js";
import type {
  ArchiveCharacterInput,
  CreateCharacterInput,
  HideCharacterInput,
  UpdateCharacterInput,
} from "../../schema/characters/character.js";
import { askGm, askGmIfLocked } from "../approvals/gm-calls.js";
import { addToOwnToken } from "../seats/commands.js";
import { type Character, CHARACTER } from "./character.js";
import { findCharacter } from "./find.js";

const CHANGE_SHEETS = "change the sheets of their own characters";

type Loose<Fields> = { [Field in keyof Fields]?: Fields[Field] | null };

/** A name and a sheet as they come in: anything may be missing. */
export interface SheetInput extends Loose<Omit<WholeSheet, "abilities">> {
  name?: string | null;
  abilities?: Loose<AbilityScores> | null;
}

export interface CharacterResult {
  characterId: string;
}

export const createCharacter = command({
  name: "createCharacter",
  role: "PLAYER",
  proposable: true,
  campaign: "campaignId",
  apply: (write, input: CreateCharacterInput) => addCharacter(write, input),
});

export async function addCharacter(
  write: Write,
  input: SheetInput &
    ClientDataInput &
    Pick<CreateCharacterInput, "campaignId" | "startingGold" | "hidden">,
  imported: Pick<PatchOf<typeof CHARACTER>, "importKey" | "importedSheet" | "awaitsCoins"> = {},
): Promise<CharacterResult> {
  const gold = parseCoins(input.startingGold ?? 0);
  if (gold > 0) mustBeGm(write.caller, "give starting gold");
  if (input.hidden) authorize(write.caller, "GM", "hide character");
  const { name, sheet } = checkSheet(write, null, input);
  const id = await create(write, CHARACTER, {
    name,
    sheet: stored.sheet.pack(sheet),
    hidden: input.hidden,
    importKey: null,
    ...imported,
    ...write.valid(clientDataSchema, input),
  });
  openPurse(write, { ownerId: id, characterId: id });
  await addToOwnToken(write, id);
  await postGold(
    write,
    "STARTING_GOLD",
    [credit({ id, name, archived: false }, gold)],
    ["startingGold"],
  );
  const summary = `${name} joined${gold > 0 ? ` with ${formatMoney(gold)}` : ""}.`;
  write.record("CHARACTER_CREATED", summary);
  return { characterId: id };
}

export const updateCharacter = command({
  name: "updateCharacter",
  role: "PLAYER",
  proposable: true,
  campaign: "characterId",
  async apply(write, input: UpdateCharacterInput) {
    const character = await findCharacter(write, input.characterId);
    mustActFor(write.caller, character.id, CHANGE_SHEETS);
    requireVersion(write, character, input);
    const { attunementSlots = character.attunementSlots } = input;
    if (attunementSlots !== character.attunementSlots) {
      mustBeGm(write.caller, "set attunement slots");
      write.valid(orNull(wholeNumber(0, MAX_ATTUNEMENT_SLOTS)), attunementSlots, [
        "attunementSlots",
      ]);
      await change(write, CHARACTER, character.id, { attunementSlots });
    }
    return changeSheet(write, character, input, write.valid(clientDataSchema, input));
  },
});

export function changeSheet(
  write: Write,
  character: Character,
  input: SheetInput,
  clientData: Partial<ClientData> = {},
): Promise<CharacterResult> {
  mustActFor(write.caller, character.id, CHANGE_SHEETS);
  write.requireActive(character, ["characterId"]);
  const { name, sheet } = checkSheet(write, character, overlay(character, input));
  const changes = [
    ...describeSheetChanges(character, { ...sheet, name }),
    ...describeClientChanges(character, clientData),
  ];
  const summary = `${character.name}'s sheet was saved: ${changes.join("; ") || "no change"}.`;
  return save(write, character, { name, sheet: stored.sheet.pack(sheet), ...clientData }, summary);
}

export const archiveCharacter = command({
  name: "archiveCharacter",
  role: "GM",
  campaign: "characterId",
  async apply(write, { characterId, archived }: ArchiveCharacterInput) {
    const character = await findCharacter(write, characterId);
    const open = await write.tx.project.count({
      where: { crafterId: characterId, status: "IN_PROGRESS" },
    });
    write.require(
      !archived || open === 0,
      "character.hasOpenProjects",
      { name: character.name, count: open },
      ["characterId"],
    );
    const summary = `${character.name} was ${archived ? "retired" : "brought back"}.`;
    return save(write, character, { archived }, summary);
  },
});

export const hideCharacter = command({
  name: "hideCharacter",
  role: "GM",
  campaign: "characterId",
  async apply(write, { characterId, hidden }: HideCharacterInput) {
    const character = await findCharacter(write, characterId);
    const summary = `${character.name} was ${hidden ? "hidden from" : "shown to"} the players.`;
    return save(write, character, { hidden }, summary);
  },
});

const namedSheetSchema = z.object({ name: nameText() }).and(sheetSchema);

function checkSheet(
  write: Write,
  before: Sheet | null,
  input: SheetInput,
): { name: string; sheet: Sheet } {
  const { name, ...sheet } = write.valid(namedSheetSchema, input);
  askGm(write, sheetGmCalls(before, sheet), "gm.sheet");
  const lockedCall = lockedSheetCall(before, sheet);
  if (lockedCall) askGmIfLocked(write, lockedCall);
  return { name, sheet };
}

const CLEARED_BY_NULL: ReadonlySet<string> = new Set<keyof Sheet>([
  "wizardSchool",
  "trapmakingBonus",
  "artificingBonus",
]);

/** A field that is left out stays as it is. So does a null one, unless it can be empty. */
function overlay(character: Character, input: SheetInput): SheetInput {
  const given = (fields: object): object =>
    Object.fromEntries(
      Object.entries(fields).filter(([field, value]) =>
        value === null ? CLEARED_BY_NULL.has(field) : value !== undefined,
      ),
    );
  return {
    ...character,
    ...given(input),
    abilities: { ...character.abilities, ...given(input.abilities ?? {}) },
  };
}

async function save(
  write: Write,
  { id }: Character,
  patch: PatchOf<typeof CHARACTER>,
  summary: string,
): Promise<CharacterResult> {
  await change(write, CHARACTER, id, patch);
  write.record("CHARACTER_UPDATED", summary);
  return { characterId: id };
}
