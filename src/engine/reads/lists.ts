// Pages of the rows that belong to a parent, in the order of the history.
import type { z } from "zod";
import type { Queries } from "../../db/database.js";
import type { ModelName } from "../../db/tables.js";
import { type Entity, modelOf, type Where } from "../entity.js";
import { campaignOf } from "../ids.js";
import { type Visibility, visibleRows, visibleTo } from "../secrecy/visibility.js";
import type { BatchRead } from "./by-key.js";
import { afterPlace, type Direction, pageOrder, type PageOrder, type Place } from "./order.js";
import { foreignCursor, keyedById, type Page, pageOf, type PageRequest, walkOf } from "./pages.js";
import { nameTest, scan } from "./search.js";

const OPPOSITE = { asc: "desc", desc: "asc" } as const;

interface ListShape<Found, Filter> {
  /** The column that holds the parent's id. */
  parent: keyof Found & string;
  direction: Direction | ((filter: Filter) => Direction);
}

export interface List<Found extends Place, Filter> extends ListShape<Found, Filter> {
  table: ModelName;
  /** The rows that belong in it. It is for this to hide secrets. */
  where: (visible: Visibility, filter: Filter) => object;
  read: (
    db: Queries,
    query: { where: object } & PageOrder,
    filter: Filter,
    visible: Visibility,
  ) => Promise<Found[]>;
  /** For a list whose `read` leaves out more than `where` does. */
  count?: BatchRead<number, Filter>;
}

export interface NameFilter {
  name?: string | null;
}

/** Where an entity keeps its name, if that is not the text of a column `name`. */
interface NameSource {
  column: string;
  read: (stored: never) => string;
}

/** An entity's rows that the caller may see and that match `where`, and `name` if that is given. */
export function entityList<Table extends ModelName, Value extends Place, Filter = unknown>(
  entity: Entity<Table, z.ZodRawShape, Value>,
  {
    where,
    name: { column, read } = { column: "name", read: String },
    ...shape
  }: ListShape<Value, Filter> & { where?: (filter: Filter) => Where<Table>; name?: NameSource },
): BatchRead<Page<Value>, PageRequest & Filter> {
  const list: List<Value, Filter & NameFilter> = {
    ...shape,
    table: entity.table,
    where: (visible, filter) => ({ AND: [visibleRows(entity, visible), where?.(filter) ?? {}] }),
    read: (db, query) => entity.read(db, query),
  };
  const all = paged(list);
  const named = searched(list, async function* (db, candidates, direction, { name }) {
    const isNamed = nameTest(name ?? "");
    const columns = [column];
    for await (const rows of scan<Record<string, never>>(
      db,
      list.table,
      columns,
      candidates,
      direction,
    )) {
      yield rows.filter((row) => isNamed(read(row[column] as never))).map(({ id }) => id);
    }
  });
  return (session, parentIds, request: PageRequest & Filter & NameFilter) =>
    (request.name?.trim() ? named : all)(session, parentIds, request);
}

/** The ids of the `candidates` that fit the filter, in order, a part at a time. */
type Matches<Filter> = (
  db: Queries,
  candidates: object,
  direction: Direction,
  filter: Filter,
  visible: Visibility,
) => AsyncIterable<string[]>;

/** `paged`, for a filter that the database can't apply alone. */
export function searched<Found extends Place, Filter>(
  list: List<Found, Filter>,
  matches: Matches<Filter>,
): BatchRead<Page<Found>, PageRequest & Filter> {
  return paged<Found, Filter>({
    ...list,
    async read(db, { where, orderBy, take = Infinity }, filter, visible) {
      const ids = [];
      for await (const found of matches(db, where, orderBy[0].sequence, filter, visible)) {
        ids.push(...found);
        if (ids.length >= take) break;
      }
      return list.read(db, { where: { id: { in: ids.slice(0, take) } }, orderBy }, filter, visible);
    },
    async count(session, parentIds, filter) {
      const visible = await visibleTo(session);
      const candidates = list.where(visible, filter);
      const counts = [];
      for (const id of parentIds) {
        const where = { [list.parent]: id, AND: candidates };
        let count = 0;
        for await (const found of matches(session.db.read, where, "asc", filter, visible))
          count += found.length;
        counts.push(count);
      }
      return counts;
    },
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
export function paged<Found extends Place, Filter = unknown>(
  list: List<Found, Filter>,
): BatchRead<Page<Found>, PageRequest & Filter> {
  const { table, parent } = list;
  const count = list.count ?? countOf(list);
  return async (session, parentIds, request) => {
    const walk = walkOf(request);
    const forward = typeof list.direction === "string" ? list.direction : list.direction(request);
    const direction = walk.isBackward ? OPPOSITE[forward] : forward;
    const db = session.db.read;
    const until = await placeOf(db, table, walk.untilKey, parentIds);
    const visible = await visibleTo(session);
    const within = [list.where(visible, request), afterPlace(OPPOSITE[direction], until)];
    const found = new Map<unknown, Found[]>(parentIds.map((id) => [id, []]));
    let place = await placeOf(db, table, walk.fromKey, parentIds);
    let open = [...parentIds];
    while (open.length > 0) {
      const take = open.length * (walk.size + 1);
      const where = { [parent]: { in: open }, AND: [...within, afterPlace(direction, place)] };
      const rows = await list.read(db, { where, ...pageOrder(direction, take) }, request, visible);
      for (const row of rows) found.get(row[parent])?.push(row);
      open =
        rows.length < take ? [] : open.filter((id) => (found.get(id)?.length ?? 0) <= walk.size);
      place = rows.at(-1);
    }
    return parentIds.map((id) =>
      pageOf(keyedById(found.get(id) ?? []), walk, (loader) => loader.load(count, id, request)),
    );
  };
}

function countOf<Found extends Place, Filter>({
  table,
  parent,
  where,
}: List<Found, Filter>): BatchRead<number, Filter> {
  return async (session, parentIds, filter) => {
    const groups = await modelOf(session.db.read, table).groupBy({
      by: [parent],
      where: { [parent]: { in: parentIds }, AND: where(await visibleTo(session), filter) },
      _count: true,
    });
    const counts = new Map<unknown, number>(groups.map((group) => [group[parent], group._count]));
    return parentIds.map((id) => counts.get(id) ?? 0);
  };
}

/** Finds a cursor's row even if it has since left the list. */
export async function placeOf(
  db: Queries,
  table: ModelName,
  id: string | null,
  parentIds: readonly string[],
): Promise<Place | undefined> {
  if (id === null) return undefined;
  const isOwn = parentIds.some((parentId) => campaignOf(parentId) === campaignOf(id));
  const [place] = isOwn
    ? await modelOf(db, table).findMany({ where: { id }, select: { id: true, sequence: true } })
    : [];
  if (!place) throw foreignCursor();
  return place;
}

export interface ArchivedFilter {
  archived: boolean;
}
