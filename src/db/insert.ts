import type { Queries } from "./database.js";
import { Prisma } from "./generated/sqlite/client.js";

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

/**
 * Adds rows in SQL that both databases read alike. Prisma's `createMany` compiles each call afresh,
 * which costs more than the insert. Column names come from `rows`, so never from users' text.
 */
export async function insert<Table extends Prisma.ModelName>(
  tx: Queries,
  table: Table,
  rows: readonly NewRow<Table>[],
): Promise<void> {
  const [first] = rows;
  if (!first) return;
  const columns = Object.keys(first) as (keyof Row<Table> & string)[];
  const target = Prisma.raw(`"${table}" ("${columns.join('", "')}")`);
  const rowsAtOnce = Math.floor(VALUES_AT_ONCE / columns.length);
  for (let start = 0; start < rows.length; start += rowsAtOnce) {
    const tuples = rows
      .slice(start, start + rowsAtOnce)
      .map((row) => columns.map((column) => toParameter(row[column])))
      .map((values) => Prisma.join(values, ", ", "(", ")"));
    await tx.$executeRaw(Prisma.sql`INSERT INTO ${target} VALUES ${Prisma.join(tuples)}`);
  }
}

export function toParameter(value: unknown): unknown {
  const isDocument = typeof value === "object" && value !== null && !(value instanceof Date);
  return isDocument ? JSON.stringify(value) : value;
}
