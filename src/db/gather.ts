// Requests that need the same of the database at the same time can share its statements.
import { setImmediate as nextTurn } from "node:timers/promises";
import DataLoader from "dataloader";

const MAX_GROUP_SIZE = 100;

/** A group that takes longer is probably waiting for a lock, which the next may not need. */
const PATIENCE_MS = 25;

/**
 * Inputs that come while one group is being worked on make up the next. Those who were just
 * answered often ask again, so a group waits up to `lingerMs` for as many as were there last time.
 * A lone caller never waits.
 */
export function gathering<Input, Output>(
  work: (inputs: readonly Input[]) => Promise<(Output | Error)[]>,
  lingerMs = 0,
): (input: Input) => Promise<Output> {
  let current: Promise<unknown> | undefined;
  let [waiting, expected] = [0, 0];
  let onExpected: (() => void) | undefined;

  async function untilNextGroup(): Promise<void> {
    await current;
    if (lingerMs > 0 && waiting < expected)
      await atMost(lingerMs, new Promise<void>((resolve) => (onExpected = resolve)));
    await nextTurn();
  }

  const loader = new DataLoader<Input, Output>(
    (inputs) => {
      waiting -= inputs.length;
      const outputs = work(inputs);
      current = atMost(PATIENCE_MS, outputs).then(() => {
        expected = Math.min(inputs.length + waiting, MAX_GROUP_SIZE);
      });
      return outputs;
    },
    {
      cache: false,
      maxBatchSize: MAX_GROUP_SIZE,
      batchScheduleFn: (start) => void untilNextGroup().then(start),
    },
  );
  return (input) => {
    if (++waiting >= expected) onExpected?.();
    return loader.load(input);
  };
}

/** Waits for `work` to end in any way, but for no longer than `ms`. */
function atMost(ms: number, work: Promise<unknown>): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      resolve();
    };
    const timer = setTimeout(end, ms);
    work.then(end, end);
  });
}
