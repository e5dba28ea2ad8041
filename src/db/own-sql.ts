// Our own SQL goes straight to the driver. By way of Prisma's client, a short statement takes several
// times as long as the database needs for it. The rows come back as Prisma would give them.
import {
  type ArgType,
  type ColumnType,
  ColumnTypeEnum,
  type SqlQuery,
  type SqlResultSet,
} from "@prisma/driver-adapter-utils";
import type { Driver, Queries, Statements } from "./driver.js";
import { type Sql, sql } from "./sql.js";

type Query = [Sql] | [TemplateStringsArray, ...unknown[]];

const A_TIME: ArgType = { scalarType: "datetime", arity: "scalar" };
const ANY_OTHER: ArgType = { scalarType: "unknown", arity: "scalar" };

/** A value of any other type comes as it is. */
const READERS = new Map<ColumnType | undefined, (value: string | number) => unknown>([
  [ColumnTypeEnum.Boolean, Boolean],
  [ColumnTypeEnum.Int64, BigInt],
  [ColumnTypeEnum.Json, (text): unknown => JSON.parse(String(text))],
  // SQLite's own default time is in UTC, and doesn't say so.
  [ColumnTypeEnum.DateTime, (text) => new Date(String(text).replace(/ ([\d:]+)$/, "T$1Z"))],
]);

/** `prisma`, with `$queryRaw` and `$executeRaw` run by `statements`, which must be the same connection. */
export function withOwnSql(
  prisma: Queries,
  statements: Statements,
  provider: Driver["provider"],
): Queries {
  function toDriver([first, ...values]: Query): SqlQuery {
    const query = "raw" in first ? sql(first, ...values) : first;
    return {
      sql: provider === "postgres" ? query.text : query.sql,
      args: query.values,
      argTypes: query.values.map((value) => (value instanceof Date ? A_TIME : ANY_OTHER)),
    };
  }
  const own: Record<string | symbol, unknown> = {
    $queryRaw: async (...query: Query) => toRows(await statements.queryRaw(toDriver(query))),
    $executeRaw: (...query: Query) => statements.executeRaw(toDriver(query)),
  };
  return new Proxy(own, {
    get: (_, name) => own[name] ?? prisma[name as keyof Queries],
  }) as Queries;
}

function toRows({ columnNames, columnTypes, rows }: SqlResultSet): object[] {
  const columns = columnNames.map((name, index) => ({
    name,
    read: READERS.get(columnTypes[index]),
  }));
  return rows.map((values) => {
    const row: Record<string, unknown> = {};
    columns.forEach(({ name, read }, index) => {
      const value = values[index] as string | number | null;
      row[name] = read && value !== null ? read(value) : value;
    });
    return row;
  });
}
