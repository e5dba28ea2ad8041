import { DatabaseSync, type DatabaseSyncInstance } from "@photostructure/sqlite";

/**
 * `close` ends a connection, but its file stays open until each statement that it has prepared is
 * garbage collected. `exec` leaves no statement behind.
 */
export type Connection = DatabaseSyncInstance;

/** SQLite's own wait for a lock stops the event loop, so there is none unless `timeoutMs` asks. */
export function connect(file: string, timeoutMs = 0): Connection {
  return new DatabaseSync(file, { timeout: timeoutMs });
}
