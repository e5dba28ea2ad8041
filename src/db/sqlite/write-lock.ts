// SQLite has one lock for all writers. Those of this process queue for it here.
import { setImmediate as nextTurn } from "node:timers/promises";
import { Mutex } from "async-mutex";
import { execute, type OpenTransaction, type Statements } from "../driver.js";
import { retryWhileBusy } from "./busy.js";
import type { Thread } from "./thread.js";

export class WriteLock {
  /** Those of the long writes that are under way. */
  readonly threads = new Set<Thread>();
  private readonly turns = new Mutex();
  private waiting = 0;

  constructor(
    private readonly writes: Statements,
    readonly startThread: () => Thread,
  ) {}

  get isAwaited(): boolean {
    return this.waiting > 0;
  }

  async begin(writes = this.writes): Promise<OpenTransaction> {
    this.waiting++;
    const release = await this.turns.acquire();
    this.waiting--;
    // Lets the last writer's answer go out, however long the queue behind it.
    await nextTurn();
    return begin(writes, "BEGIN IMMEDIATE", release);
  }
}

export async function begin(
  statements: Statements,
  sql: string,
  release: () => void,
): Promise<OpenTransaction> {
  try {
    await retryWhileBusy(() => execute(statements, sql));
  } catch (error) {
    release();
    throw error;
  }
  return { ...statements, interrupt: () => undefined, release };
}
