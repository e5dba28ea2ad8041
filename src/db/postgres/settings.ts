// Every statement runs in a transaction that sets what it relies on with SET LOCAL. So the host's
// defaults don't matter, and nothing is left on a connection that a pooler hands to another client.
import pg from "pg";
import { MAX_WAIT_MS } from "../driver.js";
import { READ_TIMEOUT_SECONDS } from "../errors.js";

/** Has the server stop a statement whose connection has closed. */
export const WATCH_CONNECTION = "client_connection_check_interval = 100";

// Every query has an index. During a large import, statistics from when the tables were small
// would have each foreign key checked by a scan.
const USE_INDEXES = "enable_seqscan = off";

// Frees the locks of a server that vanished in the middle of a transaction.
const LIMIT_IDLING = "idle_in_transaction_session_timeout = '10min'";

const KINDS = {
  read: {
    mode: "READ COMMITTED, READ ONLY",
    settings: [`statement_timeout = '${READ_TIMEOUT_SECONDS}s'`],
  },
  snapshot: {
    mode: "REPEATABLE READ, READ ONLY",
    settings: [USE_INDEXES, LIMIT_IDLING, `statement_timeout = ${MAX_WAIT_MS}`],
  },
  write: {
    // A writer that has waited for its campaign's lock must see what the last one did.
    mode: "READ COMMITTED, READ WRITE",
    settings: [
      USE_INDEXES,
      LIMIT_IDLING,
      `lock_timeout = ${MAX_WAIT_MS}`,
      // The write has a time limit of its own, at which its statement is interrupted.
      "statement_timeout = 0",
    ],
  },
};

export type TransactionKind = keyof typeof KINDS;

export function beginSql(kind: TransactionKind, schema: string, canWatch: boolean): string {
  const settings = [
    `search_path = ${pg.escapeIdentifier(schema)}`,
    "DateStyle = ISO",
    "TimeZone = 'UTC'",
    // Compiling a query takes longer than any of ours runs.
    "jit = off",
    ...(canWatch ? [WATCH_CONNECTION] : []),
    ...KINDS[kind].settings,
  ];
  const begin = `BEGIN ISOLATION LEVEL ${KINDS[kind].mode}`;
  return [begin, ...settings.map((setting) => `SET LOCAL ${setting}`)].join("; ");
}
