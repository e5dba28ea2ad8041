import { setImmediate as nextTurn } from "node:timers/promises";
import { isTurnOver, pauseIfLong } from "../../db/time-slice.js";

/** In the units of cost: some tens of milliseconds. */
export const WORK_PER_TURN = 10_000;

/**
 * Work this dear, or any after the first turn, also minds the clock, as cold code takes many times
 * as long. The rest doesn't, so that a plain query always makes the same batches of reads.
 */
const TIMED_COST = 100;

/** Spreads one operation's work over turns of the event loop, so that others are served between. */
export class Pacer {
  private turnStartedAtMs = performance.now();
  private workThisTurn = 0;
  private isFirstTurn = true;
  private unfinished: Promise<unknown>[] = [];
  private waiting: { cost: number; start: () => void }[] = [];

  /** Does `work` now if this turn has room for it, even ahead of dearer work, or else in a later one. */
  run(cost: number, work: () => unknown): unknown {
    if (this.reserve(cost)) return work();
    return new Promise((resolve) => {
      const start = (): void => {
        resolve(startNow(work));
      };
      if (this.waiting.push({ cost, start }) === 1) void this.serveWaiting();
    });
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
    const isTimed = cost >= TIMED_COST || !this.isFirstTurn;
    const isFull = this.workThisTurn + cost > WORK_PER_TURN;
    if (this.workThisTurn > 0 && (isFull || (isTimed && isTurnOver()))) return false;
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
      [this.turnStartedAtMs, this.workThisTurn, this.isFirstTurn] = [performance.now(), 0, false];
      let served = 0;
      for (const { cost, start } of this.waiting) {
        if (!this.reserve(cost)) break;
        start();
        served++;
      }
      this.waiting.splice(0, served);
    }
  }
}

/** `then` would start it later, where the clock doesn't see it. */
function startNow(work: () => unknown): Promise<unknown> {
  return new Promise((resolve) => {
    resolve(work());
  });
}
