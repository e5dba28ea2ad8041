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

const ENDED = unavailable("The transaction has ended.");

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
  let failure: { reason: unknown } | undefined;
  let isOpen = true;
  /** Settles once every statement so far has. */
  let answered: Promise<unknown> = Promise.resolve();

  function runAfter<T>(turn: Promise<unknown>, statement: () => Promise<T>): Promise<T> {
    const result = turn
      .then(() => {
        if (failure) throw failure.reason;
        return statement();
      })
      .catch((reason: unknown) => {
        throw (failure ??= { reason }).reason;
      });
    answered = Promise.allSettled([answered, result]).then(() => undefined);
    return result;
  }

  function attempt<T>(statement: () => Promise<T>): Promise<T> {
    if (!isOpen) return Promise.reject(ENDED);
    return runAfter(Promise.resolve(), statement);
  }

  async function rollback(): Promise<void> {
    [isOpen, failure] = [false, { reason: ENDED }];
    transaction.interrupt();
    await answered;
    // This fails only when the transaction is already gone.
    await execute(transaction, "ROLLBACK").catch(() => undefined);
    transaction.release();
  }

  async function commit(): Promise<void> {
    isOpen = false;
    try {
      await runAfter(answered, () => execute(transaction, "COMMIT"));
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
