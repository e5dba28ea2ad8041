// Whole rows by their keys, in SQL that both databases read alike. Every write starts with these,
// and Prisma's own query costs more than the database's answer.
import type { Database, Queries } from "./database.js";
import { join, raw, type Sql, sql } from "./sql.js";
import { columnsOf, keyColumnOf, type ModelName, sqlNameOf } from "./tables.js";

export function selectByKeys<Row>(
  tx: Queries,
  table: ModelName,
  keys: readonly string[],
  { by = keyColumnOf(table), lock = raw("") }: { by?: string; lock?: Sql } = {},
): Promise<Row[]> {
  const columns = [...columnsOf(table)].join('", "');
  const rows = raw(`"${columns}" FROM "${sqlNameOf(table)}" WHERE "${by}"`);
  return tx.$queryRaw(sql`SELECT ${rows} IN (${join(keys)}) ${lock}`);
}

/**
 * Locks campaigns and reads them. Of several, it leaves out those that another transaction holds,
 * so that none waits for another's lock. On SQLite the transaction holds them all already.
 */
export async function lockCampaigns<Row>(
  { provider }: Database,
  tx: Queries,
  ids: readonly string[],
): Promise<Row[]> {
  if (ids.length === 0) return [];
  const ifHeld = ids.length > 1 ? "SKIP LOCKED" : "";
  const lock = raw(provider === "postgres" ? `FOR NO KEY UPDATE ${ifHeld}` : "");
  return selectByKeys(tx, "campaign", ids, { lock });
}
