import type { SqlQueryable } from "@prisma/driver-adapter-utils";
import type { PrismaClient } from "./generated/sqlite/client.js";

/** How long a transaction waits for its turn: for a connection, or for another writer's lock. */
export const MAX_WAIT_MS = 60_000;

export type Statements = Pick<SqlQueryable, "queryRaw" | "executeRaw">;

/** A connection on which a transaction has begun, and which nothing else uses until it is released. */
export interface Session extends Statements {
  release(): Promise<void>;
}

/** All that differs between SQLite and PostgreSQL once the database is open. */
export interface Driver {
  PrismaClient: typeof PrismaClient;
  /** Runs single reads, which see only what is committed. */
  reader: SqlQueryable;
  beginSnapshot: () => Promise<Session>;
  beginWrite: () => Promise<Session>;
  close: () => Promise<void>;
}

export async function execute(connection: Statements, sql: string): Promise<void> {
  await connection.executeRaw({ sql, args: [], argTypes: [] });
}
