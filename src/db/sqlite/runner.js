// Runs statements, each prepared once. It is JavaScript so that a worker can load it from src as well as from dist.
import { LRUCache } from "lru-cache";

/** A statement's memory follows the length of its SQL. */
const MAX_CACHED_CHARACTERS = 500_000;

/**
 * @typedef {{ sql: string, values: unknown[], givesRows: boolean }} Statement
 * @typedef {import("@photostructure/sqlite").StatementColumnMetadata} Column
 * @typedef {{ columns: Column[], rows: unknown[][], changes: number }} Outcome
 * @typedef {{ prepared: import("@photostructure/sqlite").StatementSyncInstance, columns: Column[] }} Kept
 */

/**
 * @param {import("./connection.js").Connection} connection
 * @returns {(statement: Statement) => Outcome}
 */
export function runnerOn(connection) {
  /** @type {LRUCache<string, Kept>} */
  const kept = new LRUCache({
    maxSize: MAX_CACHED_CHARACTERS,
    sizeCalculation: (_, sql) => sql.length,
    memoMethod: (sql) => {
      const prepared = connection.prepare(sql, { readBigInts: true, returnArrays: true });
      // Asking for the columns takes longer than a short query does.
      return { prepared, columns: prepared.columns() };
    },
  });

  return ({ sql, values, givesRows }) => {
    const changesRows = /^\s*(INSERT|UPDATE|DELETE)\b/.test(sql);
    // A failure may have rolled back, and the writes that were sent after it must not commit one by one.
    if (changesRows && !connection.isTransaction)
      throw new Error("A write needs an open transaction.");
    const { prepared, columns } = kept.memo(sql);
    if (givesRows) {
      /** @type {unknown} */
      const rows = prepared.all(...values);
      return { columns, rows: /** @type {unknown[][]} */ (rows), changes: 0 };
    }
    /** @type {unknown} With `readBigInts` it is a bigint, whatever its type says. */
    const changes = prepared.run(...values).changes;
    // After any other statement, it is the count of the last that changed rows.
    return { columns: [], rows: [], changes: changesRows ? Number(changes) : 0 };
  };
}
