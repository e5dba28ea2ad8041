// Which schema holds the tables. Some hosts publish `public` through an API of their own, which
// would bypass Forgebook's tokens, so the tables are there only if the URL asks for it.
import pg from "pg";
import { DatabaseSetupError } from "../errors.js";
import { type HistoryRow, type Migration, READ_HISTORY, toScript } from "../migrations.js";

export const DEFAULT_SCHEMA = "forgebook";

/**
 * After a move, the history in `public` gains a migration of this name and the new schema's.
 * An earlier release doesn't know it, and so refuses to start where it would have begun afresh.
 */
const MOVED = "moved_to_schema_";

interface Placement {
  schema: string;
  /** Whether the tables are in `public`, and are still to be moved to `schema`. */
  mustMove: boolean;
  history: HistoryRow[];
}

export async function findPlacement(
  client: pg.Client,
  named: string | null,
  [first]: Migration[],
): Promise<Placement> {
  const schema = named ?? DEFAULT_SCHEMA;
  const history = await readHistory(client, schema);
  const inPublic = await readHistory(client, "public");
  const origin = inPublic.find(({ checksum }) => checksum === first?.checksum);
  // Release 1.0.0, which left `logs` empty, used `public` whatever the URL said.
  const meansPublic =
    named === null || named === "public" || (origin?.logs === null && !history[0]);
  if (!origin || !meansPublic) return { schema, mustMove: false, history };

  const marker = inPublic.find(({ migration_name: name }) => name.startsWith(MOVED));
  const movedTo = marker?.migration_name.slice(MOVED.length);
  if (movedTo !== undefined && movedTo !== schema) {
    throw new DatabaseSetupError(
      `Forgebook's tables have moved to the schema ${movedTo}. Name it with ?schema= in DATABASE_URL.`,
    );
  }
  if (marker || schema === "public") return { schema, mustMove: false, history };
  if (history.length > 0) {
    throw new DatabaseSetupError(
      `The schemas public and ${schema} are both in use. Name one with ?schema= in DATABASE_URL.`,
    );
  }
  return { schema, mustMove: true, history: inPublic };
}

/** Another user's history, which this one may not read, doesn't count. */
async function readHistory(client: pg.Client, schema: string): Promise<HistoryRow[]> {
  const { rowCount } = await client.query(
    `SELECT FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
     WHERE nspname = $1 AND relname = '_prisma_migrations'
       AND has_schema_privilege(relnamespace, 'USAGE') AND has_table_privilege(pg_class.oid, 'SELECT')`,
    [schema],
  );
  if (!rowCount) return [];
  await client.query(`SET LOCAL search_path = ${pg.escapeIdentifier(schema)}`);
  return (await client.query<HistoryRow>(READ_HISTORY)).rows;
}

/** Creates the schema if need be, and makes it the one that unqualified names refer to. */
export async function enterSchema(client: pg.Client, schema: string): Promise<void> {
  const name = pg.escapeIdentifier(schema);
  // Even with IF NOT EXISTS, creating takes a right that the schema's own user may lack.
  const { rowCount } = await client.query("SELECT FROM pg_namespace WHERE nspname = $1", [schema]);
  if (!rowCount) await client.query(`CREATE SCHEMA ${name}`);
  await client.query(`SET LOCAL search_path = ${name}`);
}

/** Moves what the `applied` migrations made, and nothing else, into the schema that was entered. */
export async function moveOutOfPublic(
  client: pg.Client,
  schema: string,
  applied: Migration[],
): Promise<void> {
  for (const { kind, name } of await objectsMadeBy(client, applied)) {
    const [object, target] = [pg.escapeIdentifier(name), pg.escapeIdentifier(schema)];
    await client.query(`ALTER ${kind} public.${object} SET SCHEMA ${target}`);
  }
  await client.query(`CREATE TABLE public._prisma_migrations (LIKE _prisma_migrations INCLUDING ALL);
    INSERT INTO public._prisma_migrations SELECT * FROM _prisma_migrations`);
  await client.query(
    `INSERT INTO public._prisma_migrations (id, checksum, migration_name, finished_at)
     VALUES ('moved', '', $1, now())`,
    [MOVED + schema],
  );
}

interface SchemaObject {
  kind: "TABLE" | "TYPE";
  name: string;
}

// Indexes, constraints and sequences move with their tables.
const LIST_OBJECTS = `
  SELECT 'TABLE' AS kind, tablename AS name FROM pg_tables WHERE schemaname = current_schema()
  UNION ALL
  SELECT 'TYPE', typname FROM pg_type JOIN pg_namespace ON pg_namespace.oid = typnamespace
  WHERE nspname = current_schema() AND typtype = 'e'`;

/** Runs the migrations to see what they make, and takes that back. */
async function objectsMadeBy(client: pg.Client, migrations: Migration[]): Promise<SchemaObject[]> {
  const list = async (): Promise<SchemaObject[]> =>
    (await client.query<SchemaObject>(LIST_OBJECTS)).rows;
  const before = new Set((await list()).map(({ name }) => name));
  await client.query(`SAVEPOINT trial; ${toScript("postgresql", migrations)}`);
  const after = await list();
  await client.query("ROLLBACK TO trial");
  return after.filter(({ name }) => !before.has(name));
}
