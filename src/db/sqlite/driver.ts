import { resolve } from "node:path";
import { BackupFolder } from "../backups/folder.js";
import { type Driver, execute, type Statements } from "../driver.js";
import { toSetupError } from "../errors.js";
import { PrismaClient } from "../generated/sqlite/client.js";
import { readMigrations } from "../migrations.js";
import { retryWhileBusy } from "./busy.js";
import { connect, type Connection } from "./connection.js";
import { lockDatabase, makePrivate } from "./files.js";
import { givingWay } from "./give-way.js";
import { inInstalments } from "./instalments.js";
import { migrateSqlite } from "./migrate.js";
import { inOrder, inThisThread, type Run, statementsBy } from "./statements.js";
import { startThread } from "./thread.js";
import { begin, WriteLock } from "./write-lock.js";

const CACHE = "PRAGMA cache_size = -16000;";
const READER_SETTINGS = `${CACHE} PRAGMA query_only = ON;`;
const WRITER_SETTINGS = `${CACHE}
  PRAGMA foreign_keys = ON;
  PRAGMA synchronous = FULL;
  -- Or each statement of many rows keeps its journal in a file.
  PRAGMA temp_store = MEMORY;
  -- For macOS, where a plain fsync stops at the disk's cache.
  PRAGMA fullfsync = ON;
  -- Gives back the room that a large import's log took.
  PRAGMA journal_size_limit = ${16 * 1024 * 1024};`;

/** Several may run at once, each beside a large file. */
const THREAD_SETTINGS = `${WRITER_SETTINGS} PRAGMA cache_size = -8000;`;

/** A reader waits only while another process recovers the log after a crash. */
const READER_TIMEOUT_MS = 5_000;

export async function openSqlite(path: string, options?: { migrate?: boolean }): Promise<Driver> {
  const file = resolve(path);
  let unlock: (() => void) | undefined;
  try {
    unlock = lockDatabase(file, "shared");
    makePrivate(file);
    await migrateSqlite(file, readMigrations("sqlite"), options);
    return await createDriver(file, unlock);
  } catch (error) {
    unlock?.();
    throw toSetupError(`Can't use the SQLite database ${file}`, error);
  }
}

/**
 * A connection either writes, a transaction at a time, or only reads. On a shared one,
 * a lone query would run inside whichever transaction was open, and be rolled back with it.
 * The driver can't interrupt a statement.
 */
async function createDriver(file: string, unlock: () => void): Promise<Driver> {
  const writer = connect(file);
  await retryWhileBusy(() => {
    writer.exec(WRITER_SETTINGS);
  });
  const writes = statementsBy(inOrder(inThisThread(writer)));
  const lock = new WriteLock(writes, () => startThread(file, THREAD_SETTINGS));
  const readers: Connection[] = [];
  const idleSnapshots: Statements[] = [];

  function addReader(): Run {
    const reader = connect(file, READER_TIMEOUT_MS);
    readers.push(reader);
    reader.exec(READER_SETTINGS);
    return inThisThread(reader);
  }

  const reader = statementsBy(addReader());
  return {
    PrismaClient,
    provider: "sqlite",
    backups: new BackupFolder(file),
    reader,
    interruptible: (_, read) => read(),
    beginSnapshot: () => {
      const reads = idleSnapshots.pop() ?? statementsBy(inOrder(addReader()));
      return begin(reads, "BEGIN", () => idleSnapshots.push(reads));
    },
    beginWrite: (standing) => (standing ? givingWay(lock, reader, standing) : lock.begin()),
    beginInstalments: () => inInstalments(lock),
    close: async () => {
      await Promise.all([...lock.threads].map((thread) => thread.close()));
      // Folds the log into the file. If that fails, as on a full disk, the log stays and is as good.
      await execute(writes, "PRAGMA wal_checkpoint(TRUNCATE)").catch(() => undefined);
      for (const connection of [...readers, writer]) connection.close();
      unlock();
    },
  };
}
