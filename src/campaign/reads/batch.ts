// Every read takes many keys, so that a loader can answer a whole level of a query with one statement.
import type { Queries } from "../../db/database.js";
import { type Visibility, visibleTo } from "../access/visibility.js";
import { isId } from "../ids.js";
import type { Session } from "../session.js";

/** Answers each key, in order. */
export type BatchRead<Value, Args = undefined> = (
  session: Session,
  keys: readonly string[],
  args: Args,
) => Promise<Value[]>;

export type Query<Row> = (
  db: Queries,
  ids: { in: string[] },
  visible: Visibility,
) => Promise<Row[]>;

/** One row for each id: null where it is missing, malformed or secret. */
export function byId<Row extends { id: string }>(query: Query<Row>): BatchRead<Row | null> {
  return byKey(query, (row) => row.id);
}

export function byKey<Row>(query: Query<Row>, keyOf: (row: Row) => string): BatchRead<Row | null> {
  const read = allByKey(query, keyOf);
  return async (session, keys) =>
    (await read(session, keys, undefined)).map(([row]) => row ?? null);
}

/** All the rows for each key. Only for relations with a small, fixed limit: the others are paged. */
export function allByKey<Row>(query: Query<Row>, keyOf: (row: Row) => string): BatchRead<Row[]> {
  return async ({ db, caller }, keys) => {
    const rows = await query(db.read, { in: keys.filter(isId) }, visibleTo(caller));
    const groups = new Map<string, Row[]>(keys.map((key) => [key, []]));
    for (const row of rows) groups.get(keyOf(row))?.push(row);
    return keys.map((key) => groups.get(key) ?? []);
  };
}
