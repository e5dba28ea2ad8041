import { randomUUID } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import type { DatabaseLocation } from "../../src/db/database.js";

export interface TestDatabase<Location = DatabaseLocation> {
  location: Location;
  drop: () => Promise<void>;
}

/** An empty database: on the PostgreSQL server at `TEST_POSTGRES_URL` if that is set, else SQLite. */
export function createTestDatabase(): Promise<TestDatabase> {
  const serverUrl = process.env.TEST_POSTGRES_URL;
  return serverUrl ? createPostgresDatabase(serverUrl) : createSqliteDatabase();
}

export async function createSqliteDatabase(): Promise<TestDatabase<{ sqliteFile: string }>> {
  const folder = await mkdtemp(join(tmpdir(), "forgebook-test-"));
  return {
    location: { sqliteFile: join(folder, "forgebook.db") },
    drop: () => rm(folder, { recursive: true, force: true }),
  };
}

export async function createPostgresDatabase(
  serverUrl: string,
): Promise<TestDatabase<{ postgresUrl: string }>> {
  const name = `forgebook_test_${randomUUID().replaceAll("-", "")}`;
  await queryPostgres(serverUrl, `CREATE DATABASE ${name}`);
  const url = new URL(serverUrl);
  url.pathname = name;
  return {
    location: { postgresUrl: url.href },
    drop: async () => {
      await queryPostgres(serverUrl, `DROP DATABASE IF EXISTS ${name} WITH (FORCE)`);
    },
  };
}

/** The URL of a connection on which the tables need no schema before their names. */
export function inOurSchema(url: string): string {
  return `${url}${url.includes("?") ? "&" : "?"}options=-csearch_path%3Dforgebook`;
}

/** Runs SQL on a connection of its own, behind the database layer's back. */
export async function queryPostgres(url: string, sql: string): Promise<Record<string, unknown>[]> {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query<Record<string, unknown>>(sql)).rows;
  } finally {
    await client.end();
  }
}
