// Writes that wait in memory: which reads must not go ahead of them, and how to send many in few statements.
import { insertStatements } from "../../db/insert.js";
import type { Sql } from "../../db/sql.js";
import {
  columnsOf,
  keyColumnOf,
  type ModelName,
  readsOneTable,
  sqlNameOf,
} from "../../db/tables.js";
import { updateStatements } from "../../db/update.js";
import { chunksOf, grouped } from "../collections.js";

export type Columns = Record<string, unknown>;

export interface PendingWrite {
  table: ModelName;
  /** The key of the row to change. Left out for a new row. */
  key?: string;
  columns: Columns;
  /** The row to change, if it has been read. */
  before?: Columns;
}

/** Whether a Prisma query's answer could depend on any of the writes. In doubt, it could. */
export function mayNotice(
  writes: readonly PendingWrite[],
  table: ModelName,
  operation: string,
  query: Columns = {},
): boolean {
  if (writes.length === 0) return false;
  if (!readsOneTable(table, query)) return true;
  const conditions = Object.entries(query.where ?? {});
  const texts = conditions.filter(([, value]) => typeof value === "string");
  // An import checks thousands of writes against each query, so no row is copied.
  const isPassedOver = (columns: Columns, before?: Columns): boolean =>
    texts.some(([column, text]) => {
      const value = column in columns ? columns[column] : before?.[column];
      return typeof value === "string" && value !== text;
    });
  const isCountedAlike = ({ key, columns }: PendingWrite): boolean =>
    operation === "count" &&
    key !== undefined &&
    conditions.every(([column]) => columnsOf(table).has(column) && !(column in columns));
  return writes.some((write) => {
    if (write.table !== table || isCountedAlike(write)) return false;
    const { key, before = {}, columns } = write;
    return !(isPassedOver(columns, before) && (key === undefined || isPassedOver(before)));
  });
}

export function writesAnyOf(
  writes: readonly PendingWrite[],
  table: ModelName,
  keys: readonly string[],
): boolean {
  const wanted = new Set<unknown>(keys);
  return writes.some(
    (write) => write.table === table && wanted.has(write.key ?? write.columns[keyColumnOf(table)]),
  );
}

/** Their rows refer to all others, and no other refers to them. So they can go last, table by table. */
const HISTORY: ModelName[] = ["event", "ledgerEntry", "effect", "downtimeLog"];

/** New rows go first, in an order that foreign keys allow. Then each changed row is written once. */
export function* statementsFor(writes: readonly PendingWrite[]): Generator<Sql> {
  const inserts = writes
    .filter(({ key }) => key === undefined)
    .sort((a, b) => HISTORY.indexOf(a.table) - HISTORY.indexOf(b.table));
  for (const run of runsOfOneShape(inserts)) {
    yield* insertStatements(sqlNameOf(run.table), run.rows);
  }

  const updates = new Map<string, PendingWrite>();
  for (const { table, key, columns } of writes) {
    if (key === undefined) continue;
    const earlier = updates.get(`${table} ${key}`)?.columns ?? { [keyColumnOf(table)]: key };
    updates.set(`${table} ${key}`, { table, columns: { ...earlier, ...columns } });
  }
  for (const run of runsOfOneShape([...grouped(updates.values(), shapeOf).values()].flat())) {
    yield* updateStatements(sqlNameOf(run.table), keyColumnOf(run.table), run.rows);
  }
}

/** Writes of one shape can share a statement. */
function shapeOf({ table, columns }: PendingWrite): string {
  return `${table} ${Object.keys(columns).join()}`;
}

/** They are found a chunk at a time, so that a sender can pause between. */
function* runsOfOneShape(
  writes: readonly PendingWrite[],
): Generator<{ table: ModelName; rows: Columns[] }> {
  for (const chunk of chunksOf(writes)) {
    const runs: { table: ModelName; shape: string; rows: Columns[] }[] = [];
    for (const write of chunk) {
      const [shape, last] = [shapeOf(write), runs.at(-1)];
      if (last?.shape === shape) last.rows.push(write.columns);
      else runs.push({ table: write.table, shape, rows: [write.columns] });
    }
    yield* runs;
  }
}
