// A connection in a thread of its own. Its statements and its waits for the disk hold up no request,
// but each takes a little longer to answer, and the thread takes a while to start.
import { Worker } from "node:worker_threads";
import { execute, type Statements } from "../driver.js";
import { unavailable } from "../errors.js";
import type { Outcome } from "./runner.js";
import { statementsBy } from "./statements.js";

export interface Thread {
  /** Gives them once the thread has started. */
  statements: Promise<Statements>;
  /** Rolls back whatever is open. */
  close: () => Promise<void>;
}

type Reply = { outcome: Outcome } | { failure: { message: string } };

/** Its objects are short-lived, so V8's larger default would only take memory. */
const HEAP = { maxYoungGenerationSizeMb: 4 };

export function startThread(file: string, settings: string): Thread {
  const worker = new Worker(new URL("thread-worker.js", import.meta.url), {
    workerData: { file, settings },
    resourceLimits: HEAP,
  });
  const unanswered: { resolve: (outcome: Outcome) => void; reject: (error: Error) => void }[] = [];
  let end: Error | undefined;
  worker.on("message", (reply: Reply) => {
    const asker = unanswered.shift();
    if ("outcome" in reply) asker?.resolve(reply.outcome);
    else asker?.reject(Object.assign(new Error(), reply.failure));
  });
  worker.on("error", (error: Error) => (end = error));
  const exited = new Promise<void>((resolve) => {
    worker.on("exit", () => {
      end ??= unavailable("The transaction has ended.");
      for (const { reject } of unanswered.splice(0)) reject(end);
      resolve();
    });
  });

  const statements = statementsBy(
    (statement) =>
      new Promise((resolve, reject) => {
        if (end) throw end;
        worker.postMessage(statement);
        unanswered.push({ resolve, reject });
      }),
  );
  const started = execute(statements, "SELECT 1").then(() => statements);
  // A write may end without needing it.
  started.catch(() => undefined);
  return {
    statements: started,
    close: () => {
      worker.postMessage(null);
      return exited;
    },
  };
}
