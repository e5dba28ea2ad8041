import pg from "pg";
import { hasCode } from "../errors.js";
import {
  findPending,
  ForeignHistoryError,
  type HistoryRow,
  type Migration,
  READ_HISTORY,
  toScript,
} from "../migrations.js";
import { cantUse, connectByAny } from "./connect.js";
import { readPostgresUrl } from "./url.js";

// The advisory lock that Prisma's own tools take to migrate.
const MIGRATION_LOCK = 72707369;

/**
 * Applies all pending migrations or none, and returns the schema that holds the tables.
 * A server that starts at the same time waits its turn.
 */
export async function migratePostgres(url: string, migrations: Migration[]): Promise<string> {
  const { connectionStrings, schema: named } = readPostgresUrl(url);
  const { client } = await connectByAny(connectionStrings);
  try {
    // Under a stricter default, the history would be read as it stood before the wait for the lock.
    await client.query("BEGIN ISOLATION LEVEL READ COMMITTED, READ WRITE");
    await client.query("SET LOCAL statement_timeout = 0; SET LOCAL lock_timeout = 0");
    await client.query("SELECT pg_advisory_xact_lock($1)", [MIGRATION_LOCK]);
    const schema = await findSchema(client, named, migrations);
    await enterSchema(client, schema);
    const isNew = !(await hasHistory(client, schema));
    const history = isNew ? [] : (await client.query<HistoryRow>(READ_HISTORY)).rows;
    const pending = findPending(migrations, history);
    if (pending.length > 0) await client.query(toScript("postgresql", pending));
    await client.query("COMMIT");
    return schema;
  } catch (error) {
    throw cantUse(client, error, adviceOn(error));
  } finally {
    await client.end();
  }
}

/** Release 1.0.0 put its tables in `public` whatever the URL said, and there they stay. */
async function findSchema(client: pg.Client, named: string, [first]: Migration[]): Promise<string> {
  if ((await hasHistory(client, named)) || !(await hasHistory(client, "public"))) return named;
  const { rowCount } = await client.query(
    "SELECT FROM public._prisma_migrations WHERE checksum = $1 AND logs IS NULL",
    [first?.checksum],
  );
  if (!rowCount) return named;
  process.emitWarning(
    `Forgebook 1.0.0 put this database's tables in the schema public, so they are used there and not in ${named}. See CHANGELOG.md to move them.`,
  );
  return "public";
}

/** Another user's history, which this one may not read, doesn't count. */
async function hasHistory(client: pg.Client, schema: string): Promise<boolean> {
  const { rowCount } = await client.query(
    `SELECT FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
     WHERE nspname = $1 AND relname = '_prisma_migrations'
       AND has_schema_privilege(relnamespace, 'USAGE') AND has_table_privilege(pg_class.oid, 'SELECT')`,
    [schema],
  );
  return rowCount === 1;
}

async function enterSchema(client: pg.Client, schema: string): Promise<void> {
  const name = pg.escapeIdentifier(schema);
  // Even with IF NOT EXISTS, creating takes a right that the schema's own user may lack.
  const { rowCount } = await client.query("SELECT FROM pg_namespace WHERE nspname = $1", [schema]);
  if (!rowCount) await client.query(`CREATE SCHEMA ${name}`);
  await client.query(`SET LOCAL search_path = ${name}`);
}

function adviceOn(error: unknown): string | undefined {
  const isNameTaken = hasCode(error, /^(42P07|42710)$/);
  if (isNameTaken || error instanceof ForeignHistoryError) {
    return "Give Forgebook a schema of its own, as with ?schema=forgebook in DATABASE_URL.";
  }
  const lacksRight = hasCode(error, /^(42501|3F000)$/);
  return lacksRight
    ? "In DATABASE_URL, let ?schema= name a schema that this user owns or may create."
    : undefined;
}
