import type { RunStatement } from "./statements.js";

const MANY_ROWS = 1_000;
const INSERTED_TABLE = /^INSERT INTO ("[^"]+"(?:\."[^"]+")?)/;

/**
 * Has a transaction that adds many rows analyse their tables before it reads or commits.
 * PostgreSQL would get to it a minute or so later, and till then plan as if the rows weren't there.
 */
export function keepingStatistics(run: RunStatement): RunStatement {
  const tables = new Set<string>();
  let addedRows = 0;
  let analysedRows = 0;

  function isDueBefore(sql: string): boolean {
    // Waiting for the rows to double keeps the cost small where inserts and reads take turns.
    const step = sql === "COMMIT" ? MANY_ROWS : Math.max(MANY_ROWS, analysedRows);
    return sql !== "ROLLBACK" && addedRows - analysedRows >= step;
  }

  return async (query) => {
    const table = INSERTED_TABLE.exec(query.text)?.[1];
    if (!table && isDueBefore(query.text)) {
      analysedRows = addedRows;
      // A locked table is being analysed already, and two imports that waited could deadlock.
      const analysis = `ANALYZE (SKIP_LOCKED) ${[...tables].join(", ")}`;
      tables.clear();
      // Both go at once, so that no later statement comes between.
      return (await Promise.all([run({ text: analysis, rowMode: "array" }), run(query)]))[1];
    }
    const result = await run(query);
    if (table) {
      tables.add(table);
      addedRows += result.rowCount ?? 0;
    }
    return result;
  };
}
