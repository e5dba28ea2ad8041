import { PrismaPg } from "@prisma/adapter-pg";
import type { SqlDriverAdapter, SqlQuery } from "@prisma/driver-adapter-utils";
import { type Driver, execute, MAX_WAIT_MS, type Session } from "../driver.js";
import { PrismaClient } from "../generated/postgresql/client.js";
import { readMigrations } from "../migrations.js";
import { migratePostgres } from "./migrate.js";

// Apart, so that neither a queue of writers nor a few long exports can keep readers waiting.
const POOL_SIZES = { reads: 8, writes: 8, snapshots: 4 };

const MAX_PREPARED_STATEMENTS = 200;
const MAX_PREPARED_PARAMETERS = 30;

// Every query has an index. During a large import, statistics from when the tables were small
// would have each foreign key checked by a scan.
const USE_INDEXES = "SET enable_seqscan = off";

const WRITER_SETTINGS = [
  USE_INDEXES,
  `SET lock_timeout = ${MAX_WAIT_MS}`,
  // Frees the lock of a server that vanished in the middle of a write.
  "SET idle_in_transaction_session_timeout = '10min'",
  // A writer that has waited for its campaign's lock must see what the last one did.
  "SET default_transaction_isolation = 'read committed'",
].join(";");

export async function openPostgres(url: string): Promise<Driver> {
  await migratePostgres(url, readMigrations("postgresql"));
  const reads = await createPool(url, POOL_SIZES.reads);
  const writes = await createPool(url, POOL_SIZES.writes, WRITER_SETTINGS, preparedNames());
  const snapshots = await createPool(url, POOL_SIZES.snapshots, USE_INDEXES);

  return {
    // Generated from the same models. The types differ only in features that SQLite lacks.
    PrismaClient: PrismaClient as unknown as Driver["PrismaClient"],
    reader: reads,
    beginSnapshot: () => begin(snapshots, "ISOLATION LEVEL REPEATABLE READ, READ ONLY"),
    beginWrite: () => begin(writes),
    close: async () => {
      await Promise.all([reads, writes, snapshots].map((pool) => pool.dispose()));
    },
  };
}

type NameOf = (query: SqlQuery) => string;

/** A connection parses and plans a named statement once, and keeps it. "" leaves one unnamed. */
function preparedNames(): NameOf {
  const names = new Map<string, string>();
  return ({ sql, args }) => {
    const isWorthKeeping =
      args.length <= MAX_PREPARED_PARAMETERS && names.size < MAX_PREPARED_STATEMENTS;
    if (isWorthKeeping && !names.has(sql)) names.set(sql, `forgebook_${names.size}`);
    return names.get(sql) ?? "";
  };
}

/** The adapter drops a broken connection and makes a new one on demand, so it outlives a restart. */
function createPool(
  url: string,
  max: number,
  settings?: string,
  statementNameGenerator?: NameOf,
): Promise<SqlDriverAdapter> {
  return new PrismaPg(
    {
      connectionString: url,
      max,
      connectionTimeoutMillis: MAX_WAIT_MS,
      keepAlive: true,
      keepAliveInitialDelayMillis: 10_000,
      fallback_application_name: "forgebook",
      // eslint-disable-next-line @typescript-eslint/no-misused-promises -- pg awaits it; its types lag.
      onConnect: async (client) => {
        if (settings) await client.query(settings);
      },
    },
    { statementNameGenerator },
  ).connect();
}

async function begin(pool: SqlDriverAdapter, mode?: string): Promise<Session> {
  const transaction = await pool.startTransaction();
  const session: Session = {
    queryRaw: (query) => transaction.queryRaw(query),
    executeRaw: (query) => transaction.executeRaw(query),
    // Despite its name, this sends nothing: it hands the connection back to the pool.
    release: () => transaction.commit(),
  };
  try {
    if (mode) await execute(session, `SET TRANSACTION ${mode}`);
  } catch (error) {
    await session.release();
    throw error;
  }
  return session;
}
