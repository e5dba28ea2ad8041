import pg from "pg";
import { DatabaseSetupError, toSetupError } from "../errors.js";
import {
  findPending,
  type HistoryRow,
  type Migration,
  READ_HISTORY,
  toScript,
} from "../migrations.js";

const CONNECT_TIMEOUT_MS = 10_000;

const UNREADABLE_URL =
  "Can't read the PostgreSQL URL. Write it as postgresql://user:password@host:port/database, and percent-encode any symbols in the password.";

// The advisory lock that Prisma's own tools take to migrate.
const MIGRATION_LOCK = 72707369;

/** Applies all pending migrations or none. A server that starts at the same time waits its turn. */
export async function migratePostgres(url: string, migrations: Migration[]): Promise<void> {
  const client = createClient(url);
  // A lost connection also fails the query in hand, which is where it is reported.
  client.on("error", () => undefined);
  try {
    await client.connect();
    // Under a stricter default, the history would be read as it stood before the wait for the lock.
    await client.query("BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL search_path = public");
    await client.query("SELECT pg_advisory_xact_lock($1)", [MIGRATION_LOCK]);
    const pending = findPending(migrations, await readHistory(client));
    if (pending.length > 0) await client.query(toScript("postgresql", pending));
    await client.query("COMMIT");
  } catch (error) {
    const place = `${client.host}:${client.port}/${client.database ?? ""}`;
    throw toSetupError(`Can't use the PostgreSQL database ${place}`, error);
  } finally {
    await client.end();
  }
}

function createClient(url: string): pg.Client {
  // An unescaped / ? or # would spill the password into the host and path, which errors do show.
  if (/\/\/[^/?#@]*[/?#][^=]*@/.test(url)) throw new DatabaseSetupError(UNREADABLE_URL);
  try {
    return new pg.Client({ connectionString: url, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  } catch (error) {
    const isUnreadable = error instanceof TypeError || error instanceof URIError;
    throw isUnreadable
      ? new DatabaseSetupError(UNREADABLE_URL)
      : toSetupError("Can't use the PostgreSQL URL", error);
  }
}

async function readHistory(client: pg.Client): Promise<HistoryRow[]> {
  const table = await client.query("SELECT WHERE to_regclass('_prisma_migrations') IS NOT NULL");
  return table.rowCount ? (await client.query<HistoryRow>(READ_HISTORY)).rows : [];
}
