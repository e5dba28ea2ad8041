import type { Queries } from "./database.js";
import type { Prisma } from "./models.js";

/** The fewest that Prisma allows a statement on either database. */
const MAX_PARAMETERS = 999;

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
  const opening = `INSERT INTO "${table}" ("${columns.join('", "')}") VALUES (`;
  const rowsAtOnce = Math.floor(MAX_PARAMETERS / columns.length);
  for (let start = 0; start < rows.length; start += rowsAtOnce) {
    const values = rows
      .slice(start, start + rowsAtOnce)
      .flatMap((row) => columns.map((column) => toParameter(row[column])));
    const before = (index: number): string => (index % columns.length === 0 ? "), (" : ", ");
    const parts = [...values.map((_, index) => (index === 0 ? opening : before(index))), ")"];
    await tx.$executeRaw(Object.assign(parts, { raw: parts }), ...values);
  }
}

function toParameter(value: unknown): unknown {
  const isDocument = typeof value === "object" && value !== null && !(value instanceof Date);
  return isDocument ? JSON.stringify(value) : value;
}
