// Adds a character from another program's file, or updates the one that the file was imported as.
import { type Character, CHARACTER } from "../../campaign/characters/character.js";
import {
  addCharacter,
  changeSheet,
  type CharacterResult,
} from "../../campaign/characters/commands.js";
import { findCharacter } from "../../campaign/characters/find.js";
import { rulesOfWrite } from "../../campaign/table/rules.js";
import { authorize, isGm, makesGmCalls } from "../../engine/access/policy.js";
import { toCopper } from "../../engine/records.js";
import { change } from "../../engine/write/effects.js";
import { credit, postGold } from "../../engine/write/ledger.js";
import type { Write } from "../../engine/write/write.js";
import { describeSheetChanges } from "../../rules/characters/changes.js";
import type { Sheet } from "../../rules/characters/sheet.js";
import { copper, type Copper, formatMoney } from "../../rules/money.js";
import type { CharacterFileInput } from "../../schema/interchange/imports.js";
import { Notes } from "../notes.js";
import { findImported, haveSameName, type ImportIdentity, importKeyOf } from "./identity.js";
import { importItems } from "./import-items.js";
import type { ImportedItem } from "./item-lines.js";
import { type ImportedSheet, listsOf, mergeSheet } from "./merge-sheet.js";

export interface ImportedCharacter extends ImportedSheet {
  name: string;
  identity: ImportIdentity;
  coins: Copper;
  /** Left out, the inventory stays as it is. */
  items?: ImportedItem[];
  /** What reading the file assumed or left out. */
  notes: string[];
}

/** A character as an import leaves it. */
export interface CharacterPreview extends Sheet {
  name: string;
  balance: Copper;
}

/** A dry run has a preview, and an id only if the character is there already. */
export interface CharacterImport {
  characterId?: string;
  name: string;
  isNew: boolean;
  notes: string[];
  preview?: CharacterPreview;
}

/** What the command for any kind of file does, once it has read the file. */
export async function importCharacter(
  write: Write,
  input: CharacterFileInput,
  file: ImportedCharacter,
): Promise<CharacterImport> {
  const hidden = input.hidden ?? false;
  if (hidden) authorize(write.caller, "GM", "hide character");
  const before = await findImported(write, importKeyOf(file.identity), input.characterId);
  const notes = new Notes();
  const { characterId } = before
    ? await update(write, before, file, hidden, notes)
    : await add(write, file, hidden, notes);
  await noteUnknownSpells(write, file.spells, notes);
  const character = await findCharacter(write, characterId);
  if (file.items) await importItems(write, character, file.items, notes);
  const report = { name: character.name, isNew: !before, notes: [...notes.all, ...file.notes] };
  if (!input.dryRun) return { characterId, ...report };
  const purse = await write.tx.purse.findUniqueOrThrow({ where: { ownerId: characterId } });
  return {
    characterId: before?.id,
    ...report,
    preview: { ...character, balance: toCopper(purse.balanceCp) },
  };
}

function sheetFor(
  write: Write,
  file: ImportedSheet,
  before: Character | null,
  notes: Notes,
): Sheet {
  return mergeSheet(file, before, makesGmCalls(write.caller, write.campaign.houseRules), notes);
}

async function add(
  write: Write,
  file: ImportedCharacter,
  hidden: boolean,
  notes: Notes,
): Promise<CharacterResult> {
  const { name, coins } = file;
  const campaignId = write.campaign.id;
  const namesake = await write.tx.character.findFirst({
    where: { ...(await write.visible()), campaignId, name, archived: false },
    select: { id: true },
  });
  if (namesake) {
    notes.add(
      `This adds a second ${name}: the first (${namesake.id}) did not come from this file. To update that one instead, name it as the character.`,
    );
  }
  const gold = isGm(write.caller) ? coins : copper(0);
  if (gold < coins) {
    notes.add(
      `The file's ${formatMoney(coins)} was left out, as only a GM's import brings coins. It comes when the GM imports this file.`,
    );
  }
  const sheet = sheetFor(write, file, null, notes);
  return addCharacter(
    write,
    { ...sheet, campaignId, name, startingGold: formatMoney(gold), hidden },
    {
      importKey: importKeyOf(file.identity),
      importedSheet: listsOf(file),
      awaitsCoins: gold < coins,
    },
  );
}

async function update(
  write: Write,
  before: Character,
  file: ImportedCharacter,
  hidden: boolean,
  notes: Notes,
): Promise<CharacterResult> {
  const importKey = importKeyOf(file.identity);
  // A name that was changed here stays, until it is changed in the file.
  const name = haveSameName(importKey, before.importKey) ? before.name : file.name;
  const bringsCoins = before.awaitsCoins && isGm(write.caller);
  const coins = formatMoney(file.coins);
  notes.add(
    bringsCoins
      ? `This updates ${before.name}'s sheet and adds the file's ${coins}, as a player's import left the coins out.`
      : `This updates ${before.name}'s sheet and leaves the purse alone: the file's ${coins} is not added.`,
  );
  const after = { ...sheetFor(write, file, before, notes), name };
  const changes = describeSheetChanges(before, after);
  notes.add(
    changes.length > 0 ? `Changes: ${changes.join("; ")}.` : "Nothing on the sheet changes.",
  );
  await change(write, CHARACTER, before.id, {
    importKey,
    importedSheet: listsOf(file),
    ...(hidden && { hidden }),
  });
  const result = await changeSheet(write, before, after);
  if (bringsCoins) {
    await change(write, CHARACTER, before.id, { awaitsCoins: false });
    await postGold(write, "STARTING_GOLD", [credit(before, file.coins)], ["json"]);
    write.record("GOLD_GRANTED", `${name} received the ${coins} of an imported sheet.`);
  }
  return result;
}

async function noteUnknownSpells(write: Write, spells: string[], notes: Notes): Promise<void> {
  const { catalogue } = await rulesOfWrite(write);
  notes.about(
    spells.filter((name) => !catalogue.findSpell(name)),
    (names) =>
      `On the sheet, but not in the campaign's catalogue: ${names}. To craft with such a spell, give its level and school, or have the GM save it.`,
  );
}
