import type { ItemQuote } from "../../rules/items/quote.js";
import { ITEM, type Item, readDescribedItems, toItem } from "../entities/item.js";
import { allByKey, byId, entityById } from "./batch.js";
import { entityList } from "./lists.js";

export const itemById = entityById(ITEM);

export const itemsOfProject = allByKey<Item>(
  (db, projectId, visible) =>
    db.item
      .findMany({
        where: { ...visible, projectId, status: { not: "VOIDED" } },
        orderBy: [{ attuned: "desc" }, { id: "asc" }],
        omit: { quote: true },
      })
      .then((items) => items.map(toItem)),
  (item) => item.projectId ?? "",
);

/** By item id. Whoever may see an item may read its quote, even if its maker is hidden. */
export const quoteOfItem = byId<ItemQuote & { id: string }>(async (db, id, visible) => {
  const items = await readDescribedItems(db, { where: { ...visible, id } });
  return items.map((item) => ({ ...item.quote, id: item.id }));
});

export interface ItemFilter {
  attuned?: boolean | null;
}

export const itemsOfHolder = entityList(ITEM, {
  parent: "holderId",
  direction: "desc",
  where: ({ attuned }: ItemFilter) => ({ status: "HELD" as const, attuned: attuned ?? undefined }),
});
