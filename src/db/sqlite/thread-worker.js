// The other end of thread.ts. It answers each statement in turn, and closes at a null.
import { parentPort, workerData } from "node:worker_threads";
import { DatabaseSync } from "@photostructure/sqlite";
import { runnerOn } from "./runner.js";

/** Here SQLite's own wait for a lock holds up nobody else. */
const LOCK_TIMEOUT_MS = 1_000;

/** @type {unknown} */
const data = workerData;
const { file, settings } = /** @type {Record<"file" | "settings", string>} */ (data);

const connection = new DatabaseSync(file, { timeout: LOCK_TIMEOUT_MS });
connection.exec(settings);
connection.exec("PRAGMA wal_autocheckpoint = 0");
const run = runnerOn(connection);

parentPort?.on("message", (/** @type {import("./runner.js").Statement | null} */ statement) => {
  if (!statement) {
    connection.close();
    return parentPort?.close();
  }
  try {
    parentPort?.postMessage({ outcome: run(statement) });
  } catch (error) {
    // An error loses its codes between threads.
    const { message, code, errcode } = /** @type {Record<string, unknown>} */ (error);
    parentPort?.postMessage({ failure: { message, code, errcode } });
  }
  try {
    // SQLite would fold its log into the file within the COMMIT, while the other writers wait.
    if (statement.sql === "COMMIT") connection.exec("PRAGMA wal_checkpoint(PASSIVE)");
  } catch {
    // As on a full disk. The log stays, and is as good.
  }
});
