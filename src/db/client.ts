// One Prisma client for lone reads and for every kind of transaction.
import type { Transaction } from "@prisma/driver-adapter-utils";
import { Mutex } from "async-mutex";
import { allOrNothing, createAdapter, observe, type StatementListener } from "./adapter.js";
import { type Driver, MAX_WAIT_MS, type OpenTransaction, type Queries } from "./driver.js";
import { withOwnSql } from "./own-sql.js";

export interface Client {
  read: Queries;
  /** Runs `work` in the transaction that `begin` opens. */
  transact<Result>(
    begin: () => Promise<OpenTransaction>,
    work: (tx: Queries) => Promise<Result>,
    timeoutMs: number,
  ): Promise<Result>;
  disconnect(): Promise<void>;
}

export function createClient(driver: Driver, onStatement?: StatementListener): Client {
  const { provider } = driver;
  const reader = observe(driver.reader, onStatement);
  // Prisma doesn't tell its adapter who asked for a transaction, so one caller asks at a time.
  const asking = new Mutex();
  let startAsked: (() => Promise<Transaction>) | undefined;
  // Prisma also begins its own, with no level, around a lone read that takes several statements.
  const prisma = new driver.PrismaClient({
    adapter: createAdapter({ ...driver, reader }, async (level) =>
      level && startAsked
        ? startAsked()
        : allOrNothing(await driver.beginSnapshot(), provider, onStatement),
    ),
    errorFormat: "minimal",
  });

  return {
    read: withOwnSql(prisma, reader, provider),
    async transact(begin, work, timeout) {
      const letNextAsk = await asking.acquire();
      let transaction: Transaction;
      startAsked = async () => {
        startAsked = undefined;
        letNextAsk();
        return (transaction = allOrNothing(await begin(), provider, onStatement));
      };
      return prisma
        .$transaction((tx) => work(withOwnSql(tx, transaction, provider)), {
          // Only a mark that we asked for it: the driver sets the true level.
          isolationLevel: "Serializable",
          maxWait: MAX_WAIT_MS,
          timeout,
        })
        .finally(letNextAsk);
    },
    disconnect: () => prisma.$disconnect(),
  };
}
