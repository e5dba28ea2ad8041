import { visibleTo } from "../access/visibility.js";
import {
  type DescribedItem,
  ITEM,
  type Item,
  readDescribedItems,
  toItem,
} from "../entities/item.js";
import { allByKey, type BatchRead, byId, entityById } from "./batch.js";
import { entityList, pageOrder } from "./lists.js";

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

/** Whoever may see an item may read its quote, even if its maker is hidden. */
export const describedItemById = byId((db, id, visible) =>
  readDescribedItems(db, { where: { ...visible, id } }),
);

export interface ItemFilter {
  attuned?: boolean | null;
}

export const itemsOfHolder = entityList(ITEM, {
  parent: "holderId",
  direction: "desc",
  where: ({ attuned }: ItemFilter) => ({ status: "HELD" as const, attuned: attuned ?? undefined }),
});

/** The newest of each owner's items that `craftableItems` looks through. */
export const MAX_ITEMS_CONSIDERED = 500;

export const suppliesOfOwner: BatchRead<DescribedItem[]> = async (session, ownerIds) => {
  const visible = await visibleTo(session);
  const supplies = [];
  for (const holderId of ownerIds) {
    const where = {
      ...visible,
      holderId,
      status: "HELD",
      attuned: false,
      workProjectId: null,
    } as const;
    const order = pageOrder("desc", MAX_ITEMS_CONSIDERED);
    supplies.push(await readDescribedItems(session.db.read, { where, ...order }));
  }
  return supplies;
};
