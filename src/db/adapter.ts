import type {
  SqlDriverAdapter,
  SqlDriverAdapterFactory,
  SqlQuery,
  Transaction,
} from "@prisma/driver-adapter-utils";
import {
  type Driver,
  execute,
  MAX_PARAMETERS,
  type OpenTransaction,
  type Statements,
} from "./driver.js";
import { unavailable } from "./errors.js";

export type StatementListener = (sql: string) => void;

const ENDED = { reason: unavailable("The transaction has ended.") };

const adapterName = "forgebook";

/** A Prisma adapter that runs lone statements on the driver's reader. */
export function createAdapter(
  { provider, schemaName, reader }: Driver,
  startTransaction: SqlDriverAdapter["startTransaction"],
): SqlDriverAdapterFactory {
  const info = { provider, adapterName };
  return {
    ...info,
    connect: () =>
      Promise.resolve({
        ...info,
        ...reader,
        getConnectionInfo: () => ({
          schemaName,
          maxBindValues: MAX_PARAMETERS,
          supportsRelationJoins: false,
        }),
        startTransaction,
        executeScript: () => Promise.reject(new Error("Only migrations run scripts.")),
        dispose: () => Promise.resolve(),
      }),
  };
}

export function observe(connection: Statements, onStatement?: StatementListener): Statements {
  const report = (query: SqlQuery): SqlQuery => {
    onStatement?.(query.sql);
    return query;
  };
  return {
    queryRaw: (query) => connection.queryRaw(report(query)),
    executeRaw: (query) => connection.executeRaw(report(query)),
  };
}

/**
 * Dooms a transaction at its first failed statement, even if the caller catches the error. Left to
 * themselves, PostgreSQL would answer COMMIT by rolling back without a word, and SQLite might have
 * rolled back already and go on to commit the later statements one by one.
 */
export function allOrNothing(
  transaction: OpenTransaction,
  provider: Driver["provider"],
  onStatement?: StatementListener,
): Transaction {
  const statements = observe(transaction, onStatement);
  let refusal: { reason: unknown } | undefined;
  let previous: Promise<unknown> = Promise.resolve();

  /** One at a time: Prisma sends the statements of several `include`s at once. */
  function attempt<T>(statement: () => Promise<T>): Promise<T> {
    const result = previous.then(() => {
      if (refusal) throw refusal.reason;
      return statement();
    });
    previous = result.catch((reason: unknown) => (refusal ??= { reason }));
    return result;
  }

  function refuseMore(): void {
    refusal = ENDED;
  }

  async function rollback(): Promise<void> {
    refuseMore();
    transaction.interrupt();
    await previous;
    // This fails only when the transaction is already gone.
    await execute(transaction, "ROLLBACK").catch(() => undefined);
    transaction.release();
  }

  async function commit(): Promise<void> {
    try {
      await attempt(() => {
        refuseMore();
        return execute(transaction, "COMMIT");
      });
    } catch (error) {
      // SQLite stays in the transaction after a failed COMMIT.
      await rollback();
      throw error;
    }
    transaction.release();
  }

  return {
    provider,
    adapterName,
    // Prisma then leaves COMMIT and ROLLBACK to us.
    options: { usePhantomQuery: true },
    queryRaw: (query) => attempt(() => statements.queryRaw(query)),
    executeRaw: (query) => attempt(() => statements.executeRaw(query)),
    commit,
    rollback,
  };
}
