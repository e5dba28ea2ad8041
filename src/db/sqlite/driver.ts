import { resolve } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";
import type { SqlDriverAdapter } from "@prisma/driver-adapter-utils";
import { Mutex } from "async-mutex";
import { type Driver, execute, type Session, type Statements } from "../driver.js";
import { PrismaClient } from "../generated/sqlite/client.js";
import { readMigrations } from "../migrations.js";
import { retryWhileBusy } from "./busy.js";
import { migrateSqlite } from "./migrate.js";
import { withStatementCache } from "./statement-cache.js";

const TIME_SLICE_MS = 20;

/**
 * One connection only ever writes, a transaction at a time; another only reads. On a shared one, a
 * lone query would run inside whichever transaction was open, and be rolled back with it.
 */
export async function openSqlite(path: string): Promise<Driver> {
  const file = resolve(path);
  await migrateSqlite(file, readMigrations("sqlite"));
  const writer = await connectWriter(file);
  const reader = await connectReader(file);
  const writerTurns = new Mutex();

  return {
    PrismaClient,
    reader,
    beginSnapshot: async () => {
      const connection = await connectReader(file);
      await execute(connection, "BEGIN");
      return toSession(connection, () => connection.dispose());
    },
    beginWrite: async () => {
      const release = await writerTurns.acquire();
      try {
        // Lets the last writer's answer go out, however long the queue behind it.
        await nextTurn();
        await retryWhileBusy(() => execute(writer, "BEGIN IMMEDIATE"));
      } catch (error) {
        release();
        throw error;
      }
      return toSession(writer, release);
    },
    close: async () => {
      await reader.dispose();
      // Last, as only a connection that may write can fold the log back into the file.
      await writer.dispose();
    },
  };
}

async function connectWriter(file: string): Promise<SqlDriverAdapter> {
  const writer = await new PrismaBetterSqlite3({ url: file, timeout: 0 }).connect();
  // `fullfsync` is for macOS, where a plain fsync stops at the disk's cache.
  const pragmas = "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON";
  await retryWhileBusy(() => writer.executeScript(pragmas));
  return withStatementCache(writer);
}

async function connectReader(file: string): Promise<SqlDriverAdapter> {
  return withStatementCache(await new PrismaBetterSqlite3({ url: file, readonly: true }).connect());
}

/** SQLite is synchronous, so a long transaction must pause now and then for other requests to run. */
function toSession(connection: Statements, release: () => void | Promise<void>): Session {
  let resumedAt = performance.now();
  async function pauseIfDue<T>(result: T): Promise<T> {
    if (performance.now() - resumedAt > TIME_SLICE_MS) {
      await nextTurn();
      resumedAt = performance.now();
    }
    return result;
  }
  return {
    queryRaw: (query) => connection.queryRaw(query).then(pauseIfDue),
    executeRaw: (query) => connection.executeRaw(query).then(pauseIfDue),
    release: async () => release(),
  };
}
