// Adds a character from another program's file, or updates the one that the file was imported as.
import { describeSheetChanges } from "../../rules/characters/changes.js";
import type { Sheet } from "../../rules/characters/sheet.js";
import { type Copper, copper, formatMoney } from "../../rules/money.js";
import { makesGmCalls, may } from "../access/policy.js";
import {
  findImported,
  haveSameName,
  type ImportIdentity,
  importKeyOf,
} from "../imports/identity.js";
import { Notes } from "../imports/notes.js";
import { type ImportedSheet, mergeSheet } from "../imports/sheet.js";
import { type Character, toCopper } from "../records.js";
import type { Session } from "../session.js";
import { readTableRules } from "../table-rules.js";
import { command, type EventInput, type Happening } from "../write/command.js";
import { findCampaign, findCharacter } from "../write/find.js";
import type { Write } from "../write/write.js";
import { addCharacter, changeSheet, type SheetHappening } from "./characters.js";

export interface ImportedCharacter extends ImportedSheet {
  name: string;
  identity: ImportIdentity;
  coins: Copper;
  /** What reading the file assumed or left out. */
  notes: string[];
}

export interface ImportCharacterInput extends EventInput {
  campaignId: string;
  character: ImportedCharacter;
  characterId?: string | null;
  dryRun?: boolean | null;
}

/** A character as an import leaves it. */
export interface CharacterPreview extends Sheet {
  name: string;
  balance: Copper;
}

/** Kept with an idempotency key, so that a repeat gives the same notes. */
interface Imported {
  characterId: string;
  name: string;
  isNew: boolean;
  notes: string[];
}

/** A dry run has a preview and no event, and an id only if the character is there already. */
export interface ImportOutcome extends Omit<Imported, "characterId"> {
  characterId?: string;
  eventId?: string;
  preview?: CharacterPreview;
}

/** Ends a dry run. It is thrown, so that the transaction rolls back. */
class DryRunEnd extends Error {
  constructor(readonly outcome: ImportOutcome) {
    super("The dry run is over.");
  }
}

type Request = Omit<ImportCharacterInput, "dryRun">;

const importForGood = command<Request, Imported>("importCharacter", "campaignId", applyImport);

/** Does all that the real import does, so that it meets every refusal too. */
const rehearse = command<Request>("importCharacter", "campaignId", async (write, request) => {
  const { characterId, ...outcome } = (await applyImport(write, request)).result;
  write.stopIfRefused();
  const purse = await write.tx.purse.findUniqueOrThrow({ where: { ownerId: characterId } });
  const preview = {
    ...(await findCharacter(write, characterId)),
    balance: toCopper(purse.balanceCp),
  };
  throw new DryRunEnd({
    ...outcome,
    preview,
    characterId: outcome.isNew ? undefined : characterId,
  });
});

export async function importCharacter(
  session: Session,
  { dryRun, characterId = null, ...rest }: ImportCharacterInput,
): Promise<ImportOutcome> {
  const request = { ...rest, characterId };
  if (!dryRun) return importForGood(session, request);
  const end: unknown = await rehearse(session, { ...request, idempotencyKey: null }).catch(
    (error: unknown) => error,
  );
  if (end instanceof DryRunEnd) return end.outcome;
  throw end;
}

async function applyImport(write: Write, request: Request): Promise<Happening<Imported>> {
  const { campaignId, characterId, character: file } = request;
  findCampaign(write, campaignId);
  const importKey = importKeyOf(file.identity);
  const before = await findImported(write, importKey, characterId);

  const notes = new Notes();
  const happening = before
    ? await update(write, before, file, notes)
    : await add(write, file, notes);
  await noteUnknownSpells(write, file.spells, notes);
  const { characterId: id } = happening.result;
  const { name } = await write.tx.character.update({
    where: { id },
    data: { importKey },
    select: { name: true },
  });
  const result = { characterId: id, name, isNew: !before, notes: [...notes.all, ...file.notes] };
  return { ...happening, result };
}

function sheetFor(write: Write, file: ImportedSheet, before: Sheet | null, notes: Notes): Sheet {
  return mergeSheet(file, before, makesGmCalls(write.caller, write.campaign.houseRules), notes);
}

async function add(write: Write, file: ImportedCharacter, notes: Notes): Promise<SheetHappening> {
  const { name, coins } = file;
  const campaignId = write.campaign.id;
  const namesake = await write.tx.character.findFirst({
    where: { ...write.visible.character, campaignId, name, archived: false },
    select: { id: true },
  });
  if (namesake) {
    notes.add(
      `This adds a second ${name}: the first (${namesake.id}) did not come from this file. To update that one instead, name it as the character.`,
    );
  }
  const gold = may(write.caller, "giveStartingGold") ? coins : copper(0);
  if (gold < coins) {
    notes.add(
      `The file's ${formatMoney(coins)} was left out, as only a GM's import brings coins. The GM can grant it.`,
    );
  }
  const sheet = sheetFor(write, file, null, notes);
  return addCharacter(write, { ...sheet, campaignId, name, startingGold: formatMoney(gold) });
}

async function update(
  write: Write,
  before: Character,
  file: ImportedCharacter,
  notes: Notes,
): Promise<SheetHappening> {
  // A name that was changed here stays, until it is changed in the file.
  const name = haveSameName(importKeyOf(file.identity), before.importKey) ? before.name : file.name;
  notes.add(
    `This updates ${before.name}'s sheet and leaves the purse alone: the file's ${formatMoney(file.coins)} is not added.`,
  );
  const after = { ...sheetFor(write, file, before, notes), name };
  const changes = describeSheetChanges(before, after);
  notes.add(
    changes.length > 0 ? `Changes: ${changes.join("; ")}.` : "Nothing on the sheet changes.",
  );
  return changeSheet(write, before, after);
}

async function noteUnknownSpells(write: Write, spells: string[], notes: Notes): Promise<void> {
  const { catalogue } = await readTableRules(write.tx, write.campaign);
  notes.about(
    spells.filter((name) => !catalogue.findSpell(name)),
    (names) =>
      `On the sheet, but not in the campaign's catalogue: ${names}. To craft with such a spell, give its level and school, or have the GM save it.`,
  );
}
