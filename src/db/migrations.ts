import { createHash, randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { DatabaseSetupError } from "./errors.js";

export type Provider = "sqlite" | "postgresql";

export interface Migration {
  name: string;
  sql: string;
  checksum: string;
}

export interface HistoryRow {
  migration_name: string;
  checksum: string;
  logs: string | null;
}

export const READ_HISTORY = `SELECT migration_name, checksum, logs FROM _prisma_migrations
  WHERE finished_at IS NOT NULL AND rolled_back_at IS NULL`;

/** The migrations that ship with this release, oldest first. */
export function readMigrations(provider: Provider): Migration[] {
  const folder = new URL(`../../prisma/migrations/${provider}/`, import.meta.url);
  return readdirSync(folder)
    .filter((name) => /^\d/.test(name))
    .sort()
    .map((name) => {
      const sql = readFileSync(new URL(`${name}/migration.sql`, folder), "utf8");
      return { name, sql, checksum: createHash("sha256").update(sql).digest("hex") };
    });
}

/** Every Prisma application keeps its history in a table of the same name. */
export class ForeignHistoryError extends Error {}

/** The database needs a migration, and was opened by a command that may not apply one. */
export class OutdatedError extends DatabaseSetupError {
  constructor() {
    super(
      "The database is empty or from an earlier release, and this command only reads. Run `forgebook serve` once to upgrade it.",
    );
  }
}

/** Which of `migrations` are still to be applied. Refuses a history that they don't account for. */
export function findPending(migrations: Migration[], history: HistoryRow[]): Migration[] {
  const pending = new Map(migrations.map((migration) => [migration.name, migration]));
  if (history.length > 0 && !history.some(({ checksum }) => checksum === migrations[0]?.checksum)) {
    throw new ForeignHistoryError("it has the migrations of another application");
  }
  for (const { migration_name: name, checksum } of history) {
    const known = pending.get(name);
    if (!known) {
      throw new DatabaseSetupError(
        `The database is from a newer release of Forgebook (it has migration ${name}). Upgrade Forgebook to open it.`,
      );
    }
    if (known.checksum !== checksum) {
      throw new DatabaseSetupError(
        `The database was made with another version of migration ${name}. Open it with the build that made it, or start a new one.`,
      );
    }
    pending.delete(name);
  }
  return [...pending.values()];
}

/**
 * SQL that applies `migrations` and records them in the table that Prisma's own tools read.
 * Release 1.0.0 left `logs` empty, which is how its databases are known.
 */
export function toScript(provider: Provider, migrations: Migration[]): string {
  const timestamp = provider === "sqlite" ? "DATETIME" : "TIMESTAMPTZ";
  const createHistory = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id VARCHAR(36) PRIMARY KEY NOT NULL,
    checksum VARCHAR(64) NOT NULL,
    finished_at ${timestamp},
    migration_name VARCHAR(255) NOT NULL,
    logs TEXT,
    rolled_back_at ${timestamp},
    started_at ${timestamp} NOT NULL DEFAULT CURRENT_TIMESTAMP,
    applied_steps_count INTEGER NOT NULL DEFAULT 0
  );`;
  const steps = migrations.map(
    ({ name, sql, checksum }) => `${sql}
    INSERT INTO _prisma_migrations (id, checksum, migration_name, logs, finished_at, applied_steps_count)
    VALUES ('${randomUUID()}', '${checksum}', '${name}', 'Applied by Forgebook.', CURRENT_TIMESTAMP, 1);`,
  );
  return [createHistory, ...steps].join("\n");
}
