import { Prisma } from "./generated/sqlite/client.js";
import { toParameter, VALUES_AT_ONCE } from "./insert.js";

/**
 * Gives each row values of its own, in SQL that both databases read alike. Rows are found by their
 * `key`, and all have the same columns, whose names never come from users' text.
 */
export function* updateStatements(
  table: Prisma.ModelName,
  key: string,
  rows: readonly Record<string, unknown>[],
): Generator<Prisma.Sql> {
  const quoted = (name: string): Prisma.Sql => Prisma.raw(`"${name}"`);
  const columns = Object.keys(rows[0] ?? {}).filter((column) => column !== key);
  const rowsAtOnce = Math.floor(VALUES_AT_ONCE / (2 * columns.length + 1));
  for (let start = 0; start < rows.length; start += rowsAtOnce) {
    const chunk = rows.slice(start, start + rowsAtOnce);
    const assignments = columns.map((column) => {
      const cases = chunk.map(
        (row) => Prisma.sql`WHEN ${row[key]} THEN ${toParameter(row[column])}`,
      );
      // The ELSE is never reached, but tells PostgreSQL the values' type.
      return Prisma.sql`${quoted(column)} = CASE ${quoted(key)} ${Prisma.join(cases, " ")} ELSE ${quoted(column)} END`;
    });
    const keys = Prisma.join(chunk.map((row) => row[key]));
    yield Prisma.sql`UPDATE ${quoted(table)} SET ${Prisma.join(assignments)} WHERE ${quoted(key)} IN (${keys})`;
  }
}
