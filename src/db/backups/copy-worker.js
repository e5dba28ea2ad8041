// Copies and checks a database, off the thread that serves requests. It is JavaScript so that a
// worker can load it from src as well as from dist.
import { parentPort, workerData } from "node:worker_threads";
import { DatabaseSync } from "@photostructure/sqlite";

const LOCK_TIMEOUT_MS = 60_000;

/** @type {unknown} */
const data = workerData;
const { source, copy, query } = /** @type {Record<"source" | "copy" | "query", string>} */ (data);

/** @param {string} file @param {(connection: InstanceType<typeof DatabaseSync>) => void} use */
function open(file, use) {
  const connection = new DatabaseSync(file, { timeout: LOCK_TIMEOUT_MS });
  try {
    use(connection);
  } finally {
    connection.close();
  }
}

// Unlike SQLite's backup API, this doesn't start again whenever another connection writes.
open(source, (connection) => connection.prepare("VACUUM INTO ?").run(copy));
open(copy, (connection) => {
  const faults = `SELECT 1 FROM pragma_integrity_check WHERE integrity_check <> 'ok'
    UNION ALL SELECT 1 FROM pragma_foreign_key_check`;
  if (connection.prepare(faults).get()) throw new Error("the database is damaged");
  parentPort?.postMessage(connection.prepare(query).all());
});
