// A write that thinks for long must not keep the lock meanwhile.
import { isDeepStrictEqual } from "node:util";
import {
  isEnding,
  isRead,
  type OpenTransaction,
  PREMISE,
  type Standing,
  type Statements,
} from "../driver.js";
import { Hold, type Send } from "./hold.js";
import type { WriteLock } from "./write-lock.js";

/** How long a write may keep the lock while it does anything but write. */
const PATIENCE_MS = 150;
const CHECK_MS = 25;

/** Each has a thread, and may hold a large file. Past that a write keeps the lock, and the rest queue. */
const MAX_LONG_WRITES = 3;

/**
 * Looks like one transaction. But if it begins with a `PREMISE` and then takes long, it rolls back
 * and lets the others write. When it next needs the lock, it repeats its premises and its writes.
 * If they all answer alike, it is as if it had held the lock throughout. If not, that statement fails.
 */
export async function givingWay(
  lock: WriteLock,
  reader: Statements,
  standing: Standing,
): Promise<OpenTransaction> {
  const hold = new Hold(lock);
  await hold.take();
  const steps: { send: Send; answer: Promise<unknown> }[] = [];
  let stage: "new" | "mayGiveWay" | "keepsLock" = "new";
  let hasWritten = false;
  let [writingMs, answeredAtMs] = [0, 0];

  async function giveWayIfDue(): Promise<void> {
    // Writing again must cost less than the others gain. With nothing to write again it is free,
    // and so is done for other processes too, whose waiting can't be seen.
    const isDue =
      hold.heldMs - writingMs > Math.max(PATIENCE_MS, writingMs) && (!hasWritten || lock.isAwaited);
    const hasPlace = hold.hasThread || lock.threads.size < MAX_LONG_WRITES;
    if (!hold.current || stage !== "mayGiveWay" || !isDue || !hasPlace) return;
    // This fails only when the transaction is already gone.
    await hold.letGo("ROLLBACK").then(
      () => (standing.hasGivenWay = true),
      () => undefined,
    );
  }

  async function locked(): Promise<Statements> {
    if (hold.current) return hold.current;
    const statements = await hold.take();
    for (const { send, answer } of steps) {
      if (!isDeepStrictEqual(await send(statements), await answer))
        throw new Error("Another write changed what this one had read.");
    }
    // However slow that was, it was no thinking.
    writingMs = hold.heldMs;
    standing.hasGivenWay = false;
    return statements;
  }

  function remember(send: Send, answer: Promise<unknown>): void {
    const sentAtMs = performance.now();
    const count = (): void => {
      const startMs = Math.max(sentAtMs, answeredAtMs);
      answeredAtMs = performance.now();
      writingMs += answeredAtMs - startMs;
    };
    answer.then(count, count);
    steps.push({ send, answer });
  }

  const watch = setInterval(() => void hold.betweenStatements(giveWayIfDue), CHECK_MS);
  return hold.asTransaction(
    async (sql, send) => {
      const isPremise = sql.endsWith(PREMISE);
      if (stage === "new") stage = isPremise ? "mayGiveWay" : "keepsLock";
      if (isEnding(sql)) stage = "keepsLock";
      if (isRead(sql) && !isPremise)
        return { answer: send(hasWritten ? await locked() : (hold.current ?? reader)) };
      const answer = send(await locked());
      hasWritten ||= !isPremise;
      if (stage === "mayGiveWay") remember(send, answer);
      return { answer };
    },
    () => {
      clearInterval(watch);
    },
  );
}
