// The one way by which items are read: unpacked, and without what their reader may not know.
// A row's `name` is the one that the party knows, so a summary, a refusal or an outcome can use it.
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Queries } from "../../db/database.js";
import type * as rows from "../../db/models.js";
import { stored } from "../../documents/stored.js";
import type { KnownCaller } from "../../engine/access/caller.js";
import { isGm } from "../../engine/access/policy.js";
import { toCopper } from "../../engine/records.js";
import type { Visibility } from "../../engine/secrecy/visibility.js";
import type { Rarity } from "../../rules/characters/tiers.js";
import { plainQuote } from "../../rules/inventory/found-quote.js";
import type { Spent } from "../../rules/inventory/uses.js";
import type { Material, MaterialOrigin } from "../../rules/items/material-table.js";
import type { ItemQuote } from "../../rules/items/quote.js";
import type { Copper } from "../../rules/money.js";
import { withShownQuotes } from "./shown-quote.js";

interface TypedColumns {
  spent: Spent;
  valueCp: Copper | null;
  rarity: Rarity | null;
  material: Material | null;
  materialOrigin: MaterialOrigin;
  cursed: boolean | null;
  identified: boolean;
  unidentifiedAs: string | null;
}

export type Item = Omit<rows.Item, "quote" | keyof TypedColumns> & TypedColumns;

/** An item with the quote that describes it. */
export type DescribedItem = Item & { quote: ItemQuote };

type ItemQuery = Pick<rows.Prisma.ItemFindManyArgs, "where" | "orderBy" | "take">;

/** Whose knowledge a read has. */
export type Sight = "GM" | "PARTY";

export function sightOf(caller: KnownCaller): Sight {
  return isGm(caller) ? "GM" : "PARTY";
}

export function sightWith({ secretId }: Visibility): Sight {
  return secretId ? "PARTY" : "GM";
}

const GM_ONLY = { trueName: null, unidentifiedAs: null, gmNotes: null, cursed: null } as const;

const UNKNOWN_UNTIL_IDENTIFIED = {
  notes: null,
  valueCp: null,
  spent: [],
  rarity: null,
  material: null,
  materialOrigin: "ORDINARY",
  suitedFor: null,
  stackKey: null,
} satisfies Partial<Item>;

export function gmColumnsOf({ trueName }: { trueName?: unknown }): string[] {
  return Object.keys(trueName == null ? GM_ONLY : { ...GM_ONLY, ...UNKNOWN_UNTIL_IDENTIFIED });
}

function toItem({ valueCp, ...row }: Omit<rows.Item, "quote">, sight: Sight): Item {
  const identified = row.trueName === null;
  const item = {
    ...row,
    valueCp: valueCp === null ? null : toCopper(valueCp),
    identified,
    unidentifiedAs: identified ? null : row.name,
  } as Item;
  if (sight === "GM") return item;
  return identified ? Object.assign(item, GM_ONLY) : asPlainThing(item);
}

/** It lists what may be seen, so a new column doesn't compile until it is listed or hidden. */
function asPlainThing(item: Item): Item {
  const { id, campaignId, sequence, secretId, version, origin, externalId, metadata } = item;
  const { name, status, holderId, quantity, attuned, identified, projectId, workProjectId } = item;
  return {
    ...{ id, campaignId, sequence, secretId, version, origin, externalId, metadata },
    ...{ name, status, holderId, quantity, attuned, identified, projectId, workProjectId },
    ...GM_ONLY,
    ...UNKNOWN_UNTIL_IDENTIFIED,
  };
}

/** Only the GM's reading has a `trueName`. */
export function underTrueName<Of extends Item>(item: Of): Of {
  return item.trueName === null ? item : { ...item, name: item.trueName };
}

/** Null where nobody has said. */
export function rarityOfItem({ projectId, rarity }: Item, quote: ItemQuote): Rarity | null {
  return projectId === null ? rarity : quote.tier.rarity;
}

/** To show. The quote is the bulk of a row, and is left out. */
export async function readItems(db: Queries, sight: Sight, query: ItemQuery): Promise<Item[]> {
  const items = await db.item.findMany({ ...query, omit: { quote: true } });
  return items.map((row) => underTrueName(toItem(row, sight)));
}

const QUOTES_PER_TURN = 200;

/** For the rules: under the name that the party knows, and with the quote as it is stored. */
export async function readDescribedItems(
  db: Queries,
  sight: Sight,
  query: ItemQuery,
): Promise<DescribedItem[]> {
  const items = await db.item.findMany({
    ...query,
    include: { project: { select: { itemQuote: true } } },
  });
  const described = [];
  for (const { project, quote, ...row } of items) {
    const item = toItem(row, sight);
    const isKnown = item.identified || sight === "GM";
    described.push({
      ...item,
      quote: isKnown ? stored.itemQuote.unpack(project?.itemQuote ?? quote) : plainQuote(item.name),
    });
    if (described.length % QUOTES_PER_TURN === 0) await nextTurn();
  }
  return described;
}

/** To show, with the quote retold for its reader. */
export async function readShownItems(
  db: Queries,
  visible: Visibility,
  query: ItemQuery,
): Promise<DescribedItem[]> {
  const items = await readDescribedItems(db, sightWith(visible), query);
  return withShownQuotes(db, visible, items.map(underTrueName));
}
