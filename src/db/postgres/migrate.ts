import type pg from "pg";
import { hasCode } from "../errors.js";
import {
  findPending,
  ForeignHistoryError,
  type Migration,
  OutdatedError,
  toScript,
} from "../migrations.js";
import { withConnection } from "./connect.js";
import { enterSchema, findPlacement, moveOutOfPublic } from "./schemas.js";
import { readPostgresUrl } from "./url.js";

// The advisory lock that Prisma's own tools take to migrate.
const MIGRATION_LOCK = 72707369;

/**
 * Applies all pending migrations or none, and returns the schema that holds the tables.
 * A server that starts at the same time waits its turn.
 */
export function migratePostgres(
  url: string,
  migrations: Migration[],
  { migrate = true } = {},
): Promise<string> {
  const { config, schema: named } = readPostgresUrl(url);

  async function applyPending(client: pg.Client): Promise<string> {
    // Under a stricter default, the history would be read as it stood before the wait for the lock.
    await client.query("BEGIN ISOLATION LEVEL READ COMMITTED, READ WRITE");
    await client.query("SET LOCAL statement_timeout = 0; SET LOCAL lock_timeout = 0");
    await client.query("SELECT pg_advisory_xact_lock($1)", [MIGRATION_LOCK]);
    const { schema, mustMove, history } = await findPlacement(client, named, migrations);
    const pending = findPending(migrations, history);
    if (migrate) {
      await enterSchema(client, schema);
      const applied = migrations.filter((migration) => !pending.includes(migration));
      if (mustMove) await moveOutOfPublic(client, schema, applied);
      if (pending.length > 0) await client.query(toScript("postgresql", pending));
    } else if (pending.length > 0) {
      throw new OutdatedError();
    }
    await client.query("COMMIT");
    return mustMove && !migrate ? "public" : schema;
  }

  return withConnection(config, applyPending, adviceOn);
}

function adviceOn(error: unknown): string | undefined {
  const isNameTaken = hasCode(error, /^(42P07|42710)$/);
  if (isNameTaken || error instanceof ForeignHistoryError) {
    return "Give Forgebook a schema of its own, with ?schema= in DATABASE_URL.";
  }
  const lacksRight = hasCode(error, /^(42501|3F000)$/);
  return lacksRight
    ? "Let this user create schemas, or name one that it owns with ?schema= in DATABASE_URL."
    : undefined;
}
