import { setImmediate as nextTurn } from "node:timers/promises";
import { pauseIfLong } from "../../db/time-slice.js";

/** In the units of cost: some tens of milliseconds. */
export const WORK_PER_TURN = 10_000;

/** Spreads one operation's work over turns of the event loop, so that others are served between. */
export class Pacer {
  private turnStartedAtMs = performance.now();
  private workThisTurn = 0;
  private unfinished: Promise<unknown>[] = [];
  private waiting: { cost: number; start: () => void }[] = [];

  /** Does `work` now if this turn has room for it, and otherwise in a later one, in order. */
  run(cost: number, work: () => unknown): unknown {
    const isFirstInLine = this.waiting.length === 0;
    if (isFirstInLine && this.reserve(cost)) return work();
    const turn = new Promise<void>((start) => this.waiting.push({ cost, start }));
    if (isFirstInLine) void this.serveWaiting();
    return turn.then(work);
  }

  /**
   * As `run`, but no later turn begins until the work is done. Resolvers that wait for the same
   * read would otherwise pile up, and all resume in one turn.
   */
  runToEnd(cost: number, work: () => unknown): unknown {
    return this.run(cost, () => {
      const result = work();
      if (result instanceof Promise) this.unfinished.push(result);
      return result;
    });
  }

  /** Work that is larger than a turn gets one to itself. */
  private reserve(cost: number): boolean {
    if (this.workThisTurn > 0 && this.workThisTurn + cost > WORK_PER_TURN) return false;
    this.workThisTurn += cost;
    return true;
  }

  private async serveWaiting(): Promise<void> {
    while (this.waiting.length > 0) {
      await nextTurn();
      if (this.unfinished.length > 0) {
        await Promise.allSettled(this.unfinished.splice(0));
        continue;
      }
      await pauseIfLong(this.turnStartedAtMs);
      this.turnStartedAtMs = performance.now();
      this.workThisTurn = 0;
      const firstLeft = this.waiting.findIndex(({ cost }) => !this.reserve(cost));
      const served = this.waiting.splice(0, firstLeft === -1 ? Infinity : firstLeft);
      for (const { start } of served) start();
    }
  }
}
