// One write's hold on the lock. A long write lets go of it, and takes it again in a thread of its own.
import type { SqlQuery } from "@prisma/driver-adapter-utils";
import { Mutex } from "async-mutex";
import { execute, type OpenTransaction, type Statements } from "../driver.js";
import type { Thread } from "./thread.js";
import type { WriteLock } from "./write-lock.js";

/** Sends one statement on the given connection. */
export type Send<Answer = unknown> = (on: Statements) => Promise<Answer>;

/** Does what must come before a statement, and sends it. The answer is wrapped, so as not to wait for it. */
type Dispatch = <Answer>(sql: string, send: Send<Answer>) => Promise<{ answer: Promise<Answer> }>;

export class Hold {
  /** Undefined while the lock is let go of. */
  current?: OpenTransaction;
  private takenAtMs = 0;
  private thread?: Thread;
  private readonly turns = new Mutex();

  constructor(private readonly lock: WriteLock) {}

  get heldMs(): number {
    return performance.now() - this.takenAtMs;
  }

  get hasThread(): boolean {
    return this.thread !== undefined;
  }

  async take(): Promise<OpenTransaction> {
    this.current = await this.lock.begin(await this.thread?.statements);
    this.takenAtMs = performance.now();
    return this.current;
  }

  async letGo(ending: "COMMIT" | "ROLLBACK"): Promise<void> {
    const { current, lock } = this;
    if (!current) return;
    lock.threads.add((this.thread ??= lock.startThread()));
    await execute(current, ending);
    this.current = undefined;
    current.release();
  }

  /** Runs `work` between two statements. */
  betweenStatements<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.turns.runExclusive(work);
  }

  /** Looks like one transaction. */
  asTransaction(dispatch: Dispatch, onRelease?: () => void): OpenTransaction {
    const run = async <Answer>({ sql }: SqlQuery, send: Send<Answer>): Promise<Answer> => {
      const { answer } = await this.betweenStatements(async () =>
        sql === "ROLLBACK" && !this.current ? { answer: 0 as Answer } : dispatch(sql, send),
      );
      return answer;
    };
    return {
      queryRaw: (query) => run(query, (on) => on.queryRaw(query)),
      executeRaw: (query) => run(query, (on) => on.executeRaw(query)),
      interrupt: () => undefined,
      release: () => {
        const { current, thread, lock } = this;
        this.current = undefined;
        onRelease?.();
        current?.release();
        void thread?.close().then(() => lock.threads.delete(thread));
      },
    };
  }
}
