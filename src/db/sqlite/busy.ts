import { setTimeout as sleep } from "node:timers/promises";
import { MAX_WAIT_MS } from "../driver.js";
import { hasCode } from "../errors.js";

export const RETRY_DELAY_MS = 5;

/** Waits for another process's lock. SQLite's own busy timeout would stop the event loop meanwhile. */
export async function retryWhileBusy<T>(attempt: () => T | Promise<T>): Promise<T> {
  const deadline = performance.now() + MAX_WAIT_MS;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (!hasCode(error, /^SQLITE_BUSY$/) || performance.now() > deadline) throw error;
      await sleep(RETRY_DELAY_MS);
    }
  }
}
