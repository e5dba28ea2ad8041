// Brings the things that a file lists into a character's inventory.
import { type Character, CHARACTER } from "../../campaign/characters/character.js";
import { freeSlots } from "../../campaign/items/attunement.js";
import { ITEM } from "../../campaign/items/item.js";
import {
  addPieces,
  changePieces,
  checkRoom,
  Delivery,
  takePieces,
} from "../../campaign/items/stacks.js";
import {
  type DescribedItem,
  readDescribedItems,
  sightOf,
} from "../../campaign/items/stored-item.js";
import { rulesOfWrite } from "../../campaign/table/rules.js";
import { inTurns } from "../../db/time-slice.js";
import { hashOfJson } from "../../documents/hashes.js";
import { isGm } from "../../engine/access/policy.js";
import { grouped } from "../../engine/collections.js";
import { pageOrder } from "../../engine/reads/order.js";
import { change, touch } from "../../engine/write/effects.js";
import { find } from "../../engine/write/find.js";
import type { Write } from "../../engine/write/write.js";
import { canStack } from "../../rules/inventory/spending.js";
import { lotName } from "../../rules/inventory/supplies.js";
import { spentAfter } from "../../rules/inventory/uses.js";
import { problem } from "../../rules/problems.js";
import type { Notes } from "../notes.js";
import {
  byShownNames,
  findItemChanges,
  isAsImported,
  type ItemChanges,
  keyOfHeld,
  recordOf,
} from "./item-changes.js";
import { factsOf, type ImportedItem, type Line, readLines } from "./item-lines.js";

/** A stack counts as one. */
export const MAX_IMPORTED_ITEMS = 2_000;
/** Keeps each event well within what an archive takes. */
const EFFECTS_PER_EVENT = 500;

/**
 * Applies what changed in the file since its last import, so that a thing which was used or given
 * away here does not come back. It adds nothing that is held already, and takes only what was imported.
 */
export async function importItems(
  write: Write,
  character: Character,
  items: readonly ImportedItem[],
  notes: Notes,
): Promise<void> {
  const lines = await linesWithinLimit(write, items, notes);
  const last = isGm(write.caller) ? character.importedItems : byShownNames(character.importedItems);
  const changes = findItemChanges(lines, last, await readHeld(write, character));
  if (!isGm(write.caller)) {
    notes.about(
      namesOf(changes.gained),
      (names) =>
        `Left out, as only a GM's import brings items: ${names}. They come when the GM imports this file.`,
    );
    return;
  }

  const record = (): void => {
    touch(write, CHARACTER, character.id);
    write.record("ITEMS_IMPORTED", `${character.name}'s items were imported.`);
  };
  const step = (): void => {
    if (write.effects.length >= EFFECTS_PER_EVENT) record();
  };
  await applyItemChanges(write, character, changes, step);
  await copyStates(write, character, lines, notes, step);
  await checkRoom(write, character, []);

  // A file with no items leaves the column as it is for a new character.
  const importedItems = lines.length > 0 ? lines.map(recordOf) : {};
  if (hashOfJson(importedItems) !== hashOfJson(character.importedItems)) {
    await change(write, CHARACTER, character.id, { importedItems });
  }
  if (write.effects.length > 0) record();
  noteChanges(changes, notes);
}

async function linesWithinLimit(
  write: Write,
  items: readonly ImportedItem[],
  notes: Notes,
): Promise<Line[]> {
  const refuse = (): never =>
    write.refuse(problem("import.tooManyItems", { max: MAX_IMPORTED_ITEMS }, []));
  if (items.length > MAX_IMPORTED_ITEMS) refuse();
  const rules = await rulesOfWrite(write);
  const lines = await inTurns(readLines(items, rules, notes));
  const rows = lines.reduce((sum, { item }) => sum + (canStack(item.quote) ? 1 : item.quantity), 0);
  return rows > MAX_IMPORTED_ITEMS ? refuse() : lines;
}

function readHeld(
  write: Write,
  { id }: Character,
  only: { stackKey?: null } = {},
): Promise<DescribedItem[]> {
  const where = { holderId: id, status: "HELD", ...only } as const;
  return readDescribedItems(write.tx, sightOf(write.caller), { where, ...pageOrder("asc") });
}

async function applyItemChanges(
  write: Write,
  { id: holderId }: Character,
  { revised, lost, gained }: ItemChanges,
  step: () => void,
): Promise<void> {
  // Several changes may draw on one stack.
  const now = async (held: DescribedItem): Promise<DescribedItem> => {
    const { quantity } = await find(write, ITEM, held.id, []);
    return { ...held, quantity };
  };
  for (const { held, pieces } of lost) {
    await takePieces(write, held, pieces, "USED_UP");
    step();
  }
  for (const { held, pieces, line, name } of revised) {
    if (factsOf(held) === line.facts) {
      await changePieces(write, await now(held), pieces, { name });
    } else {
      // What describes an item never changes, so a new one takes its place.
      const { externalId, metadata, gmNotes, cursed } = held;
      const notes = held.notes ?? line.item.notes;
      const item = {
        ...line.item,
        name,
        notes,
        gmNotes,
        cursed: cursed === true,
        quantity: pieces,
      };
      await takePieces(write, await now(held), pieces, "USED_UP");
      await addPieces(write, holderId, item, "IMPORTED", { externalId, metadata });
    }
    step();
  }
  const delivery = new Delivery();
  for (const { line, pieces } of gained) {
    await delivery.add(write, holderId, { ...line.item, quantity: pieces });
    step();
  }
}

/** Gives imported items the file's attunement and uses. Those that end an attunement come first. */
async function copyStates(
  write: Write,
  character: Character,
  lines: readonly Line[],
  notes: Notes,
  step: () => void,
): Promise<void> {
  const pairs = pairWithLines(await readHeld(write, character, { stackKey: null }), lines);
  let free = await freeSlots(write.tx, character);
  const unattuned = [];
  for (const pair of pairs.sort((a, b) => Number(a.attuned) - Number(b.attuned))) {
    const { item, usesSpent } = pair;
    const attuned = pair.attuned && (item.attuned || free > 0);
    if (attuned !== pair.attuned) unattuned.push(item.name);
    free -= Number(attuned) - Number(item.attuned);
    // The file counts only the first of an item's uses.
    const spent = spentAfter(item.quote, [], (_, index) => (index === 0 ? usesSpent : 0));
    if (attuned === item.attuned && spent.join() === item.spent.join()) continue;
    await change(write, ITEM, item.id, { attuned, spent });
    step();
  }
  notes.about(unattuned, (names) => `Not attuned, as no slot is free: ${names}.`);
}

interface Pair {
  item: DescribedItem;
  attuned: boolean;
  usesSpent: number;
}

/** Each item that is no stack takes a piece of a line with its key: of its own name, if there is one. */
function pairWithLines(held: readonly DescribedItem[], lines: readonly Line[]): Pair[] {
  const pieces = lines
    .filter(({ item }) => !canStack(item.quote))
    .flatMap((line) => Array.from({ length: line.item.quantity }, (_, index) => ({ line, index })));
  const unpaired = grouped(pieces, ({ line }) => line.key);
  const names = new Set(lines.map(({ item }) => item.name));
  return held
    .filter(isAsImported)
    .sort((a, b) => Number(names.has(b.name)) - Number(names.has(a.name)))
    .flatMap((item) => {
      const own = unpaired.get(keyOfHeld(item)) ?? [];
      const at = own.findIndex(({ line }) => line.item.name === item.name);
      const [piece] = own.splice(Math.max(at, 0), 1);
      if (!piece) return [];
      const { source, item: found } = piece.line;
      const attuned = source.attuned === true && piece.index === 0 && item.quote.requiresAttunement;
      // Where the file has no size for the pool, its name may say what is left.
      const usesSpent = source.ownCharges ? source.usesSpent : source.usesSpent || found.spent[0];
      return { item, attuned, usesSpent: usesSpent ?? 0 };
    });
}

function namesOf(parts: ItemChanges["gained"]): string[] {
  return parts.map(({ line, pieces }) => lotName(line.item, pieces));
}

function noteChanges({ gained, revised, lost, gone }: ItemChanges, notes: Notes): void {
  notes.about(namesOf(gained), (names) => `Items added: ${names}.`);
  notes.about(
    revised.map(({ held, name }) => (name === held.name ? name : `${held.name} to ${name}`)),
    (names) => `Items changed to what the file now says: ${names}.`,
  );
  notes.about(
    lost.map(({ held, pieces }) => lotName(held, pieces)),
    (names) => `Items removed, as the file no longer has them: ${names}.`,
  );
  notes.about(
    namesOf(gone),
    (names) => `Not added again, as they were used or passed on here: ${names}.`,
  );
}
