// Prisma's statements, run by pg. Prisma's own adapter can't set up or interrupt a transaction.
import {
  type ColumnType,
  ColumnTypeEnum,
  DriverAdapterError,
  type SqlQuery,
} from "@prisma/driver-adapter-utils";
import pg from "pg";
import type { Statements } from "../driver.js";
import { rethrowWithCode } from "./connect.js";

const { builtins } = pg.types;

type TypeId = (typeof builtins)[keyof typeof builtins];
type Parse = (text: string) => unknown;

const asText: Parse = (text) => text;

/** Any other type, such as an enum, is text. Times are in ISO style and UTC: see settings.ts. */
const COLUMN_TYPES = new Map<number, [ColumnType, Parse]>([
  [builtins.BOOL, [ColumnTypeEnum.Boolean, (text) => text === "t"]],
  [builtins.INT2, [ColumnTypeEnum.Int32, Number]],
  [builtins.INT4, [ColumnTypeEnum.Int32, Number]],
  [builtins.INT8, [ColumnTypeEnum.Int64, asText]],
  [builtins.FLOAT8, [ColumnTypeEnum.Double, Number]],
  [builtins.NUMERIC, [ColumnTypeEnum.Numeric, asText]],
  [builtins.JSON, [ColumnTypeEnum.Json, asText]],
  [builtins.JSONB, [ColumnTypeEnum.Json, asText]],
  [builtins.TIMESTAMP, [ColumnTypeEnum.DateTime, (text) => `${text.replace(" ", "T")}+00:00`]],
]);

const types = { getTypeParser: (id: TypeId) => COLUMN_TYPES.get(id)?.[1] ?? asText };

export type RunStatement = (query: pg.QueryArrayConfig) => Promise<pg.QueryArrayResult>;

export function statementsOn(run: RunStatement): Statements {
  const send = ({ sql, args }: SqlQuery): Promise<pg.QueryArrayResult> =>
    run({ text: sql, values: args.map(toPostgres), rowMode: "array", types }).catch(rethrow);

  return {
    queryRaw: async (query) => {
      const { fields, rows } = await send(query);
      return {
        columnNames: fields.map(({ name }) => name),
        columnTypes: fields.map(
          ({ dataTypeID }) => COLUMN_TYPES.get(dataTypeID)?.[0] ?? ColumnTypeEnum.Text,
        ),
        rows,
      };
    },
    executeRaw: async (query) => (await send(query)).rowCount ?? 0,
  };
}

/** pg would write a time in this machine's zone. */
function toPostgres(value: unknown): unknown {
  return value instanceof Date ? value.toISOString() : value;
}

function rethrow(error: unknown): never {
  if (!(error instanceof pg.DatabaseError)) rethrowWithCode(error);
  const { code = "", severity = "", message, detail, column, hint } = error;
  const details = { code, severity, message, detail, column, hint };
  const original = { originalCode: code, originalMessage: message };
  throw new DriverAdapterError({ kind: "postgres", ...details, ...original });
}
