import { resolve } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { Mutex } from "async-mutex";
import Sqlite from "better-sqlite3";
import { type Driver, execute, type OpenTransaction, type Statements } from "../driver.js";
import { PrismaClient } from "../generated/sqlite/client.js";
import { readMigrations } from "../migrations.js";
import { retryWhileBusy } from "./busy.js";
import { inInstalments } from "./instalments.js";
import { migrateSqlite } from "./migrate.js";
import { statementsOn } from "./statements.js";

const WRITER_SETTINGS = `
  PRAGMA foreign_keys = ON;
  PRAGMA synchronous = FULL;
  -- For macOS, where a plain fsync stops at the disk's cache.
  PRAGMA fullfsync = ON;
  -- Gives back the room that a large import's log took.
  PRAGMA journal_size_limit = ${16 * 1024 * 1024};`;

/**
 * One connection only ever writes, a transaction at a time; another only reads. On a shared one, a
 * lone query would run inside whichever transaction was open, and be rolled back with it.
 * better-sqlite3 can't interrupt a statement.
 */
export async function openSqlite(path: string): Promise<Driver> {
  const file = resolve(path);
  await migrateSqlite(file, readMigrations("sqlite"));
  const writer = new Sqlite(file, { timeout: 0 });
  await retryWhileBusy(() => writer.exec(WRITER_SETTINGS));
  const reader = new Sqlite(file, { readonly: true });
  const writes = statementsOn(writer);
  const writerTurns = new Mutex();

  async function beginWrite(): Promise<OpenTransaction> {
    const release = await writerTurns.acquire();
    // Lets the last writer's answer go out, however long the queue behind it.
    await nextTurn();
    return begin(writes, "BEGIN IMMEDIATE", release);
  }

  return {
    PrismaClient,
    provider: "sqlite",
    reader: statementsOn(reader),
    interruptible: (_, read) => read(),
    beginSnapshot: () => {
      const connection = new Sqlite(file, { readonly: true });
      return begin(statementsOn(connection), "BEGIN", () => connection.close());
    },
    beginWrite,
    beginInstalments: () => inInstalments(beginWrite),
    close: () => {
      reader.close();
      // Last, as only a connection that may write can fold the log back into the file.
      writer.close();
      return Promise.resolve();
    },
  };
}

async function begin(
  statements: Statements,
  sql: string,
  release: () => void,
): Promise<OpenTransaction> {
  try {
    await retryWhileBusy(() => execute(statements, sql));
  } catch (error) {
    release();
    throw error;
  }
  return { ...statements, interrupt: () => undefined, release };
}
