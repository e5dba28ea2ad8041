import { onTestFinished } from "vitest";
import {
  type DatabaseLocation,
  type DatabaseOptions,
  openDatabase,
  type Queries,
} from "../../src/db/database.js";
import type { Migration } from "../../src/db/migrations.js";
import { migratePostgres } from "../../src/db/postgres/migrate.js";
import { connect } from "../../src/db/sqlite/connection.js";
import { migrateSqlite } from "../../src/db/sqlite/migrate.js";
import { createTestDatabase, inOurSchema, queryPostgres } from "../support/database.js";

export const provider = process.env.TEST_POSTGRES_URL ? "postgresql" : "sqlite";

/** An empty database that lasts as long as the test. */
export async function newLocation() {
  const { location, drop } = await createTestDatabase();
  onTestFinished(drop);
  return location;
}

/** `newLocation`, for a test that runs only on PostgreSQL. */
export async function newPostgresUrl() {
  return ((await newLocation()) as { postgresUrl: string }).postgresUrl;
}

export async function open(location?: DatabaseLocation, options?: DatabaseOptions) {
  const database = await openDatabase(location ?? (await newLocation()), options);
  onTestFinished(() => database.close());
  return database;
}

export function migrate(location: DatabaseLocation, migrations: Migration[]) {
  return "sqliteFile" in location
    ? migrateSqlite(location.sqliteFile, migrations)
    : migratePostgres(location.postgresUrl, migrations);
}

/** Runs one statement behind the database layer's back. */
export async function sql(location: DatabaseLocation, text: string): Promise<any[]> {
  if ("postgresUrl" in location) return queryPostgres(inOurSchema(location.postgresUrl), text);
  const connection = connect(location.sqliteFile, 5_000);
  try {
    return connection
      .prepare(text)
      .all()
      .map((row) => ({ ...row }));
  } finally {
    connection.close();
  }
}

export const addCampaign = (tx: Queries, id: string) =>
  tx.campaign.create({ data: { id, name: id, houseRules: {} } });

export const raiseCount = (tx: Queries, id: string) =>
  tx.campaign.update({ where: { id }, data: { eventCount: { increment: 1 } } });

export async function campaignIds(queries: Queries) {
  const campaigns = await queries.campaign.findMany({ orderBy: { id: "asc" } });
  return campaigns.map(({ id }) => id);
}

export const failureOf = (promise: Promise<unknown>): Promise<any> =>
  promise.then(
    () => Promise.reject(new Error("This should have failed.")),
    (error: unknown) => error,
  );

/** Lets a test hold a transaction open at a known point. */
export function checkpoint() {
  let arrive = () => {};
  let release = () => {};
  const reached = new Promise<void>((resolve) => (arrive = resolve));
  const released = new Promise<void>((resolve) => (release = resolve));
  const wait = () => {
    arrive();
    return released;
  };
  return { reached, release, wait };
}
