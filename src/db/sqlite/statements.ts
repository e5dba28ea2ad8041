// Prisma's statements, run by better-sqlite3. Prisma's own adapter prepares each one afresh.
import {
  type ArgType,
  type ColumnType,
  ColumnTypeEnum,
  DriverAdapterError,
  type SqlQuery,
  type SqlResultSet,
} from "@prisma/driver-adapter-utils";
import Sqlite from "better-sqlite3";
import { LRUCache } from "lru-cache";
import type { Statements } from "../driver.js";
import { yieldIfDue } from "./time-slice.js";

/** A statement's memory follows the length of its SQL. */
const MAX_CACHED_CHARACTERS = 500_000;

const DECLARED_TYPES = new Map<string | null, ColumnType>([
  ["BIGINT", ColumnTypeEnum.Int64],
  ["BOOLEAN", ColumnTypeEnum.Boolean],
  ["DATETIME", ColumnTypeEnum.DateTime],
  ["INTEGER", ColumnTypeEnum.Int32],
  ["JSONB", ColumnTypeEnum.Json],
  ["TEXT", ColumnTypeEnum.Text],
]);

type Statement = Sqlite.Statement<[unknown[]], unknown[]>;

export function statementsOn(connection: Sqlite.Database): Statements {
  const prepared = new LRUCache<string, Statement>({
    maxSize: MAX_CACHED_CHARACTERS,
    sizeCalculation: (_, sql) => sql.length,
    memoMethod: (sql) => connection.prepare<[unknown[]], unknown[]>(sql).safeIntegers(),
  });

  function run<Result>(
    { sql, args, argTypes }: SqlQuery,
    use: (statement: Statement, values: unknown[]) => Result,
  ): Promise<Result> {
    const values = args.map((arg, index) => toSqlite(arg, argTypes[index]));
    return yieldIfDue(() => {
      try {
        return use(prepared.memo(sql), values);
      } catch (error) {
        throw toAdapterError(error);
      }
    });
  }

  return {
    queryRaw: (query) => run(query, readRows),
    executeRaw: (query) => run(query, (statement, values) => statement.run(values).changes),
  };
}

function readRows(statement: Statement, values: unknown[]): SqlResultSet {
  if (!statement.reader) {
    statement.run(values);
    return { columnNames: [], columnTypes: [], rows: [] };
  }
  const rows = statement.raw().all(values);
  const columns = statement.columns();
  return {
    columnNames: columns.map(({ name }) => name),
    columnTypes: columns.map(({ type }, index) => DECLARED_TYPES.get(type) ?? typeIn(rows, index)),
    rows: rows.map((row) => row.map(fromSqlite)),
  };
}

/** A computed column has no declared type, so its values decide. */
function typeIn(rows: unknown[][], column: number): ColumnType {
  const value = rows.find((row) => row[column] !== null)?.[column];
  if (typeof value === "string") return ColumnTypeEnum.Text;
  return typeof value === "number" ? ColumnTypeEnum.Double : ColumnTypeEnum.Int64;
}

function toSqlite(value: unknown, type: ArgType | undefined): unknown {
  if (value === null) return null;
  if (typeof value === "boolean") return Number(value);
  // Stored times are compared as text, so all must be written alike.
  if (type?.scalarType === "datetime") {
    return new Date(value as Date | string).toISOString().replace("Z", "+00:00");
  }
  const isInteger = type?.scalarType === "int" || type?.scalarType === "bigint";
  return isInteger && typeof value === "string" ? BigInt(value) : value;
}

/** Prisma takes an integer as a number or, if that would round it, as text. */
function fromSqlite(value: unknown): unknown {
  if (typeof value !== "bigint") return value;
  return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
}

function toAdapterError(error: unknown): unknown {
  if (!(error instanceof Sqlite.SqliteError)) return error;
  const { code: originalCode, message } = error;
  // better-sqlite3 gives a code's name and not its number, and 1 is SQLite's for any error.
  const details = { originalCode, originalMessage: message, extendedCode: 1, message };
  return new DriverAdapterError({ kind: "sqlite", ...details });
}
