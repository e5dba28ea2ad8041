// An item as the layers above take it: unpacked, and with the quote that describes it.
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Queries } from "../../db/database.js";
import type * as rows from "../../db/models.js";
import { stored } from "../../documents/stored.js";
import { toCopper } from "../../engine/records.js";
import type { Rarity } from "../../rules/characters/tiers.js";
import type { Spent } from "../../rules/inventory/uses.js";
import type { Material, MaterialOrigin } from "../../rules/items/material-table.js";
import type { ItemQuote } from "../../rules/items/quote.js";
import type { Copper } from "../../rules/money.js";

interface TypedColumns {
  spent: Spent;
  valueCp: Copper | null;
  rarity: Rarity | null;
  material: Material | null;
  materialOrigin: MaterialOrigin;
}

export type Item = Omit<rows.Item, "quote" | keyof TypedColumns> & TypedColumns;

/** An item with the quote that describes it. */
export type DescribedItem = Item & { quote: ItemQuote };

export function toItem({ valueCp, ...row }: Omit<rows.Item, "quote">): Item {
  return { ...row, valueCp: valueCp === null ? null : toCopper(valueCp) } as Item;
}

/** Null where nobody has said. */
export function rarityOfItem({ projectId, rarity }: Item, quote: ItemQuote): Rarity | null {
  return projectId === null ? rarity : quote.tier.rarity;
}

const QUOTES_PER_TURN = 200;

/** Whoever may see them. The quote is the bulk of a row, so `ITEM.read` leaves it out. */
export async function readDescribedItems(
  db: Queries,
  query: Pick<rows.Prisma.ItemFindManyArgs, "where" | "orderBy" | "take">,
): Promise<DescribedItem[]> {
  const items = await db.item.findMany({
    ...query,
    include: { project: { select: { itemQuote: true } } },
  });
  const described = [];
  for (const { project, quote, ...row } of items) {
    described.push({ ...toItem(row), quote: stored.itemQuote.unpack(project?.itemQuote ?? quote) });
    if (described.length % QUOTES_PER_TURN === 0) await nextTurn();
  }
  return described;
}
