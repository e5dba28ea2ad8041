import type { Item } from "../records.js";
import { allByKey, byId } from "./batch.js";
import { paged } from "./listing.js";

export const itemById = byId<Item>((db, id, visible) =>
  db.item.findMany({ where: { ...visible.item, id } }),
);

export const itemsOfProject = allByKey<Item>(
  (db, projectId, visible) =>
    db.item.findMany({
      where: { ...visible.item, projectId, status: { not: "VOIDED" } },
      orderBy: [{ attuned: "desc" }, { id: "asc" }],
    }),
  (item) => item.projectId,
);

export interface ItemFilter {
  attuned?: boolean | null;
}

export const itemsOfHolder = paged<Item, ItemFilter>({
  direction: "desc",
  parentOf: (item) => item.holderId,
  locate: (db, query) => db.item.findUnique(query),
  find: (db, holderId, { onward, order }, visible, { attuned }) =>
    db.item.findMany({
      where: {
        AND: [visible.item, onward],
        holderId,
        status: "HELD",
        attuned: attuned ?? undefined,
      },
      ...order,
    }),
});
