import { ITEM, type Item } from "../entities/item.js";
import { allByKey, entityById } from "./batch.js";
import { entityList } from "./lists.js";

export const itemById = entityById(ITEM);

export const itemsOfProject = allByKey<Item>(
  (db, projectId, visible) =>
    db.item.findMany({
      where: { ...visible, projectId, status: { not: "VOIDED" } },
      orderBy: [{ attuned: "desc" }, { id: "asc" }],
    }),
  (item) => item.projectId,
);

export interface ItemFilter {
  attuned?: boolean | null;
}

export const itemsOfHolder = entityList(ITEM, {
  parent: "holderId",
  direction: "desc",
  where: ({ attuned }: ItemFilter) => ({ status: "HELD" as const, attuned: attuned ?? undefined }),
});
