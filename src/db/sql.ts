// For the few statements that Prisma can't write. Values are always parameters; `raw` is for our own words.
import { Prisma } from "./generated/sqlite/client.js";

export type Sql = Prisma.Sql;
export const { sql, join, raw } = Prisma;

export function allOf(conditions: readonly Sql[]): Sql {
  return join(conditions, " AND ");
}
