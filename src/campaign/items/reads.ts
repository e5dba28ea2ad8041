import { newestItemIds } from "../../db/newest-items.js";
import { allByKey, type BatchRead, byId } from "../../engine/reads/by-key.js";
import { type List, paged } from "../../engine/reads/lists.js";
import { pageOrder } from "../../engine/reads/order.js";
import { type Page, type PageRequest, walkOf } from "../../engine/reads/pages.js";
import { visibleTo } from "../../engine/secrecy/visibility.js";
import {
  type DescribedItem,
  type Item,
  readDescribedItems,
  readItems,
  readShownItems,
  sightWith,
} from "./stored-item.js";

export const itemById = byId((db, id, visible) =>
  readItems(db, sightWith(visible), { where: { ...visible, id } }),
);

export const itemsOfProject = allByKey<Item>(
  (db, projectId, visible) =>
    readItems(db, sightWith(visible), {
      where: { ...visible, projectId, status: { not: "VOIDED" } },
      orderBy: [{ attuned: "desc" }, { id: "asc" }],
    }),
  (item) => item.projectId ?? "",
);

/** With its quote as it is stored, for the rules. */
export const describedItemById = byId((db, id, visible) =>
  readDescribedItems(db, sightWith(visible), { where: { ...visible, id } }),
);
// As many as one batch of pages holds, so that a larger party takes no more statements.
describedItemById.maxBatchSize = 4_000;

export const shownItemById = byId((db, id, visible) =>
  readShownItems(db, visible, { where: { ...visible, id } }),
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
  read: (db, query, _filter, visible) => readItems(db, sightWith(visible), query),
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
    read: (db, { orderBy }, _filter, visible) =>
      readItems(db, sightWith(visible), { where, orderBy }),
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
      trueName: null,
    } as const;
    const order = pageOrder("desc", MAX_ITEMS_CONSIDERED);
    supplies.push(
      await readDescribedItems(session.db.read, sightWith(visible), { where, ...order }),
    );
  }
  return supplies;
};
