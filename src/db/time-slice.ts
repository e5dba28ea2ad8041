// One thread serves everyone, so long work pauses for other requests to be heard: a run of SQLite's
// synchronous statements, or a computation.
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";

const TIME_SLICE_MS = 20;

/** A pause follows a long turn, as another request needs several turns and its database's answer. */
const LONG_TURN_MS = 50;
const PAUSE_MS = 25;

/** The turn of the event loop in which steps are running. */
let turn: { startedAtMs: number; ended: Promise<unknown> } | undefined;

/** Takes a step in this turn, or in the next if this one's time is up. */
export async function yieldIfDue<Result>(step: () => Result): Promise<Result> {
  while (turn && isTimeUp()) await turn.ended;
  turn ??= { startedAtMs: performance.now(), ended: nextTurn().then(() => (turn = undefined)) };
  return step();
}

/** Runs a generator to its end, and pauses where it yields if that is due. */
export async function inTurns<Result>(steps: Generator<void, Result>): Promise<Result> {
  const slice = (): IteratorResult<void, Result> => {
    let step = steps.next();
    while (!step.done && !isTimeUp()) step = steps.next();
    return step;
  };
  for (;;) {
    const { done, value } = await yieldIfDue(slice);
    if (done) return value;
  }
}

/** A loop that pauses between items if that is due. */
export function forEachInTurns<Item>(
  items: readonly Item[],
  visit: (item: Item, index: number) => void,
): Promise<void> {
  function* steps(): Generator<void, void> {
    for (const [index, item] of items.entries()) {
      visit(item, index);
      yield;
    }
  }
  return inTurns(steps());
}

export async function pauseIfLong(turnStartedAtMs: number): Promise<void> {
  if (performance.now() - turnStartedAtMs > LONG_TURN_MS) await sleep(PAUSE_MS);
}

function isTimeUp(): boolean {
  return turn !== undefined && performance.now() - turn.startedAtMs > TIME_SLICE_MS;
}
