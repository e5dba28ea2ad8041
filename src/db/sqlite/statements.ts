// Prisma's statements, each prepared once. Prisma has no adapter for this driver.
import {
  type ArgType,
  type ColumnType,
  ColumnTypeEnum,
  DriverAdapterError,
  type SqlQuery,
  type SqlResultSet,
} from "@prisma/driver-adapter-utils";
import type { StatementColumnMetadata, StatementSyncInstance } from "@photostructure/sqlite";
import { LRUCache } from "lru-cache";
import type { Statements } from "../driver.js";
import { hasCode } from "../errors.js";
import { yieldIfDue } from "../time-slice.js";
import { sqliteCodeOf } from "./codes.js";
import type { Connection } from "./connection.js";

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

interface Prepared {
  statement: StatementSyncInstance;
  /** Kept, as asking for them takes longer than a short query does. */
  columns: StatementColumnMetadata[];
  /** After any other statement, SQLite gives the count of the last that did. */
  changesRows: boolean;
}

export function statementsOn(connection: Connection): Statements {
  const prepared = new LRUCache<string, Prepared>({
    maxSize: MAX_CACHED_CHARACTERS,
    sizeCalculation: (_, sql) => sql.length,
    memoMethod: (sql) => {
      const statement = connection.prepare(sql, { readBigInts: true, returnArrays: true });
      const changesRows = /^\s*(INSERT|UPDATE|DELETE|WITH)\b/.test(sql);
      return { statement, columns: statement.columns(), changesRows };
    },
  });

  function run<Result>(
    { sql, args, argTypes }: SqlQuery,
    use: (prepared: Prepared, values: unknown[]) => Result,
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
    executeRaw: (query) => run(query, countChanges),
  };
}

function countChanges({ statement, changesRows }: Prepared, values: unknown[]): number {
  // With `readBigInts` it is a bigint, whatever its type says.
  const changes: unknown = statement.run(...values).changes;
  return changesRows ? Number(changes) : 0;
}

function readRows({ statement, columns }: Prepared, values: unknown[]): SqlResultSet {
  const rows = statement.all(...values) as unknown[][];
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
  if (!(error instanceof Error) || !hasCode(error, /^SQLITE_/)) return error;
  const [originalCode, { message }] = [sqliteCodeOf(error), error];
  // 1 is SQLite's code for any error.
  const details = { originalCode, originalMessage: message, extendedCode: 1, message };
  return new DriverAdapterError({ kind: "sqlite", ...details });
}
