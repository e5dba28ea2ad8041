import { resolve } from "node:path";
import { Command } from "commander";
import { backupSqlite } from "../../db/backups/copy.js";
import { CommandError } from "../errors.js";
import { readSettings } from "../settings.js";

export const backupCommand = new Command("backup")
  .description("copy the SQLite database safely, even while it is being served")
  .argument("<file>", "where to write the copy")
  .action(backup);

async function backup(file: string): Promise<void> {
  const { database } = readSettings();
  if (!("sqliteFile" in database)) {
    throw new CommandError("DATABASE_URL names PostgreSQL. Back that up with pg_dump.");
  }
  const destination = resolve(file);
  await backupSqlite(database.sqliteFile, destination);
  console.log(`Copied ${database.sqliteFile} to ${destination}`);
}
