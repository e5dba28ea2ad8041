// SQLite has one lock for all writers, so work that reads and thinks for long must not hold it yet.
import type { SqlQuery } from "@prisma/driver-adapter-utils";
import { type Driver, execute, isRead, type OpenTransaction } from "../driver.js";

/**
 * Looks like one transaction, but reads from a snapshot until its first write. It then takes the
 * lock and repeats its reads. If they all answer alike, it is as if it had held the lock throughout.
 * If not, that write fails.
 */
export async function withLateLock(
  { beginSnapshot, beginWrite }: Pick<Driver, "beginSnapshot" | "beginWrite">,
  onRelease: () => void,
): Promise<OpenTransaction> {
  let current = await beginSnapshot();
  let unlockedReads: { query: SqlQuery; rows: string }[] | undefined = [];

  async function lock(): Promise<OpenTransaction> {
    if (!unlockedReads) return current;
    const [snapshot, reads] = [current, unlockedReads];
    [current, unlockedReads] = [await beginWrite(), undefined];
    await execute(snapshot, "ROLLBACK").finally(() => {
      snapshot.release();
    });
    for (const { query, rows } of reads) {
      if (JSON.stringify((await current.queryRaw(query)).rows) !== rows)
        throw new Error("Another write changed what this one had read.");
    }
    return current;
  }

  return {
    async queryRaw(query) {
      if (!isRead(query.sql)) await lock();
      const result = await current.queryRaw(query);
      unlockedReads?.push({ query, rows: JSON.stringify(result.rows) });
      return result;
    },
    async executeRaw(query) {
      if (query.sql !== "COMMIT" && query.sql !== "ROLLBACK") await lock();
      return current.executeRaw(query);
    },
    interrupt: () => undefined,
    release() {
      current.release();
      onRelease();
    },
  };
}
