import type { Queries } from "../../db/database.js";
import { foreignCursor, type Page, pageOf, type PageRequest, readPageRequest } from "./pages.js";
import { type Visibility, visibleTo } from "../access/visibility.js";
import { campaignOf } from "../ids.js";
import type { BatchRead } from "./batch.js";

/** A row's place in its list. One event may make several rows, so the id breaks ties. */
export interface Place {
  sequence: number;
  id: string;
}

type Direction = "asc" | "desc";
type Beyond<Value> = { gt: Value } | { lt: Value };

/** The part of a query that picks one stretch of a list. */
export interface Stretch {
  /** To go in the query's AND. */
  onward: {
    sequence?: { gte: number } | { lte: number };
    OR?: [{ sequence: Beyond<number> }, { id: Beyond<string> }];
  };
  order: { orderBy: [{ sequence: Direction }, { id: Direction }]; take: number };
}

export interface Listing<Row extends Place, Filter> {
  direction: Direction;
  parentOf: (row: Row) => string;
  /** Finds a cursor's row even if it has since left the list. */
  locate: (
    db: Queries,
    query: { where: { id: string }; select: { id: true; sequence: true } },
  ) => Promise<Place | null>;
  find: (
    db: Queries,
    parents: { in: string[] },
    stretch: Stretch,
    visible: Visibility,
    filter: Filter,
  ) => Promise<Row[]>;
}

/**
 * A page for each parent, without loading any whole relation. One statement asks for as many rows
 * as all the pages could hold. If it comes back full, some parent's page is full too, so that
 * parent drops out and the rest go on from there. Short lists, the usual case, take one statement.
 *
 * A cursor is a row's id, not its sequence, whose gaps would tell a player of secret events.
 */
export function paged<Row extends Place, Filter = unknown>(
  listing: Listing<Row, Filter>,
): BatchRead<Page<Row>, PageRequest & Filter> {
  return async ({ db, caller }, parentIds, request) => {
    const { first, afterKey } = readPageRequest(request);
    const visible = visibleTo(caller);
    const found = new Map<string, Row[]>(parentIds.map((id) => [id, []]));
    let place =
      afterKey === null ? undefined : await placeOf(db.read, listing, afterKey, parentIds);
    let open = [...parentIds];
    while (open.length > 0) {
      const take = open.length * (first + 1);
      const rows = await listing.find(
        db.read,
        { in: open },
        stretch(listing.direction, place, take),
        visible,
        request,
      );
      for (const row of rows) found.get(listing.parentOf(row))?.push(row);
      open = rows.length < take ? [] : open.filter((id) => (found.get(id)?.length ?? 0) <= first);
      place = rows.at(-1);
    }
    return parentIds.map((id) => pageOf(found.get(id) ?? [], first, (row) => row.id));
  };
}

async function placeOf(
  db: Queries,
  { locate }: Pick<Listing<Place, unknown>, "locate">,
  id: string,
  parentIds: readonly string[],
): Promise<Place> {
  const isOwn = parentIds.some((parentId) => campaignOf(parentId) === campaignOf(id));
  const place = isOwn
    ? await locate(db, { where: { id }, select: { id: true, sequence: true } })
    : null;
  if (!place) throw foreignCursor();
  return place;
}

export function stretch(direction: Direction, after: Place | undefined, take: number): Stretch {
  const order: Stretch["order"] = { orderBy: [{ sequence: direction }, { id: direction }], take };
  if (!after) return { onward: {}, order };
  const { sequence, id } = after;
  const onward: Stretch["onward"] =
    direction === "asc"
      ? { sequence: { gte: sequence }, OR: [{ sequence: { gt: sequence } }, { id: { gt: id } }] }
      : { sequence: { lte: sequence }, OR: [{ sequence: { lt: sequence } }, { id: { lt: id } }] };
  return { onward, order };
}
