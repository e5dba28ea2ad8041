// Copies and checks a database, off the thread that serves requests. It is JavaScript so that a
// worker can load it from src as well as from dist. Its connections close when it ends.
import { parentPort, workerData } from "node:worker_threads";
import { DatabaseSync } from "@photostructure/sqlite";

const LOCK_TIMEOUT_MS = 60_000;

/** @type {unknown} */
const data = workerData;
const { source, copy, query } = /** @type {Record<"source" | "copy" | "query", string>} */ (data);

// Unlike SQLite's backup API, this doesn't start again whenever another connection writes.
const original = new DatabaseSync(source, { timeout: LOCK_TIMEOUT_MS });
original.prepare("VACUUM INTO ?").run(copy);

const FAULTS = `SELECT 1 FROM pragma_integrity_check WHERE integrity_check <> 'ok'
  UNION ALL SELECT 1 FROM pragma_foreign_key_check`;
const copied = new DatabaseSync(copy);
if (copied.prepare(FAULTS).get()) throw new Error("the database is damaged");
parentPort?.postMessage(copied.prepare(query).all());
