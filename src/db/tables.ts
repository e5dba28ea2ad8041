// What code that serves every table needs to know of them.
import { Prisma } from "./generated/sqlite/client.js";

/** A table, as Prisma's client names it. */
export type ModelName = Uncapitalize<Prisma.ModelName>;

const COLUMNS = new Map<string, ReadonlySet<string>>(
  Object.values(Prisma.ModelName).map((name) => [
    name.charAt(0).toLowerCase() + name.slice(1),
    new Set(Object.keys(Prisma[`${name}ScalarFieldEnum`])),
  ]),
);

export function isTable(name: string): name is ModelName {
  return COLUMNS.has(name);
}

export function sqlNameOf<Table extends ModelName>(table: Table): Capitalize<Table> {
  return (table.charAt(0).toUpperCase() + table.slice(1)) as Capitalize<Table>;
}

/** The column by which one row is found. */
export function keyColumnOf(table: ModelName): string {
  return table === "purse" ? "ownerId" : "id";
}

export function columnsOf(table: ModelName): ReadonlySet<string> {
  return COLUMNS.get(table) ?? new Set();
}

/** Whether the arguments of a Prisma query name only the table's own columns, and no relation. */
export function readsOneTable(table: ModelName, query: Record<string, unknown> = {}): boolean {
  const namesOnlyColumns = (part: unknown): boolean =>
    [part ?? {}]
      .flat()
      .flatMap((each) => Object.entries(each))
      .every(([field, value]) =>
        /^(AND|OR|NOT)$/.test(field) ? namesOnlyColumns(value) : columnsOf(table).has(field),
      );
  return [query.where, query.select, query.include, query.orderBy].every(namesOnlyColumns);
}
