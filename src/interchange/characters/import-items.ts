// Brings the things that a file lists into a character's inventory, whatever kind of file it is.
import { type Character, CHARACTER } from "../../campaign/characters/character.js";
import { freeSlots } from "../../campaign/items/attunement.js";
import { ITEM } from "../../campaign/items/item.js";
import { addPieces, checkRoom, takePieces, touchOwner } from "../../campaign/items/stacks.js";
import { type DescribedItem, readDescribedItems } from "../../campaign/items/stored-item.js";
import { readCampaignRules } from "../../campaign/table/rules.js";
import { hashOfJson } from "../../documents/hashes.js";
import { isGm } from "../../engine/access/policy.js";
import { grouped } from "../../engine/collections.js";
import { pageOrder } from "../../engine/reads/order.js";
import { change } from "../../engine/write/effects.js";
import type { Write } from "../../engine/write/write.js";
import type { Catalogue } from "../../rules/catalogue/catalogue.js";
import { readItemName } from "../../rules/catalogue/item-names.js";
import type { Rarity } from "../../rules/characters/tiers.js";
import { identifyItem, type NewItem } from "../../rules/inventory/new-item.js";
import { canStack } from "../../rules/inventory/spending.js";
import { lotName } from "../../rules/inventory/supplies.js";
import { type Spent, spentAfter } from "../../rules/inventory/uses.js";
import { type Copper, formatMoney, scaleCopper } from "../../rules/money.js";
import { thingKey } from "../../rules/names.js";
import { problem } from "../../rules/problems.js";
import type { Notes } from "../notes.js";

/** One line of a file's inventory. Only the name and the quantity are needed. */
export interface ImportedItem {
  name: string;
  quantity: number;
  /** Of one piece. Left out, it is the catalogue's. */
  value?: Copper | null;
  notes?: string | null;
  /** These two count for a magic item that the catalogue lacks. */
  rarity?: Rarity | null;
  requiresAttunement?: boolean;
  attuned?: boolean;
  /** Of its pool of charges, or else of its first spell's uses. */
  usesSpent?: number;
}

/** A stack counts as one. */
export const MAX_IMPORTED_ITEMS = 2_000;
/** Keeps each event well within what an archive takes. */
const EFFECTS_PER_EVENT = 500;

type Line = NewItem & { attuned: boolean; spent: Spent };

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
  const lines = grouped(await readLines(write, items, notes), ({ name }) => thingKey(name));
  const held = await readHeld(write, character);
  const last = new Map(Object.entries(character.importedItems as Record<string, number>));
  const gains = [...lines].flatMap(([key, own]) => {
    const known = Math.max(last.get(key) ?? 0, piecesIn(held.get(key)));
    return linesBeyond(own, known);
  });
  const gained = gains.map((line) => lotName(line, line.quantity));
  if (!isGm(write.caller)) {
    notes.about(
      gained,
      (names) => `Left out, as only a GM's import brings items: ${names}. The GM can grant them.`,
    );
    return;
  }

  const record = (): void => {
    touchOwner(write, character.id);
    write.record("ITEMS_IMPORTED", `${character.name}'s items were imported.`);
  };
  const step = (): void => {
    if (write.effects.length >= EFFECTS_PER_EVENT) record();
  };
  const lost = [];
  for (const [key, before] of last) {
    const wanted = piecesIn(lines.get(key));
    const imported = (held.get(key) ?? []).filter(isAsImported);
    let surplus = Math.min(before, piecesIn(imported)) - wanted;
    for (const item of imported.toReversed()) {
      const pieces = Math.min(surplus, item.quantity);
      if (pieces <= 0) break;
      await takePieces(write, item, pieces, "USED_UP");
      lost.push(lotName(item, pieces));
      surplus -= pieces;
      step();
    }
  }
  for (const { attuned, ...item } of gains) {
    await addPieces(write, character.id, item, "IMPORTED");
    step();
  }
  await copyStates(write, character, lines, notes, step);
  await checkRoom(write, character, []);

  const importedItems = Object.fromEntries([...lines].map(([key, own]) => [key, piecesIn(own)]));
  if (hashOfJson(importedItems) !== hashOfJson(character.importedItems)) {
    await change(write, CHARACTER, character.id, { importedItems });
  }
  if (write.effects.length > 0) record();
  notes.about(gained, (names) => `Items added: ${names}.`);
  notes.about(lost, (names) => `Items removed, as the file no longer has them: ${names}.`);
}

async function readLines(
  write: Write,
  items: readonly ImportedItem[],
  notes: Notes,
): Promise<Line[]> {
  const refuse = (): never => {
    return write.refuse(problem("import.tooManyItems", { max: MAX_IMPORTED_ITEMS }, []));
  };
  if (items.length > MAX_IMPORTED_ITEMS) refuse();
  const rules = await readCampaignRules(write.tx, write.campaign, await write.visible());
  const lines: Line[] = [];
  const unread = [];
  for (const item of items.filter(({ quantity }) => quantity !== 0)) {
    const { name, attuned = false, usesSpent } = item;
    const { quantity, value } = byThePiece(item, rules.catalogue);
    const input = { name, quantity, notes: item.notes, value: value ? formatMoney(value) : null };
    const { value: found } = identifyItem(input, rules, item);
    if (!found) {
      unread.push(name || "one with no name");
      continue;
    }
    const spent =
      usesSpent === undefined
        ? found.spent
        : spentAfter(found.quote, [], (_, index) => (index === 0 ? usesSpent : 0));
    lines.push({ ...found, attuned: attuned && found.quote.requiresAttunement, spent });
  }
  notes.about(
    unread,
    (names) => `Items left out, as a name or a quantity is out of range: ${names}.`,
  );
  const rows = lines.reduce((sum, line) => sum + (canStack(line.quote) ? 1 : line.quantity), 0);
  return rows > MAX_IMPORTED_ITEMS ? refuse() : lines;
}

/** "Arrows (20)" at 1 gp is one bundle, unless the file counts the 20 as well. */
function byThePiece(
  { name, quantity, value }: ImportedItem,
  catalogue: Catalogue,
): Pick<ImportedItem, "quantity" | "value"> {
  const { count } = readItemName(name, catalogue);
  if (count === null) return { quantity, value };
  if (count === quantity) return { quantity: 1, value: null };
  return { quantity, value: value && scaleCopper(value, 1, count, "down") };
}

/** By the name that each came with. What was made or granted here goes by its name of today. */
async function readHeld(write: Write, { id }: Character): Promise<Map<string, DescribedItem[]>> {
  const where = { holderId: id, status: "HELD" } as const;
  const items = await readDescribedItems(write.tx, { where, ...pageOrder("asc") });
  return grouped(items, (item) =>
    thingKey(isAsImported(item) ? item.quote.design.name : item.name),
  );
}

function isAsImported({ origin, projectId, workProjectId }: DescribedItem): boolean {
  return origin === "IMPORTED" && projectId === null && workProjectId === null;
}

function piecesIn(lots: readonly { quantity: number }[] = []): number {
  return lots.reduce((total, { quantity }) => total + quantity, 0);
}

/** What is left of the lines without their first `known` pieces. */
function linesBeyond(lines: readonly Line[], known: number): Line[] {
  let skipped = 0;
  return lines.flatMap((line) => {
    const quantity = line.quantity - Math.min(line.quantity, known - skipped);
    skipped += line.quantity - quantity;
    return quantity > 0 ? { ...line, quantity } : [];
  });
}

/** Gives imported items the file's attunement and uses. Those that end an attunement come first. */
async function copyStates(
  write: Write,
  character: Character,
  lines: ReadonlyMap<string, Line[]>,
  notes: Notes,
  step: () => void,
): Promise<void> {
  const held = await readHeld(write, character);
  const pairs = [...lines].flatMap(([key, own]) => {
    const states = own
      .filter(({ quote }) => !canStack(quote))
      .flatMap(({ quantity, attuned, spent }) =>
        Array.from({ length: quantity }, (_, piece) => ({
          attuned: attuned && piece === 0,
          spent,
        })),
      );
    const items = (held.get(key) ?? []).filter(
      (item) => isAsImported(item) && item.stackKey === null,
    );
    return items.flatMap((item, index) => (states[index] ? { item, ...states[index] } : []));
  });
  let free = await freeSlots(write.tx, character);
  const unattuned = [];
  for (const pair of pairs.sort((a, b) => Number(a.attuned) - Number(b.attuned))) {
    const { item, spent } = pair;
    const attuned = pair.attuned && (item.attuned || free > 0);
    if (attuned !== pair.attuned) unattuned.push(item.name);
    free -= Number(attuned) - Number(item.attuned);
    if (attuned === item.attuned && spent.join() === item.spent.join()) continue;
    await change(write, ITEM, item.id, { attuned, spent });
    step();
  }
  notes.about(unattuned, (names) => `Not attuned, as no slot is free: ${names}.`);
}
