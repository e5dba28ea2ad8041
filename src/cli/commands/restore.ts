import { resolve } from "node:path";
import { Command } from "commander";
import { restoreSqlite } from "../../db/backups/restore.js";
import { ensureDataDir } from "../data-dir.js";
import { CommandError } from "../errors.js";
import { readSettings } from "../settings.js";

export const restoreCommand = new Command("restore")
  .description("replace the SQLite database with a backup, and keep the one that it replaces")
  .argument("<file>", "a file from the folder backups, or one that `forgebook backup` wrote")
  .action(restore);

async function restore(file: string): Promise<void> {
  const { database, dataDir } = readSettings();
  if (!("sqliteFile" in database)) {
    throw new CommandError("DATABASE_URL names PostgreSQL. Restore that with pg_restore or psql.");
  }
  await ensureDataDir(dataDir);
  const kept = await restoreSqlite(resolve(file), database.sqliteFile);
  console.log(`Restored ${resolve(file)} to ${database.sqliteFile}`);
  if (kept) console.log(`The database that it replaced is kept as ${kept}`);
}
