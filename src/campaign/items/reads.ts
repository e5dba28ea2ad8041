import { newestItemIds } from "../../db/newest-items.js";
import { allByKey, type BatchRead, byId, entityById } from "../../engine/reads/by-key.js";
import { type List, paged } from "../../engine/reads/lists.js";
import { pageOrder } from "../../engine/reads/order.js";
import { type Page, type PageRequest, walkOf } from "../../engine/reads/pages.js";
import { visibleTo } from "../../engine/secrecy/visibility.js";
import { ITEM } from "./item.js";
import { withShownQuotes } from "./shown-quote.js";
import { type DescribedItem, type Item, readDescribedItems, toItem } from "./stored-item.js";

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

/** With its quote as it is stored, for the rules. */
export const describedItemById = byId((db, id, visible) =>
  readDescribedItems(db, { where: { ...visible, id } }),
);
// As many as one batch of pages holds, so that a larger party takes no more statements.
describedItemById.maxBatchSize = 4_000;

export const shownItemById = byId(async (db, id, visible) =>
  withShownQuotes(db, visible, await readDescribedItems(db, { where: { ...visible, id } })),
);
shownItemById.maxBatchSize = describedItemById.maxBatchSize;

export interface ItemFilter {
  attuned?: boolean | null;
}

const HELD: List<Item, ItemFilter> = {
  table: "item",
  parent: "holderId",
  direction: "desc",
  where: (visible, { attuned }) => ({ ...visible, status: "HELD", attuned: attuned ?? undefined }),
  read: (db, query) => ITEM.read(db, query),
};

const listed = paged(HELD);

/** Inventories are often longer than a page. A party's first pages still take two statements. */
export const itemsOfHolder: BatchRead<Page<Item>, PageRequest & ItemFilter> = async (
  session,
  holderIds,
  request,
) => {
  const { size, isBackward, fromKey, untilKey } = walkOf(request);
  if (holderIds.length === 1 || isBackward || fromKey !== null || untilKey !== null) {
    return listed(session, holderIds, request);
  }
  const ids = await newestItemIds(session.db.read, holderIds, size + 1, request.attuned ?? null);
  const where = { ...(await visibleTo(session)), id: { in: ids } };
  const firstPages = paged<Item, ItemFilter>({
    ...HELD,
    read: (db, { orderBy }) => ITEM.read(db, { where, orderBy }),
  });
  return firstPages(session, holderIds, request);
};

/** The newest of each owner's items that `craftableItems` looks through. */
const MAX_ITEMS_CONSIDERED = 500;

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
