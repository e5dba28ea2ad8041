// Every read takes many keys, so that a loader can answer a whole level of a query with one statement.
import type { z } from "zod";
import type { Queries } from "../../db/database.js";
import type { ModelName } from "../../db/tables.js";
import { known } from "../access/identify.js";
import { mayLookUp } from "../access/policy.js";
import { grouped } from "../collections.js";
import type { Entity, Ids } from "../entity.js";
import { type Visibility, visibleRows, visibleTo } from "../secrecy/visibility.js";
import type { Session } from "../session.js";
import { pageOrder, type PageOrder } from "./order.js";

/** Answers each key, in order. */
export interface BatchRead<Value, Args = undefined> {
  (session: Session, keys: readonly string[], args: Args): Promise<Value[]>;
  /** For a read that may give many rows for each key. */
  maxBatchSize?: number;
}

/** Batches the reads of one request. */
export interface Loader {
  load<Value, Args>(read: BatchRead<Value, Args>, key: string, args: Args): Promise<Value>;
}

/** `ids` holds only those of campaigns that the caller's token opens. */
export type Query<Found> = (db: Queries, ids: Ids, visible: Visibility) => Promise<Found[]>;

/** An entity's row for each id: null where it is missing, malformed or secret. */
export function entityById<Table extends ModelName, Value extends { id: string }>(
  entity: Entity<Table, z.ZodRawShape, Value>,
): BatchRead<Value | null> {
  return byId((db, id, visible) => readVisible(db, entity, visible, { id }));
}

/** All that a campaign has in use of an entity with a `limit`, oldest first. */
export function allInUse<Table extends ModelName, Value extends { campaignId: string }>(
  entity: Entity<Table, z.ZodRawShape, Value>,
): BatchRead<Value[]> {
  return allByKey(
    (db, campaignId, visible) =>
      readVisible(db, entity, visible, { campaignId, archived: false }, pageOrder("asc")),
    (row) => row.campaignId,
  );
}

export function readVisible<Table extends ModelName, Value>(
  db: Queries,
  entity: Entity<Table, z.ZodRawShape, Value>,
  visible: Visibility,
  where: object,
  order?: PageOrder,
): Promise<Value[]> {
  return entity.read(db, {
    where: { AND: [where, visibleRows(entity, visible)] },
    ...order,
  });
}

export function byId<Found extends { id: string }>(query: Query<Found>): BatchRead<Found | null> {
  return byKey(query, (row) => row.id);
}

export function byKey<Found>(
  query: Query<Found>,
  keyOf: (row: Found) => string,
): BatchRead<Found | null> {
  const read = allByKey(query, keyOf);
  return async (session, keys) =>
    (await read(session, keys, undefined)).map(([row]) => row ?? null);
}

/** All the rows for each key. Only for relations with a small, fixed limit: the others are paged. */
export function allByKey<Found>(
  query: Query<Found>,
  keyOf: (row: Found) => string,
): BatchRead<Found[]> {
  return async (session, keys) => {
    const caller = known(session.caller);
    const ids = { in: keys.filter((key) => mayLookUp(caller, key)) };
    const groups = grouped(await query(session.db.read, ids, await visibleTo(session)), keyOf);
    return keys.map((key) => groups.get(key) ?? []);
  };
}
