// Pages of the rows that belong to a parent, in the order of the history.
import type { z } from "zod";
import type { Queries } from "../../db/database.js";
import { type Visibility, visibleTo } from "../access/visibility.js";
import { type Entity, type TableName, tableOf, type Where } from "../entities/entity.js";
import { campaignOf } from "../ids.js";
import { type BatchRead, readVisible } from "./batch.js";
import { foreignCursor, type Page, pageOf, type PageRequest, readPageRequest } from "./pages.js";

/** A row's place in its list. One event may make several rows, so the id breaks ties. */
export interface Place {
  sequence: number;
  id: string;
}

type Direction = "asc" | "desc";

export interface PageOrder {
  orderBy: [{ sequence: Direction }, { id: Direction }];
  take?: number;
}

export function pageOrder(direction: Direction, take?: number): PageOrder {
  return { orderBy: [{ sequence: direction }, { id: direction }], take };
}

export interface AfterPlace {
  sequence?: { gte: number } | { lte: number };
  OR?: object[];
}

/** The filter for the rows that follow a place. Its bound on `sequence` alone is for the index. */
export function afterPlace(direction: Direction, place: Place | undefined): AfterPlace {
  if (!place) return {};
  const { sequence, id } = place;
  return direction === "asc"
    ? { sequence: { gte: sequence }, OR: [{ sequence: { gt: sequence } }, { id: { gt: id } }] }
    : { sequence: { lte: sequence }, OR: [{ sequence: { lt: sequence } }, { id: { lt: id } }] };
}

interface ListShape<Found> {
  /** The column that holds the parent's id. */
  parent: keyof Found & string;
  direction: Direction;
}

export interface List<Found extends Place, Filter> extends ListShape<Found> {
  table: TableName;
  /** `where` picks the parents' rows from a place on. It is for `find` to hide secrets. */
  find: (
    db: Queries,
    query: { where: object } & PageOrder,
    visible: Visibility,
    filter: Filter,
  ) => Promise<Found[]>;
}

/** An entity's rows that the caller may see and that match `where`. */
export function entityList<Table extends TableName, Value extends Place, Filter = unknown>(
  entity: Entity<Table, z.ZodRawShape, Value>,
  { where, ...shape }: ListShape<Value> & { where?: (filter: Filter) => Where<Table> },
): BatchRead<Page<Value>, PageRequest & Filter> {
  return paged<Value, Filter>({
    ...shape,
    table: entity.table,
    find: (db, { where: onPage, ...order }, visible, filter) =>
      readVisible(db, entity, visible, { AND: [onPage, where?.(filter) ?? {}] }, order),
  });
}

/**
 * A page for each parent that the caller was shown, without loading any whole relation. One
 * statement asks for as many rows as all the pages could hold. If it comes back full, some parent's
 * page is full too, so that parent drops out and the rest go on from there. Short lists, the usual
 * case, take one statement.
 *
 * A cursor is a row's id, not its sequence, whose gaps would tell a player of secret events.
 */
export function paged<Found extends Place, Filter = unknown>({
  table,
  parent,
  direction,
  find,
}: List<Found, Filter>): BatchRead<Page<Found>, PageRequest & Filter> {
  return async (session, parentIds, request) => {
    const { first, afterKey } = readPageRequest(request);
    const [db, visible] = [session.db.read, await visibleTo(session)];
    const found = new Map<unknown, Found[]>(parentIds.map((id) => [id, []]));
    let place = afterKey === null ? undefined : await placeOf(db, table, afterKey, parentIds);
    let open = [...parentIds];
    while (open.length > 0) {
      const take = open.length * (first + 1);
      const where = { [parent]: { in: open }, ...afterPlace(direction, place) };
      const rows = await find(db, { where, ...pageOrder(direction, take) }, visible, request);
      for (const row of rows) found.get(row[parent])?.push(row);
      open = rows.length < take ? [] : open.filter((id) => (found.get(id)?.length ?? 0) <= first);
      place = rows.at(-1);
    }
    return parentIds.map((id) => pageOf(found.get(id) ?? [], first, (row) => row.id));
  };
}

/** Finds a cursor's row even if it has since left the list. */
async function placeOf(
  db: Queries,
  table: TableName,
  id: string,
  parentIds: readonly string[],
): Promise<Place> {
  const isOwn = parentIds.some((parentId) => campaignOf(parentId) === campaignOf(id));
  const [place] = isOwn
    ? await tableOf(db, table).findMany({ where: { id }, select: { id: true, sequence: true } })
    : [];
  if (!place) throw foreignCursor();
  return place;
}
