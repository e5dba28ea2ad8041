import type { Queries } from "./database.js";
import { Prisma } from "./generated/sqlite/client.js";
import { executeAll } from "./pipeline.js";
import type { Sql } from "./sql.js";

/** Few enough that a long insert repeats one prepared statement, and lets other requests run. */
export const VALUES_AT_ONCE = 1_000;

/** Every column must be given, as rows share a statement. */
type Row<Table extends Prisma.ModelName> = Prisma.TypeMap["model"][Table]["payload"]["scalars"];

/** Copper may be given as a number, and a document as any object. */
type Loose<Columns> = {
  [Column in keyof Columns]: bigint extends Columns[Column]
    ? Columns[Column] | number
    : Prisma.JsonValue extends Columns[Column]
      ? object | Columns[Column]
      : Columns[Column];
};

export type NewRow<Table extends Prisma.ModelName> = Loose<Row<Table>>;

export function insert<Table extends Prisma.ModelName>(
  tx: Queries,
  table: Table,
  rows: readonly NewRow<Table>[],
): Promise<void> {
  return executeAll(tx, insertStatements(table, rows));
}

/**
 * Adds rows in SQL that both databases read alike. Prisma's `createMany` compiles each call afresh,
 * which costs more than the insert. Column names come from `rows`, so never from users' text.
 */
export function* insertStatements(
  table: Prisma.ModelName,
  rows: readonly Record<string, unknown>[],
): Generator<Sql> {
  const columns = Object.keys(rows[0] ?? {});
  const rowsAtOnce = Math.floor(VALUES_AT_ONCE / columns.length);
  for (let start = 0; start < rows.length; start += rowsAtOnce) {
    const words = [`INSERT INTO "${table}" ("${columns.join('", "')}") VALUES (`];
    const values = [];
    for (const row of rows.slice(start, start + rowsAtOnce)) {
      for (const column of columns) {
        const count = values.push(toParameter(row[column]));
        words.push(count % columns.length === 0 ? "), (" : ", ");
      }
    }
    yield new Prisma.Sql(words.with(-1, ")"), values);
  }
}

export function toParameter(value: unknown): unknown {
  const isDocument = typeof value === "object" && value !== null && !(value instanceof Date);
  return isDocument ? JSON.stringify(value) : value;
}
