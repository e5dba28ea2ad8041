import { existsSync } from "node:fs";
import { chmod, copyFile, readdir, rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { hasCode, toSetupError } from "../errors.js";
import { findPending, readMigrations } from "../migrations.js";
import { connect } from "../sqlite/connection.js";
import { inUse, lockDatabase, logsOf, OWNER_ONLY } from "../sqlite/files.js";
import { moveDurably, withCheckedCopy } from "./copy.js";
import { BackupFolder } from "./folder.js";

/**
 * Replaces the database `file` with a checked copy of `backup`, and returns where the old one is
 * kept. The last step is a rename, so a crash leaves either the old database or the new one.
 */
export async function restoreSqlite(backup: string, file: string): Promise<string | null> {
  let unlock: (() => void) | undefined;
  try {
    unlock = lockDatabase(file, "exclusive");
    await dropAbandoned(file);
    return await withCheckedCopy(backup, file, async (copy, history) => {
      // This refuses another application's database, and a newer release's.
      findPending(readMigrations("sqlite"), history);
      const kept = existsSync(file) ? await keep(file) : null;
      // SQLite would apply the old database's log to the new one.
      for (const log of logsOf(file)) await rm(log, { force: true });
      await moveDurably(copy, file);
      return kept;
    });
  } catch (error) {
    throw toSetupError(`Can't restore ${backup}`, error);
  } finally {
    unlock?.();
  }
}

/** Byte for byte, as the reason for the restore may be that it is damaged. */
async function keep(file: string): Promise<string> {
  const [log] = logsOf(file);
  const { file: kept } = await new BackupFolder(file).place("before-restore");
  foldLog(file);
  if (existsSync(log)) await copyWhole(log, logsOf(kept)[0]);
  await copyWhole(file, kept);
  return kept;
}

/** This fails while any program has the database open, even one that doesn't take our lock. */
function foldLog(file: string): void {
  const connection = connect(file);
  try {
    connection.exec("PRAGMA synchronous = FULL; PRAGMA journal_mode = DELETE");
  } catch (error) {
    if (hasCode(error, /^SQLITE_BUSY$/)) throw inUse(file);
    if (!hasCode(error, /^SQLITE_CORRUPT$/)) throw error;
  } finally {
    connection.close();
  }
}

async function copyWhole(file: string, destination: string): Promise<void> {
  const partial = `${destination}.partial`;
  await copyFile(file, partial);
  await chmod(partial, OWNER_ONLY);
  await moveDurably(partial, destination);
}

/** The copies of restores that were cut short. */
async function dropAbandoned(file: string): Promise<void> {
  for (const name of await readdir(dirname(file))) {
    const isAbandoned = name.startsWith(`${basename(file)}.`) && /\.partial(-journal)?$/.test(name);
    if (isAbandoned) await rm(join(dirname(file), name));
  }
}
