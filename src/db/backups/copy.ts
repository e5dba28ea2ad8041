import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { open, rename, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { Worker } from "node:worker_threads";
import { toSetupError } from "../errors.js";
import { type HistoryRow, READ_HISTORY } from "../migrations.js";
import { OWNER_ONLY } from "../sqlite/files.js";

/**
 * Copies a SQLite database as it stands at one moment, while a server goes on writing to it, and
 * checks the copy. Throws `DatabaseSetupError` if it can't, or if `destination` exists.
 */
export async function backupSqlite(file: string, destination: string): Promise<void> {
  try {
    if (!existsSync(dirname(destination))) throw new Error("that folder doesn't exist");
    const refuseToOverwrite = (): void => {
      if (existsSync(destination)) throw new Error("that file already exists");
    };
    refuseToOverwrite();
    await withCheckedCopy(file, destination, (copy) => {
      refuseToOverwrite();
      return moveDurably(copy, destination);
    });
  } catch (error) {
    throw toSetupError(`Can't back up ${file} to ${destination}`, error);
  }
}

/**
 * Lends `use` a sound copy of `source`, with its migrations. The copy lies beside `destination`
 * under a name ending in `.partial`, so that one that is cut short can't pass for a backup.
 */
export async function withCheckedCopy<Result>(
  source: string,
  destination: string,
  use: (copy: string, history: HistoryRow[]) => Promise<Result>,
): Promise<Result> {
  if (!existsSync(source)) throw new Error("there is no such database");
  const copy = `${destination}.${randomUUID().slice(0, 8)}.partial`;
  try {
    await writeFile(copy, "", { flag: "wx", mode: OWNER_ONLY });
    return await use(copy, await copyInWorker(source, copy));
  } finally {
    for (const path of [copy, `${copy}-journal`]) await rm(path, { force: true });
  }
}

async function copyInWorker(source: string, copy: string): Promise<HistoryRow[]> {
  const worker = new Worker(new URL("copy-worker.js", import.meta.url), {
    workerData: { source, copy, query: READ_HISTORY },
    execArgv: [],
  });
  const outcome: { history: HistoryRow[]; error?: Error } = { history: [] };
  worker.on("message", (history: HistoryRow[]) => (outcome.history = history));
  worker.on("error", (error: Error) => (outcome.error = error));
  // Its files are open until it has ended, even after an error.
  await new Promise((resolve) => worker.on("exit", resolve));
  if (outcome.error) throw outcome.error;
  return outcome.history;
}

/** After a crash or a power cut, `destination` is either as it was or whole. */
export async function moveDurably(file: string, destination: string): Promise<void> {
  await sync(file, "r+");
  await rename(file, destination);
  // Windows can't open a folder, and some file systems can't sync one.
  await sync(dirname(destination), "r").catch(() => undefined);
}

async function sync(path: string, flags: string): Promise<void> {
  const handle = await open(path, flags);
  await handle.sync().finally(() => handle.close());
}
