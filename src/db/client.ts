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
  const prisma = new driver.PrismaClient({
    adapter: createAdapter({ ...driver, reader }, () => {
      if (!startAsked) throw new Error("Expected a write to be in a transaction.");
      return startAsked();
    }),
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
          maxWait: MAX_WAIT_MS,
          timeout,
        })
        .finally(letNextAsk);
    },
    disconnect: () => prisma.$disconnect(),
  };
}
