// SQLite has one lock for all writers, so a long write must let go of it now and then.
import { setTimeout as sleep } from "node:timers/promises";
import type { SqlQuery } from "@prisma/driver-adapter-utils";
import { execute, type OpenTransaction } from "../driver.js";
import { unavailable } from "../errors.js";
import { RETRY_DELAY_MS } from "./busy.js";

const INSTALMENT_MS = 150;

/** Looks like one transaction, but commits between statements. A rollback undoes only the last part. */
export async function inInstalments(
  begin: () => Promise<OpenTransaction>,
): Promise<OpenTransaction> {
  let current: OpenTransaction | undefined = await begin();
  let startedAtMs = performance.now();

  async function transactionFor({ sql }: SqlQuery): Promise<OpenTransaction> {
    if (!current) throw unavailable("The transaction has ended.");
    if (sql === "ROLLBACK" || performance.now() - startedAtMs < INSTALMENT_MS) return current;
    await execute(current, "COMMIT");
    current.release();
    current = undefined;
    // Long enough for another process's writer to try again.
    await sleep(2 * RETRY_DELAY_MS);
    current = await begin();
    startedAtMs = performance.now();
    return current;
  }

  return {
    queryRaw: async (query) => (await transactionFor(query)).queryRaw(query),
    executeRaw: async (query) => (await transactionFor(query)).executeRaw(query),
    interrupt: () => current?.interrupt(),
    release: () => current?.release(),
  };
}
