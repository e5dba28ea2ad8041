import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { migrationSql } from "../../scripts/migrations/sql.js";
import { PROVIDERS, readModels } from "../../scripts/prisma-schema.js";
import { type DatabaseLocation, openDatabase } from "../../src/db/database.js";
import { DatabaseSetupError } from "../../src/db/errors.js";
import { readMigrations } from "../../src/db/migrations.js";
import { failureOf, migrate, newLocation, open, provider, sql } from "./fixtures.js";

const shipped = readMigrations(provider);
const step = (name: string, text: string) => ({ name, sql: text, checksum: name });

// Every column, index and constraint, in a form that doesn't depend on the order they were made in.
const CATALOGUE = {
  sqlite: "SELECT name, sql AS definition FROM sqlite_schema WHERE sql IS NOT NULL",
  postgresql: `
    SELECT table_name AS name, concat_ws(' ', column_name, udt_name, is_nullable, column_default) AS definition
      FROM information_schema.columns WHERE table_schema = 'forgebook'
    UNION SELECT indexname, indexdef FROM pg_indexes WHERE schemaname = 'forgebook'
    UNION SELECT conname, pg_get_constraintdef(oid) FROM pg_constraint WHERE connamespace = to_regnamespace('forgebook')
    UNION SELECT enumtypid::regtype::text, enumlabel FROM pg_enum`,
};

async function structureOf(location: DatabaseLocation) {
  const rows: { name: string; definition: string }[] = await sql(location, CATALOGUE[provider]);
  const parts = rows.flatMap(({ name, definition }) =>
    definition.split(/[,()\n]/).map((part) => `${name}: ${part.trim()}`),
  );
  return [...new Set(parts)].sort();
}

async function structureFor(models: string) {
  const location = await newLocation();
  await migrate(location, [step("1", await migrationSql(provider, undefined, models))]);
  return structureOf(location);
}

describe("the shipped migrations", () => {
  test.for(PROVIDERS)("leave no change to the models unwritten for %s", async (name) => {
    const snapshot = readFileSync("prisma/migrations/snapshot.prisma", "utf8");
    expect(await migrationSql(name, snapshot, readModels()), "npm run migration -- NAME").toBe("");
  });

  test("build the database that the models describe", async () => {
    const location = await newLocation();
    await open(location);
    expect(await structureOf(location)).toEqual(await structureFor(readModels()));
  });

  test("are the same steps on both databases", () => {
    const [sqlite, postgresql] = PROVIDERS.map((name) => readMigrations(name).map((m) => m.name));
    expect(sqlite).toEqual(postgresql);
  });
});

describe("applying migrations", () => {
  test("happens once when servers start together", async () => {
    const location = await newLocation();
    await Promise.all([1, 2, 3, 4].map(() => migrate(location, shipped)));
    const history = await sql(location, "SELECT migration_name FROM _prisma_migrations ORDER BY 1");
    expect(history).toEqual(shipped.map(({ name }) => ({ migration_name: name })));
  });

  test("leaves nothing behind when a later one fails", async () => {
    const location = await newLocation();
    const broken = step("9999_broken", "CREATE TABLE half (id TEXT); SELECT * FROM nowhere;");
    await expect(migrate(location, [...shipped, broken])).rejects.toThrow(/nowhere/);
    expect(await structureOf(location)).toEqual([]);
  });

  test("refuses a newer release's database, untouched", async () => {
    const location = await newLocation();
    await migrate(location, [...shipped, step("9999_future", "CREATE TABLE future (id TEXT);")]);
    const contents = async () =>
      "sqliteFile" in location ? readFileSync(location.sqliteFile, "hex") : structureOf(location);
    const before = await contents();
    const error = await failureOf(openDatabase(location));
    expect(error).toBeInstanceOf(DatabaseSetupError);
    expect(error.message).toMatch(/newer release.*9999_future/);
    expect(await contents()).toEqual(before);
  });

  test("refuses a database whose migration has since been rewritten", async () => {
    const location = await newLocation();
    const added = step("9999_added", "SELECT 1;");
    await migrate(location, [...shipped, added]);
    await expect(migrate(location, [...shipped, { ...added, checksum: "other" }])).rejects.toThrow(
      /another version of migration 9999/,
    );
  });

  test.for(["20240101_users", "0001_init"])("knows %s for another application's", async (name) => {
    const location = await newLocation();
    await migrate(location, [step(name, "CREATE TABLE users (id TEXT);")]);
    await expect(openDatabase(location)).rejects.toThrow(/migrations of another application/);
  });
});

describe("a generated migration", () => {
  const models = (fields: string) => `datasource db {
  provider = "sqlite"
}
model Chest {
  id    String @id
  locks Lock[]
  /// @check >= 0
  /// In copper.
  gold  Int    @default(0)
  ${fields}
}
model Lock {
  id    String @id
  chest Chest  @relation(fields: [id], references: [id], onDelete: Cascade)
}
`;
  const checked = "/// @check >= 0\n";

  test.for([
    ["adds a required column", "", "days Int @default(1)"],
    ["adds an optional column with a check", "", `${checked}days Int?`],
    ["adds only a check", "days Int @default(1)", `${checked}days Int @default(1)`],
    ["changes only a check", `${checked}days Int?`, "/// @check >= 1\ndays Int?"],
    ["drops only a check", `${checked}days Int?`, "days Int?"],
    ["drops a column with a check", `${checked}days Int?`, ""],
  ] as const)("that %s keeps the rows and the other checks", async ([, before, after]) => {
    const location = await newLocation();
    const first = step("1", await migrationSql(provider, undefined, models(before)));
    const second = step("2", await migrationSql(provider, models(before), models(after)));
    await migrate(location, [first]);
    await sql(location, `INSERT INTO "Chest" (id) VALUES ('a')`);
    await sql(location, `INSERT INTO "Lock" (id) VALUES ('a')`);
    await migrate(location, [first, second]);

    expect(await structureOf(location)).toEqual(await structureFor(models(after)));
    expect(await sql(location, `SELECT id FROM "Lock"`)).toEqual([{ id: "a" }]);
    await expect(sql(location, `UPDATE "Chest" SET gold = -1`)).rejects.toThrow(/Chest_gold_check/);
  });
});
