import type {
  SqlDriverAdapterFactory,
  SqlQuery,
  SqlQueryable,
  Transaction,
} from "@prisma/driver-adapter-utils";
import { execute, type Session, type Statements } from "./driver.js";

export type StatementListener = (sql: string) => void;

const ENDED = { reason: new Error("The transaction has ended.") };

/** A Prisma adapter that runs lone statements on `reader`, and each transaction on its own session. */
export function createAdapter(
  reader: SqlQueryable,
  begin: () => Promise<Session>,
  onStatement?: StatementListener,
): SqlDriverAdapterFactory {
  const info = { provider: reader.provider, adapterName: reader.adapterName };
  return {
    ...info,
    connect: () =>
      Promise.resolve({
        ...info,
        ...observe(reader, onStatement),
        startTransaction: async () => ({ ...info, ...allOrNothing(await begin(), onStatement) }),
        executeScript: () => Promise.reject(new Error("Only migrations run scripts.")),
        dispose: () => Promise.resolve(),
      }),
  };
}

function observe(connection: Statements, onStatement?: StatementListener): Statements {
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
function allOrNothing(
  session: Session,
  onStatement?: StatementListener,
): Omit<Transaction, "provider" | "adapterName"> {
  const statements = observe(session, onStatement);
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
    await previous;
    // This fails only when the database has dropped the transaction by itself.
    await execute(session, "ROLLBACK").catch(() => undefined);
    await session.release();
  }

  async function commit(): Promise<void> {
    try {
      await attempt(() => {
        refuseMore();
        return execute(session, "COMMIT");
      });
    } catch (error) {
      // SQLite stays in the transaction after a failed COMMIT.
      await rollback();
      throw error;
    }
    await session.release();
  }

  return {
    // Prisma then leaves COMMIT and ROLLBACK to us.
    options: { usePhantomQuery: true },
    queryRaw: (query) => attempt(() => statements.queryRaw(query)),
    executeRaw: (query) => attempt(() => statements.executeRaw(query)),
    commit,
    rollback,
  };
}
