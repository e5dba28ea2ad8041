import type { StatementListener } from "./adapter.js";
import type { BackupFolder } from "./backups/folder.js";
import { createClient } from "./client.js";
import {
  type Driver,
  type HasEnded,
  MAX_WAIT_MS,
  type OpenTransaction,
  type Queries,
} from "./driver.js";
import { isUnavailable } from "./errors.js";
import { watchForFullDisk } from "./full-disk.js";
import { gathering } from "./gather.js";
import { readUntil } from "./request-reads.js";

const WRITE_TIMEOUT_MS = 2 * MAX_WAIT_MS;
const SNAPSHOT_TIMEOUT_MS = 60 * 60_000;

export type DatabaseLocation = { sqliteFile: string } | { postgresUrl: string };

export type { Queries };

/** Answers each input, in order. An error fails only its own. */
export interface SharedWork<Input, Output> {
  (db: Database, inputs: readonly Input[]): Promise<(Output | Error)[]>;
  /** For work that is dear to begin: how long a group may wait for others who are likely to come. */
  lingerMs?: number;
}

export interface Database {
  provider: Driver["provider"];
  /** Null on PostgreSQL, which its host backs up. */
  backups: BackupFolder | null;
  /** For reads outside a transaction. Each sees what is committed when it runs. */
  read: Queries;
  /**
   * Runs `work` in one transaction, which is on disk when this resolves. It is rolled back if `work`
   * throws, outlasts its timeout, or has any statement fail, caught or not. Work that begins with a
   * `PREMISE` may be run twice, so it must change nothing but the database.
   */
  write<T>(work: (tx: Queries) => Promise<T>, options?: { timeoutMs?: number }): Promise<T>;
  /**
   * `write`, for long work on rows that nobody reads yet. On SQLite, where it would hold up every
   * other write, it commits as it goes, and so a failure leaves some of them behind.
   */
  writeInInstalments: Database["write"];
  /** Hands `input` to `work`, together with those of the other requests that are waiting for it. */
  gather<Input, Output>(
    work: SharedWork<Input, Output>,
    input: Input,
  ): Promise<Exclude<Output, Error>>;
  /** Runs a long read that sees the database as it was at its first query, and blocks nobody. */
  snapshot<T>(work: (tx: Queries) => Promise<T>): Promise<T>;
  /** The same database for one request. Once that has ended, `read` stops and starts nothing. */
  until(hasEnded: HasEnded): Database;
  /** Fails if the database is out of reach, or its disk is known to be full. */
  ping(): Promise<void>;
  /** Rolls back whatever is still running. */
  close(): Promise<void>;
}

export interface DatabaseOptions {
  /** Hears each statement, but for those that begin and end transactions. */
  onStatement?: StatementListener;
  /** If false, a database that needs a migration is left as it is, with an `OutdatedError`. */
  migrate?: boolean;
}

/** Applies pending migrations, then opens the database. Throws `DatabaseSetupError` if it can't. */
export async function openDatabase(
  location: DatabaseLocation,
  { onStatement, migrate }: DatabaseOptions = {},
): Promise<Database> {
  const driver = await openDriver(location, { migrate });
  const client = createClient(driver, onStatement);
  const { watch, checkForRoom } = watchForFullDisk();
  const writeBy =
    (begin: () => Promise<OpenTransaction>): Database["write"] =>
    (work, options) =>
      watch(client.transact(begin, work, options?.timeoutMs ?? WRITE_TIMEOUT_MS));
  const queues = new Map<unknown, (input: never) => Promise<unknown>>();
  let closing: Promise<void> | undefined;

  const database: Database = {
    provider: driver.provider,
    backups: driver.backups ?? null,
    read: client.read,
    async write(work, options) {
      const standing = { hasGivenWay: false };
      try {
        return await writeBy(() => driver.beginWrite(standing))(work, options);
      } catch (error) {
        if (!standing.hasGivenWay || closing || isUnavailable(error)) throw error;
        // It may only have been overtaken, so this time it keeps the lock.
        return writeBy(driver.beginWrite)(work, options);
      }
    },
    writeInInstalments: writeBy(driver.beginInstalments),
    gather: <Input, Output>(work: SharedWork<Input, Output>, input: Input) => {
      const queue =
        queues.get(work) ??
        gathering((inputs: readonly Input[]) => work(database, inputs), work.lingerMs);
      queues.set(work, queue);
      return queue(input as never) as Promise<Exclude<Output, Error>>;
    },
    snapshot: (work) => client.transact(driver.beginSnapshot, work, SNAPSHOT_TIMEOUT_MS),
    until: (hasEnded) => ({ ...database, read: readUntil(hasEnded, client.read, driver) }),
    ping: async () => {
      await client.read.campaign.findFirst({ select: { id: true } });
      checkForRoom();
    },
    close: () => (closing ??= client.disconnect().then(driver.close)),
  };
  return database;
}

// Imported on demand, as each brings a native or WebAssembly module that the other doesn't need.
async function openDriver(location: DatabaseLocation, options: DatabaseOptions): Promise<Driver> {
  if ("sqliteFile" in location) {
    const { openSqlite } = await import("./sqlite/driver.js");
    return openSqlite(location.sqliteFile, options);
  }
  const { openPostgres } = await import("./postgres/driver.js");
  return openPostgres(location.postgresUrl, options);
}
