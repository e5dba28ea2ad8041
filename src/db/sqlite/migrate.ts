import { BackupFolder } from "../backups/folder.js";
import {
  findPending,
  type HistoryRow,
  type Migration,
  OutdatedError,
  READ_HISTORY,
  toScript,
} from "../migrations.js";
import { retryWhileBusy } from "./busy.js";
import { connect, type Connection } from "./connection.js";

/** Applies all pending migrations or none, after a backup that the earlier release can open. */
export async function migrateSqlite(
  file: string,
  migrations: Migration[],
  { migrate = true } = {},
): Promise<void> {
  const connection = connect(file);
  try {
    // Before any write, so that a newer release's file is refused untouched.
    const history = await retryWhileBusy(() => readHistory(connection));
    const isCurrent = findPending(migrations, history).length === 0;
    if (!isCurrent && !migrate) throw new OutdatedError();
    if (!isCurrent && history.length > 0) await new BackupFolder(file).add("before-upgrade");
    await retryWhileBusy(() => {
      connection.exec("PRAGMA journal_mode = WAL");
      if (!isCurrent) applyPending(connection, migrations);
    });
  } finally {
    connection.close();
  }
}

function applyPending(connection: Connection, migrations: Migration[]): void {
  // To alter a table, SQLite drops and remakes it, and the drop would cascade. The pragma that
  // migrations carry for this has no effect inside a transaction.
  connection.exec("PRAGMA synchronous = FULL; PRAGMA foreign_keys = OFF; BEGIN IMMEDIATE");
  try {
    connection.exec(toScript("sqlite", findPending(migrations, readHistory(connection))));
    if (connection.prepare("PRAGMA foreign_key_check").get()) {
      throw new Error("a migration would break a foreign key");
    }
    connection.exec("COMMIT");
  } finally {
    if (connection.isTransaction) connection.exec("ROLLBACK");
  }
}

function readHistory(connection: Connection): HistoryRow[] {
  const table = connection.prepare("SELECT 1 FROM sqlite_schema WHERE name = '_prisma_migrations'");
  return table.get() ? (connection.prepare(READ_HISTORY).all() as HistoryRow[]) : [];
}
