// Prisma's statements and their answers, in SQLite's terms. Prisma has no adapter for this driver.
import {
  type ArgType,
  type ColumnType,
  ColumnTypeEnum,
  DriverAdapterError,
  type SqlQuery,
  type SqlResultSet,
} from "@prisma/driver-adapter-utils";
import { Mutex } from "async-mutex";
import type { Statements } from "../driver.js";
import { hasCode } from "../errors.js";
import { yieldIfDue } from "../time-slice.js";
import { sqliteCodeOf } from "./codes.js";
import type { Connection } from "./connection.js";
import { type Outcome, runnerOn, type Statement } from "./runner.js";

const DECLARED_TYPES = new Map<string | null, ColumnType>([
  ["BIGINT", ColumnTypeEnum.Int64],
  ["BOOLEAN", ColumnTypeEnum.Boolean],
  ["DATETIME", ColumnTypeEnum.DateTime],
  ["INTEGER", ColumnTypeEnum.Int32],
  ["JSONB", ColumnTypeEnum.Json],
  ["TEXT", ColumnTypeEnum.Text],
]);

/** Runs a statement on some connection. */
export type Run = (statement: Statement) => Promise<Outcome>;

export function statementsBy(run: Run): Statements {
  const send = ({ sql, args, argTypes }: SqlQuery, givesRows: boolean): Promise<Outcome> => {
    const values = args.map((arg, index) => toSqlite(arg, argTypes[index]));
    return run({ sql, values, givesRows }).catch(rethrow);
  };
  return {
    queryRaw: async (query) => toResultSet(await send(query, true)),
    executeRaw: async (query) => (await send(query, false)).changes,
  };
}

export function inThisThread(connection: Connection): Run {
  const run = runnerOn(connection);
  return (statement) => yieldIfDue(() => run(statement));
}

/** For a transaction's connection, where no statement may overtake one that has paused. */
export function inOrder(run: Run): Run {
  const turns = new Mutex();
  return (statement) => turns.runExclusive(() => run(statement));
}

function toResultSet({ columns, rows }: Outcome): SqlResultSet {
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

function rethrow(error: unknown): never {
  if (!(error instanceof Error) || !hasCode(error, /^SQLITE_/)) throw error;
  const [originalCode, { message }] = [sqliteCodeOf(error), error];
  // 1 is SQLite's code for any error.
  const details = { originalCode, originalMessage: message, extendedCode: 1, message };
  throw new DriverAdapterError({ kind: "sqlite", ...details });
}
