import { accessSync, constants } from "node:fs";
import Sqlite from "better-sqlite3";
import { toSetupError } from "../errors.js";
import {
  findPending,
  type HistoryRow,
  type Migration,
  READ_HISTORY,
  toScript,
} from "../migrations.js";
import { retryWhileBusy } from "./busy.js";

/** Creates the file if need be, and applies all pending migrations or none. */
export async function migrateSqlite(file: string, migrations: Migration[]): Promise<void> {
  let connection: Sqlite.Database | undefined;
  try {
    const opened = (connection = new Sqlite(file, { timeout: 0 }));
    // SQLite opens a write-protected file without complaint, and fails at the first write.
    accessSync(file, constants.W_OK);
    await retryWhileBusy(() => {
      migrate(opened, migrations);
    });
  } catch (error) {
    throw toSetupError(`Can't use the SQLite database ${file}`, error);
  } finally {
    connection?.close();
  }
}

function migrate(connection: Sqlite.Database, migrations: Migration[]): void {
  // Before any write, so that a newer release's file is refused untouched.
  const isCurrent = findPending(migrations, readHistory(connection)).length === 0;
  connection.pragma("journal_mode = WAL");
  if (isCurrent) return;

  connection.pragma("synchronous = FULL");
  // To alter a table, SQLite drops and remakes it, and the drop would cascade. The pragma that
  // migrations carry for this has no effect inside a transaction.
  connection.pragma("foreign_keys = OFF");
  const applyPending = connection.transaction(() => {
    connection.exec(toScript("sqlite", findPending(migrations, readHistory(connection))));
    if (connection.prepare("PRAGMA foreign_key_check").get()) {
      throw new Error("a migration would break a foreign key");
    }
  });
  applyPending.immediate();
}

function readHistory(connection: Sqlite.Database): HistoryRow[] {
  const table = connection.prepare("SELECT 1 FROM sqlite_schema WHERE name = '_prisma_migrations'");
  return table.get() ? connection.prepare<[], HistoryRow>(READ_HISTORY).all() : [];
}
