import { existsSync } from "node:fs";
import { chmod, mkdtemp, open, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import Sqlite from "better-sqlite3";
import { toSetupError } from "./errors.js";

/**
 * Copies a SQLite database as it stands at one moment, while a server goes on writing to it.
 * Throws `DatabaseSetupError` if it can't, or if `destination` exists.
 */
export async function backupSqlite(file: string, destination: string): Promise<void> {
  let workFolder: string | undefined;
  try {
    if (!existsSync(file)) throw new Error("there is no such database");
    if (existsSync(destination)) throw new Error("that file already exists");
    if (!existsSync(dirname(destination))) throw new Error("that folder doesn't exist");
    // A copy that is cut short must not pass for a backup, so it is made under another name.
    workFolder = await mkdtemp(join(dirname(destination), ".forgebook-backup-"));
    const copy = join(workFolder, "copy");
    vacuumInto(file, copy);
    await publish(copy, destination);
  } catch (error) {
    throw toSetupError(`Can't back up ${file} to ${destination}`, error);
  } finally {
    if (workFolder) await rm(workFolder, { recursive: true });
  }
}

// Unlike SQLite's backup API, this doesn't start again whenever another process writes.
function vacuumInto(file: string, copy: string): void {
  const source = new Sqlite(file, { fileMustExist: true });
  try {
    source.prepare("VACUUM INTO ?").run(copy);
  } finally {
    source.close();
  }
}

async function publish(copy: string, destination: string): Promise<void> {
  // It holds every campaign's secrets.
  await chmod(copy, 0o600);
  const written = await open(copy, "r+");
  await written.sync().finally(() => written.close());
  // A rename replaces what it finds, so the name is claimed first, by a call that can't.
  await writeFile(destination, "", { flag: "wx" });
  await rename(copy, destination);
}
