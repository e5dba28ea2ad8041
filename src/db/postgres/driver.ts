import { AsyncLocalStorage } from "node:async_hooks";
import { type Driver, type HasEnded, isRead, type OpenTransaction } from "../driver.js";
import { requestEnded } from "../errors.js";
import { PrismaClient } from "../generated/postgresql/client.js";
import { readMigrations } from "../migrations.js";
import { inspectHost } from "./host.js";
import { migratePostgres } from "./migrate.js";
import { createPool, type Lease } from "./pool.js";
import { beginSql, type TransactionKind } from "./settings.js";
import { type RunStatement, statementsOn } from "./statements.js";
import { keepingStatistics } from "./statistics.js";

/** How often a running read asks if its request has ended. Most end sooner, and keep their connection. */
const REQUEST_CHECK_MS = 100;

export async function openPostgres(url: string, options?: { migrate?: boolean }): Promise<Driver> {
  const host = await inspectHost(url);
  const schemaName = await migratePostgres(url, readMigrations("postgresql"), options);
  const pool = createPool(host);
  const opening = (kind: TransactionKind): string =>
    beginSql(kind, schemaName, host.canWatchConnection);
  // Prisma has no way to tell its adapter which request a statement is for.
  const requests = new AsyncLocalStorage<HasEnded>();
  let runningReads = 0;
  const beginWrite = async (): Promise<OpenTransaction> =>
    begin(await pool.lease("write"), opening("write"), keepingStatistics);

  return {
    // Generated from the same models. The types differ only in features that SQLite lacks.
    PrismaClient: PrismaClient as unknown as Driver["PrismaClient"],
    provider: "postgres",
    schemaName,
    reader: statementsOn(async (query) => {
      const hasEnded = requests.getStore();
      return readAlone(await pool.lease("read"), opening("read"), query, hasEnded);
    }),
    interruptible: (hasEnded, read) => {
      runningReads++;
      return requests.run(hasEnded, read).finally(() => {
        // While it is on, it slows every promise in the process.
        if (--runningReads === 0) requests.disable();
      });
    },
    beginSnapshot: async () => begin(await pool.lease("snapshot"), opening("snapshot")),
    beginWrite,
    // A transaction holds up only its own campaign, so it needn't pause.
    beginInstalments: beginWrite,
    close: pool.close,
  };
}

/** The read and its transaction are sent together, and take one round trip. */
async function readAlone(
  { query, disconnect, release }: Lease,
  opening: string,
  statement: Parameters<RunStatement>[0],
  hasEnded: HasEnded = () => false,
): ReturnType<RunStatement> {
  const watch = setInterval(() => {
    if (hasEnded()) disconnect();
  }, REQUEST_CHECK_MS);
  try {
    if (hasEnded()) throw requestEnded();
    const steps = [query(opening), query(statement), query("COMMIT")] as const;
    // The connection is in use until the last step ends, even if an earlier one fails.
    await Promise.allSettled(steps);
    const [, result] = await Promise.all(steps);
    return result;
  } catch (error) {
    throw hasEnded() ? requestEnded() : error;
  } finally {
    clearInterval(watch);
    release();
  }
}

function begin(
  { query, disconnect, release }: Lease,
  opening: string,
  wrap = (run: RunStatement) => run,
): OpenTransaction {
  const opened = query(opening);
  opened.catch(disconnect);
  let turn: Promise<unknown> = Promise.resolve();
  let running = 0;
  const run: RunStatement = async (statement) => {
    // A read travels with the opening. A write waits for it, or it might be committed by itself.
    if (!isRead(statement.text)) turn = opened;
    running++;
    const answers = Promise.all([opened, turn.then(() => query(statement))]);
    return (await answers.finally(() => running--))[1];
  };
  const interrupt = (): void => {
    if (running > 0) disconnect();
  };
  return { ...statementsOn(wrap(run)), interrupt, release };
}
