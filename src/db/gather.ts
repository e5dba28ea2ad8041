// Requests that need the same of the database at the same time can share its statements.
import { setImmediate as nextTurn } from "node:timers/promises";
import DataLoader from "dataloader";

const MAX_GROUP_SIZE = 100;

/** A group that takes longer is probably waiting for a lock, which the next may not need. */
const PATIENCE_MS = 25;

/** Inputs that come while one group is being worked on make up the next. None waits for company. */
export function gathering<Input, Output>(
  work: (inputs: readonly Input[]) => Promise<(Output | Error)[]>,
): (input: Input) => Promise<Output> {
  let current: Promise<unknown> | undefined;
  const loader = new DataLoader<Input, Output>(
    (inputs) => {
      const outputs = work(inputs);
      const own = endOf(outputs).then(() => {
        if (current === own) current = undefined;
      });
      current = own;
      return outputs;
    },
    {
      cache: false,
      maxBatchSize: MAX_GROUP_SIZE,
      batchScheduleFn: (start) => {
        void Promise.resolve(current)
          .then(() => nextTurn())
          .then(start);
      },
    },
  );
  return (input) => loader.load(input);
}

function endOf(work: Promise<unknown>): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      resolve();
    };
    const timer = setTimeout(end, PATIENCE_MS);
    work.then(end, end);
  });
}
