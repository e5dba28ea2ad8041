// Each folder that is named for a version holds what that release wrote. Never edit one.
import { readdirSync, readFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { gunzipSync } from "node:zlib";
import { createTestDatabase, queryPostgres } from "../support/database.js";

export const VERSIONS = readdirSync(new URL(".", import.meta.url)).filter((name) =>
  /^\d+\.\d+\.\d+$/.test(name),
);

export function releasedFile(version: string, name: string): Buffer {
  const bytes = readFileSync(new URL(`${version}/${name}`, import.meta.url));
  return name.endsWith(".gz") ? gunzipSync(bytes) : bytes;
}

/** A test's own copy of a release's database, or an empty database for null. */
export async function releasedDatabase(version: string | null) {
  const database = await createTestDatabase();
  const { location } = database;
  if (version === null) return database;
  await ("sqliteFile" in location
    ? writeFile(location.sqliteFile, releasedFile(version, "sqlite.db.gz"))
    : queryPostgres(location.postgresUrl, String(releasedFile(version, "postgresql.sql.gz"))));
  return database;
}

export function releasedJson(version: string, name: string): any {
  return JSON.parse(releasedFile(version, name).toString());
}
