import { accessSync, chmodSync, constants, statSync, writeFileSync } from "node:fs";
import { DatabaseSetupError, hasCode } from "../errors.js";
import { connect } from "./connection.js";

/** The database holds every campaign's secrets. */
export const OWNER_ONLY = 0o600;

/** The log of recent writes, which is part of the database, and the log's index. */
export function logsOf(file: string): [log: string, index: string] {
  return [`${file}-wal`, `${file}-shm`];
}

/** Makes an empty file, unless there is one. */
function createPrivate(file: string): void {
  try {
    // Opening and closing a file that exists would drop the locks that this process has on it.
    writeFileSync(file, "", { flag: "wx", mode: OWNER_ONLY });
  } catch (error) {
    if (!hasCode(error, /^EEXIST$/)) throw error;
  }
}

/** Creates the database's file if need be, and keeps other users out of it and its logs. */
export function makePrivate(file: string): void {
  createPrivate(file);
  // SQLite opens a write-protected file without complaint, and fails at the first write.
  accessSync(file, constants.W_OK);
  for (const path of [file, ...logsOf(file)]) {
    try {
      if (statSync(path).mode & 0o077) chmodSync(path, OWNER_ONLY);
    } catch (error) {
      // There is no log yet, the file is another user's, or the file system has no modes.
      if (!hasCode(error, /^(ENOENT|EPERM|ENOTSUP)$/)) throw error;
    }
  }
}

const TAKE_LOCK = {
  shared: "BEGIN; SELECT 1 FROM sqlite_schema",
  exclusive: "PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE",
};

/**
 * Whatever has the database open shares this lock, and a restore holds it alone. It is SQLite's
 * lock on an empty file, which the system frees if the process dies. Returns a way to release it.
 */
export function lockDatabase(file: string, mode: keyof typeof TAKE_LOCK): () => void {
  createPrivate(`${file}.lock`);
  const lock = connect(`${file}.lock`);
  try {
    lock.exec(TAKE_LOCK[mode]);
  } catch (error) {
    lock.close();
    if (!hasCode(error, /^SQLITE_BUSY$/)) throw error;
    throw mode === "exclusive"
      ? inUse(file)
      : new DatabaseSetupError(`${file} is being restored. Try again when that has ended.`);
  }
  return () => {
    lock.close();
  };
}

export function inUse(file: string): DatabaseSetupError {
  return new DatabaseSetupError(`A server or another program has ${file} open. Stop it first.`);
}
