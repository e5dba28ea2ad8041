// Whole rows by their keys, in SQL that both databases read alike. Every write starts with these,
// and Prisma's own query costs more than the database's answer.
import type { Database, Queries } from "./database.js";
import { PREMISE } from "./driver.js";
import { join, raw, sql } from "./sql.js";
import { columnsOf, keyColumnOf, type ModelName, sqlNameOf } from "./tables.js";

export function selectByKeys<Row>(
  tx: Queries,
  table: ModelName,
  keys: readonly string[],
  { by = keyColumnOf(table), ending = "" }: { by?: string; ending?: string } = {},
): Promise<Row[]> {
  const columns = [...columnsOf(table)].join('", "');
  const rows = raw(`"${columns}" FROM "${sqlNameOf(table)}" WHERE "${by}"`);
  return tx.$queryRaw(sql`SELECT ${rows} IN (${join(keys)}) ${raw(ending)}`);
}

/**
 * Locks campaigns and reads them. Of several, it leaves out those that another transaction holds,
 * so that none waits for another's lock. On SQLite the transaction holds them all already, and
 * each command raises its campaign's count of events, so the rows tell whether it has been overtaken.
 */
export async function lockCampaigns<Row>(
  { provider }: Database,
  tx: Queries,
  ids: readonly string[],
): Promise<Row[]> {
  if (ids.length === 0) return [];
  const ifHeld = ids.length > 1 ? "SKIP LOCKED" : "";
  const lock = `FOR NO KEY UPDATE ${ifHeld}`;
  return selectByKeys(tx, "campaign", ids, { ending: provider === "postgres" ? lock : PREMISE });
}
