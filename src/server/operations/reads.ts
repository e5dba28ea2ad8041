import { setImmediate as nextTurn } from "node:timers/promises";
import { Mutex } from "async-mutex";
import type { OperationHooks } from "../../resolvers/context.js";
import type { Budget } from "./budget.js";
import { costOfRows, COSTS } from "./cost.js";

/** Makes an operation's reads one at a time, so that each is paid for before the next begins. */
export function readWithin(budget: Budget): OperationHooks["read"] {
  const mutex = new Mutex();
  let hasRead = false;
  return (read) =>
    mutex.runExclusive(async () => {
      // SQLite answers without ever returning to the event loop.
      if (hasRead) await nextTurn();
      hasRead = true;
      budget.mustAfford(COSTS.read);
      const rows = await read();
      budget.charge(costOfRows(rows));
      return rows;
    });
}
