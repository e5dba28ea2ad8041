import type { SqlQueryable } from "@prisma/driver-adapter-utils";
import type { BackupFolder } from "./backups/folder.js";
import type { Prisma, PrismaClient } from "./generated/sqlite/client.js";

/** How long a transaction waits for its turn: for a connection, or for another writer's lock. */
export const MAX_WAIT_MS = 60_000;

/** The most that SQLite takes in one statement. PostgreSQL takes more. */
export const MAX_PARAMETERS = 32_766;

/**
 * Ends a read that a write rests on, such as that of its campaign's row. The write holds good while
 * those reads would answer alike, as it does on PostgreSQL while it has the campaign's lock.
 */
export const PREMISE = "/* premise */";

/** Whether a write has let go of its lock, and so may have read what has since changed. */
export interface Standing {
  hasGivenWay: boolean;
}

/** Whether a request is answered or abandoned. Cheaper than an `AbortSignal` for each request. */
export type HasEnded = () => boolean;

export type Queries = Prisma.TransactionClient;

export type Statements = Pick<SqlQueryable, "queryRaw" | "executeRaw">;

/**
 * A connection on which a transaction has begun, and which nothing else uses until it is released.
 * It takes a statement before the last is answered, and runs them in order.
 */
export interface OpenTransaction extends Statements {
  /** Stops the statement that is running, if there is one and the database can. */
  interrupt(): void;
  release(): void;
}

/** All that differs between SQLite and PostgreSQL once the database is open. */
export interface Driver {
  PrismaClient: typeof PrismaClient;
  provider: SqlQueryable["provider"];
  schemaName?: string;
  backups?: BackupFolder;
  /** Runs single reads, which see only what is committed. */
  reader: Statements;
  /** Runs `read`. If its request ends, its statements are interrupted, where the database can. */
  interruptible: <T>(hasEnded: HasEnded, read: () => Promise<T>) => Promise<T>;
  beginSnapshot: () => Promise<OpenTransaction>;
  /** Only with a `standing` to keep up may it give way to other writers. */
  beginWrite: (standing?: Standing) => Promise<OpenTransaction>;
  beginInstalments: () => Promise<OpenTransaction>;
  close: () => Promise<void>;
}

export function isRead(sql: string): boolean {
  return /^\s*SELECT\b/.test(sql);
}

export function isEnding(sql: string): boolean {
  return sql === "COMMIT" || sql === "ROLLBACK";
}

export async function execute(connection: Statements, sql: string): Promise<void> {
  await connection.executeRaw({ sql, args: [], argTypes: [] });
}
