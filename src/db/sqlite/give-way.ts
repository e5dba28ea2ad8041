// SQLite has one lock for all writers, so a write that thinks for long must let go of it.
import { isDeepStrictEqual } from "node:util";
import type { SqlQuery } from "@prisma/driver-adapter-utils";
import { Mutex } from "async-mutex";
import {
  execute,
  isRead,
  type OpenTransaction,
  PREMISE,
  type Standing,
  type Statements,
} from "../driver.js";

/** How long a write may keep the lock while it does anything but write. */
const PATIENCE_MS = 150;
const CHECK_MS = 25;

/** Each may hold a large file in memory. Any more keep the lock, so that the rest queue. */
const MAX_GIVING_WAY = 3;

export interface WriteLock {
  beginWrite: () => Promise<OpenTransaction>;
  isAwaited: () => boolean;
  reader: Statements;
  /** The transactions that have let go of it, and have yet to end. */
  givers: Set<Standing>;
}

interface Step {
  run: (on: Statements) => Promise<unknown>;
  answer: unknown;
}

/**
 * Looks like one transaction. But if it begins with a `PREMISE` and then takes long, it rolls back
 * and lets the others write. When it next needs the lock, it repeats its premises and its writes.
 * If they all answer alike, it is as if it had held the lock throughout. If not, that statement fails.
 */
export async function givingWay(lock: WriteLock, standing: Standing): Promise<OpenTransaction> {
  let held: OpenTransaction | undefined = await lock.beginWrite();
  let heldSinceMs = performance.now();
  let mayGiveWay: boolean | undefined;
  let hasWritten = false;
  let writingMs = 0;
  const steps: Step[] = [];
  const turns = new Mutex();
  const watch = setInterval(() => void turns.runExclusive(giveWayIfDue), CHECK_MS);

  async function giveWayIfDue(): Promise<void> {
    const thinkingMs = performance.now() - heldSinceMs - writingMs;
    // Writing again must cost less than the others gain. With nothing to write again it is free,
    // and so is done for other processes too, whose waiting can't be seen.
    const isDue =
      thinkingMs > Math.max(PATIENCE_MS, writingMs) && (!hasWritten || lock.isAwaited());
    const hasPlace = lock.givers.has(standing) || lock.givers.size < MAX_GIVING_WAY;
    if (!held || !mayGiveWay || !isDue || !hasPlace) return;
    const given = held;
    [held, standing.hasGivenWay] = [undefined, true];
    lock.givers.add(standing);
    // This fails only when the transaction is already gone.
    await execute(given, "ROLLBACK").catch(() => undefined);
    given.release();
  }

  async function takeLock(): Promise<Statements> {
    if (held) return held;
    held = await lock.beginWrite();
    heldSinceMs = performance.now();
    for (const { run, answer } of steps) {
      if (!isDeepStrictEqual(await run(held), answer))
        throw new Error("Another write changed what this one had read.");
    }
    standing.hasGivenWay = false;
    return held;
  }

  async function send<Answer>(
    { sql }: SqlQuery,
    run: (on: Statements) => Promise<Answer>,
  ): Promise<Answer> {
    const isPremise = sql.endsWith(PREMISE);
    mayGiveWay = sql !== "COMMIT" && sql !== "ROLLBACK" && (mayGiveWay ?? isPremise);
    if (sql === "ROLLBACK" && !held) return 0 as Answer;
    if (isRead(sql) && !isPremise)
      return run(hasWritten ? await takeLock() : (held ?? lock.reader));

    const statements = await takeLock();
    const startMs = performance.now();
    const answer = await run(statements);
    hasWritten ||= !isPremise;
    writingMs += performance.now() - startMs;
    if (mayGiveWay) steps.push({ run, answer });
    return answer;
  }

  return {
    queryRaw: (query) => turns.runExclusive(() => send(query, (on) => on.queryRaw(query))),
    executeRaw: (query) => turns.runExclusive(() => send(query, (on) => on.executeRaw(query))),
    interrupt: () => undefined,
    release() {
      clearInterval(watch);
      lock.givers.delete(standing);
      held?.release();
    },
  };
}
