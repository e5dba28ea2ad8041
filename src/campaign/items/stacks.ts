// The only code that adds, takes or moves pieces.
import type * as rows from "../../db/models.js";
import { yieldIfDue } from "../../db/time-slice.js";
import type { ClientData } from "../../documents/client-data.js";
import { hashOfJson } from "../../documents/hashes.js";
import { stored } from "../../documents/stored.js";
import type { AnyRow, CommonColumn, PatchOf } from "../../engine/entity.js";
import { change, create } from "../../engine/write/effects.js";
import type { Owner } from "../../engine/write/find.js";
import type { Write } from "../../engine/write/write.js";
import { MAX_ITEMS_HELD, MAX_STACK } from "../../rules/inventory/limits.js";
import type { NewItem } from "../../rules/inventory/new-item.js";
import { canStack } from "../../rules/inventory/spending.js";
import { thingKey } from "../../rules/names.js";
import type { Path } from "../../rules/problems.js";
import { ITEM } from "./item.js";
import type { DescribedItem, Item } from "./stored-item.js";

type Pieces = Omit<rows.Item, CommonColumn | "valueCp"> & { valueCp: number | bigint | null };

/** Brings new things in. Returns the items that hold them: one stack, or one item for each piece. */
export function addPieces(
  write: Write,
  holderId: string,
  item: NewItem,
  origin: rows.ItemOrigin,
  clientData: Partial<ClientData> = {},
): Promise<string[]> {
  return bringIn(write, { ...newPieces(holderId, item, origin), ...clientData });
}

/** Brings in a file's many things. One read for each holder tells which of them need look for a stack. */
export class Delivery {
  private readonly stackKeys = new Map<string, Set<string | null>>();

  async add(write: Write, holderId: string, item: NewItem): Promise<void> {
    const known = this.stackKeys.get(holderId) ?? (await readStackKeys(write, holderId));
    const pieces = await yieldIfDue(() => newPieces(holderId, item, "IMPORTED"));
    const startsStack = pieces.stackKey !== null && !known.has(pieces.stackKey);
    await (startsStack ? createItem : bringIn)(write, pieces);
    this.stackKeys.set(holderId, known.add(pieces.stackKey));
  }
}

async function readStackKeys({ tx }: Write, holderId: string): Promise<Set<string | null>> {
  const where = { holderId, status: "HELD" } as const;
  const held = await tx.item.findMany({ where, select: { stackKey: true } });
  return new Set(held.map(({ stackKey }) => stackKey));
}

function newPieces(holderId: string, item: NewItem, origin: rows.ItemOrigin): Pieces {
  const { equipment, value, ...facts } = item;
  return {
    ...facts,
    quote: stored.itemQuote.pack(item.quote),
    origin,
    holderId,
    status: "HELD",
    attuned: false,
    valueCp: value ?? item.quote.marketValue,
    stackKey: canStack(item.quote) ? stackKeyOf(item, origin) : null,
    projectId: null,
    workProjectId: null,
    externalId: null,
    metadata: null,
  };
}

async function bringIn(write: Write, pieces: Pieces): Promise<string[]> {
  const { stackKey, trueName, quantity } = pieces;
  // The number of rows would tell whether an unidentified lot has uses or takes attunement.
  if (stackKey !== null || trueName !== null) {
    return [(await joinStack(write, pieces, quantity)) ?? (await createItem(write, pieces))];
  }
  const ids = [];
  while (ids.length < quantity) ids.push(await createItem(write, { ...pieces, quantity: 1 }));
  return ids;
}

/** Ends some pieces. The last ones leave the item behind, with `status`. */
export async function takePieces(
  write: Write,
  item: Item,
  quantity: number,
  status: "SOLD" | "USED_UP",
): Promise<void> {
  const left = item.quantity - quantity;
  await change(write, ITEM, item.id, left > 0 ? { quantity: left } : { status, attuned: false });
}

/** Changes some pieces, which join a stack that they are then like. Returns the item that has them. */
export async function changePieces(
  write: Write,
  { id }: Pick<Item, "id">,
  quantity: number,
  patch: PatchOf<typeof ITEM>,
): Promise<string> {
  // From the row, as a player's reading of it lacks what only the GM knows.
  const item = (await write.batch.readRow(ITEM, id)) as AnyRow & rows.Item;
  const { id: _, campaignId, sequence, secretId, version, ...columns } = item;
  const pieces = { ...columns, ...patch, quantity };
  const isFree = pieces.status === "HELD" && pieces.workProjectId === null;
  const stackId = isFree ? await joinStack(write, pieces, quantity, id) : undefined;
  if (quantity < item.quantity) {
    await change(write, ITEM, id, { quantity: item.quantity - quantity });
    return stackId ?? createItem(write, pieces);
  }
  await change(write, ITEM, id, stackId ? { status: "MERGED", workProjectId: null } : patch);
  return stackId ?? id;
}

/** Takes one piece apart from an unidentified lot of things that each count their own uses. */
export async function singleOut(write: Write, item: DescribedItem): Promise<DescribedItem> {
  if (item.quantity === 1 || canStack(item.quote)) return item;
  const piece = { attuned: false };
  return { ...item, ...piece, id: await changePieces(write, item, 1, piece), quantity: 1 };
}

function createItem(write: Write, { quote, spent, ...pieces }: Pieces): Promise<string> {
  return create(write, ITEM, { ...pieces, quote: quote ?? undefined, spent: spent ?? [] });
}

/**
 * Adds to the holder's oldest stack of the same thing that has room, if there is one. What is
 * unidentified joins nothing, as that would tell which things are alike.
 */
async function joinStack(
  write: Write,
  pieces: Pieces,
  quantity: number,
  exceptId?: string,
): Promise<string | undefined> {
  const { holderId, name, trueName, stackKey } = pieces;
  const { notes, gmNotes, cursed, valueCp, externalId, metadata } = pieces;
  if (stackKey === null || trueName !== null) return undefined;
  const alike = await write.tx.item.findMany({
    where: {
      stackKey,
      holderId,
      status: "HELD",
      workProjectId: null,
      ...{ trueName, notes, gmNotes, cursed, valueCp, externalId, metadata },
    },
    select: { id: true, name: true, quantity: true, sequence: true },
  });
  const [stack] = alike
    .filter((each) => each.id !== exceptId && thingKey(each.name) === thingKey(name))
    .filter((each) => each.quantity + quantity <= MAX_STACK)
    .sort((a, b) => a.sequence - b.sequence);
  if (stack) await change(write, ITEM, stack.id, { quantity: stack.quantity + quantity });
  return stack?.id;
}

function stackKeyOf(item: NewItem, origin: rows.ItemOrigin): string {
  const { baseName, baseKind, listedName, spells, properties, ownListing, powers } = item.quote;
  const { name, trueName, rarity, material, materialOrigin, suitedFor } = item;
  const names = [trueName ?? name, baseName, suitedFor ?? ""].map(thingKey);
  const facts = { origin, rarity, material, materialOrigin, baseKind, listedName };
  // An item of the table's own may have been changed between two pieces.
  const own = ownListing && { ownListing, powers };
  return hashOfJson({ ...facts, ...own, names, spells, properties }).slice(0, 24);
}

/** Call after giving someone items. */
export async function checkRoom(write: Write, owner: Owner, path: Path): Promise<void> {
  const held = await write.tx.item.count({ where: { holderId: owner.id, status: "HELD" } });
  write.require(
    held <= MAX_ITEMS_HELD,
    "item.noRoom",
    { name: owner.name, max: MAX_ITEMS_HELD },
    path,
  );
}
