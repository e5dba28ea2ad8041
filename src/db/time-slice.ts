// One thread serves everyone, so long work pauses for other requests to be heard: a run of SQLite's
// synchronous statements, or a computation.
import { performance } from "node:perf_hooks";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { Mutex } from "async-mutex";

const TIME_SLICE_MS = 20;
const LONGEST_PAUSE_MS = 25;
/** The share of its time for which a quiet thread is busy. */
const QUIET = 0.25;

/** After such a turn the pause is the longest, as another request may be waiting for its database. */
const LONG_TURN_MS = 50;

/** The turn of the event loop in which steps are running. */
let turn: { startedAtMs: number; ended: Promise<unknown>; isGivenUp?: true } | undefined;

/** Long computations queue, so that many of them pause as often as one. */
const computations = new Mutex();

/**
 * Takes a step in this turn, or in a later one if its time is up. The first to find it so has used
 * that time, and pauses, so that the others go ahead.
 */
export async function yieldIfDue<Result>(step: () => Result): Promise<Result> {
  while (isTurnOver()) await (turn?.isGivenUp ? turn.ended : pause());
  return step();
}

export function pauseIfDue(): Promise<void> {
  return yieldIfDue(() => undefined);
}

/** Runs a generator to its end, and pauses where it yields if that is due. */
export async function inTurns<Result>(steps: Generator<void, Result>): Promise<Result> {
  const slice = (): IteratorResult<void, Result> => {
    let step = steps.next();
    while (!step.done && !isTurnOver()) step = steps.next();
    return step;
  };
  let step = await yieldIfDue(slice);
  while (!step.done) {
    step = await computations.runExclusive(() => pause().then(() => yieldIfDue(slice)));
  }
  return step.value;
}

/** `map`, which pauses between items if that is due. */
export function mapInTurns<Item, Value>(
  items: readonly Item[],
  convert: (item: Item, index: number) => Value,
): Promise<Value[]> {
  function* steps(): Generator<void, Value[]> {
    const values: Value[] = [];
    for (const item of items) {
      values.push(convert(item, values.length));
      yield;
    }
    return values;
  }
  return inTurns(steps());
}

/** For work that keeps its own turns. */
export async function pauseIfLong(startedAtMs: number): Promise<void> {
  const lengthMs = performance.now() - startedAtMs;
  if (lengthMs > LONG_TURN_MS) await sleep(LONGEST_PAUSE_MS);
  else if (lengthMs > TIME_SLICE_MS) await pause();
}

/** Lasts until the thread is quiet, since one request takes many turns, and waits for its database between. */
async function pause(): Promise<void> {
  if (turn) turn.isGivenUp = true;
  const endMs = performance.now() + LONGEST_PAUSE_MS;
  let before;
  do {
    before = performance.eventLoopUtilization();
    await sleep(1);
  } while (
    performance.eventLoopUtilization(before).utilization > QUIET &&
    performance.now() < endMs
  );
}

/** A turn's time runs from the first to ask. */
export function isTurnOver(): boolean {
  turn ??= { startedAtMs: performance.now(), ended: nextTurn().then(() => (turn = undefined)) };
  return performance.now() - turn.startedAtMs > TIME_SLICE_MS;
}
