// Sends many writes in few statements.
import type { Queries } from "../../db/database.js";
import { insert } from "../../db/insert.js";
import { keyColumnOf, type ModelName, sqlNameOf } from "../../db/tables.js";
import { update } from "../../db/update.js";
import { grouped } from "../collections.js";

export type Columns = Record<string, unknown>;

export interface PendingWrite {
  table: ModelName;
  /** The key of the row to change. Left out for a new row. */
  key?: string;
  columns: Columns;
}

/** Their rows refer to all others, and no other refers to them. So they can go last, table by table. */
const HISTORY: ModelName[] = ["event", "ledgerEntry", "effect", "downtimeLog"];

/** New rows go first, in an order that foreign keys allow. Then each changed row is written once. */
export async function sendWrites(tx: Queries, writes: readonly PendingWrite[]): Promise<void> {
  const inserts = writes
    .filter(({ key }) => key === undefined)
    .sort((a, b) => HISTORY.indexOf(a.table) - HISTORY.indexOf(b.table));
  for (const run of runsOfOneShape(inserts)) {
    await insert(tx, sqlNameOf(run.table), run.rows as never[]);
  }

  const updates = new Map<string, PendingWrite>();
  for (const { table, key, columns } of writes) {
    if (key === undefined) continue;
    const earlier = updates.get(`${table} ${key}`)?.columns ?? { [keyColumnOf(table)]: key };
    updates.set(`${table} ${key}`, { table, columns: { ...earlier, ...columns } });
  }
  for (const run of runsOfOneShape([...grouped(updates.values(), shapeOf).values()].flat())) {
    await update(tx, sqlNameOf(run.table), keyColumnOf(run.table), run.rows);
  }
}

/** Writes of one shape can share a statement. */
function shapeOf({ table, columns }: PendingWrite): string {
  return `${table} ${Object.keys(columns).join()}`;
}

function runsOfOneShape(writes: readonly PendingWrite[]): { table: ModelName; rows: Columns[] }[] {
  const runs: { table: ModelName; shape: string; rows: Columns[] }[] = [];
  for (const write of writes) {
    const [shape, last] = [shapeOf(write), runs.at(-1)];
    if (last?.shape === shape) last.rows.push(write.columns);
    else runs.push({ table: write.table, shape, rows: [write.columns] });
  }
  return runs;
}
