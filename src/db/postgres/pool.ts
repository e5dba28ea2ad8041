import { setTimeout as sleep } from "node:timers/promises";
import { Semaphore, type SemaphoreInterface, withTimeout } from "async-mutex";
import pg from "pg";
import { MAX_WAIT_MS } from "../driver.js";
import { hasCode, unavailable } from "../errors.js";
import { rethrowWithCode } from "./connect.js";
import type { Host } from "./host.js";
import type { TransactionKind } from "./settings.js";

const RETRY_DELAY_MS = 100;
const NO_CONNECTION = unavailable("No connection fell free in time.");
const TOO_MANY_CONNECTIONS = /^53300$/;

export interface Lease {
  /** Statements that are asked for at once leave in one packet. */
  query: (statement: string | pg.QueryArrayConfig) => Promise<pg.QueryArrayResult>;
  /** Closes the connection at once, so that the server rolls back and stops what is running. */
  disconnect: () => void;
  release: () => void;
}

export interface Pool {
  lease: (kind: TransactionKind) => Promise<Lease>;
  close: () => Promise<void>;
}

/** A broken connection is dropped and a new one made on demand, so the pool outlives a restart. */
export function createPool({ config, connectionLimit }: Host): Pool {
  const pool = new pg.Pool({
    ...config,
    max: connectionLimit,
    pipeline: true,
    connectionTimeoutMillis: MAX_WAIT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  });
  // A lost connection also fails the query in hand or the next, which is where it is reported.
  const ignore = (): void => undefined;
  pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));

  // Shares, so that neither a queue of writers nor a few long exports can keep readers waiting.
  const share = (part: number): SemaphoreInterface =>
    withTimeout(
      new Semaphore(Math.max(1, Math.floor(part * connectionLimit))),
      MAX_WAIT_MS,
      NO_CONNECTION,
    );
  const shares = { read: share(0.4), write: share(0.4), snapshot: share(0.2) };

  async function lease(kind: TransactionKind): Promise<Lease> {
    const [, leaveShare] = await shares[kind].acquire();
    try {
      const client = await connectWhenAllowed(pool);
      const { stream } = client.connection;
      let isDisconnected = false;
      return {
        query: (statement) => {
          stream.cork();
          process.nextTick(() => {
            stream.uncork();
          });
          return client.query(statement);
        },
        disconnect: () => {
          isDisconnected = true;
          stream.destroy();
        },
        release: () => {
          client.release(isDisconnected);
          leaveShare();
        },
      };
    } catch (error) {
      leaveShare();
      throw error;
    }
  }

  return { lease, close: () => pool.end() };
}

/** Other servers may hold the rest of the connections that the host allows. Ours soon fall free. */
async function connectWhenAllowed(pool: pg.Pool): Promise<pg.PoolClient> {
  const deadline = performance.now() + MAX_WAIT_MS;
  for (;;) {
    try {
      return await pool.connect();
    } catch (error) {
      if (!hasCode(error, TOO_MANY_CONNECTIONS) || performance.now() > deadline)
        rethrowWithCode(error);
      await sleep(RETRY_DELAY_MS);
    }
  }
}
