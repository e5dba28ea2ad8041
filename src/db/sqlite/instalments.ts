// A write that only goes on writing must still let go of the lock now and then.
import { setTimeout as sleep } from "node:timers/promises";
import { isEnding, type OpenTransaction } from "../driver.js";
import { RETRY_DELAY_MS } from "./busy.js";
import { Hold } from "./hold.js";
import type { WriteLock } from "./write-lock.js";

const INSTALMENT_MS = 150;

/** Looks like one transaction, but commits between statements. A rollback undoes only the last part. */
export async function inInstalments(lock: WriteLock): Promise<OpenTransaction> {
  const hold = new Hold(lock);
  await hold.take();
  return hold.asTransaction(async (sql, send) => {
    if (!isEnding(sql) && hold.heldMs >= INSTALMENT_MS) {
      await hold.letGo("COMMIT");
      // Long enough for another process's writer to try again.
      await sleep(2 * RETRY_DELAY_MS);
    }
    return { answer: send(hold.current ?? (await hold.take())) };
  });
}
