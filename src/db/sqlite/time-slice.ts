import { setImmediate as nextTurn } from "node:timers/promises";

const TIME_SLICE_MS = 20;

/** The turn of the event loop in which statements are running. */
let turn: { startedAtMs: number; ended: Promise<unknown> } | undefined;

/** SQLite is synchronous, so a long run of statements must pause for other requests to be heard. */
export async function yieldIfDue<Result>(statement: () => Result): Promise<Result> {
  while (turn && performance.now() - turn.startedAtMs > TIME_SLICE_MS) await turn.ended;
  turn ??= { startedAtMs: performance.now(), ended: nextTurn().then(() => (turn = undefined)) };
  return statement();
}
