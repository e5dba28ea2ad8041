import type { Queries } from "./database.js";
import type { Sql } from "./sql.js";

/** Enough to keep PostgreSQL busy while the next are being made. */
const STATEMENTS_AHEAD = 8;

/** Runs a transaction's statements in order, and doesn't wait for one's answer to send the next. */
export async function executeAll(tx: Queries, statements: Iterable<Sql>): Promise<void> {
  const running: Promise<unknown>[] = [];
  for (const statement of statements) {
    const answer = tx.$executeRaw(statement);
    // Its failure is thrown in its turn.
    answer.catch(() => undefined);
    if (running.push(answer) > STATEMENTS_AHEAD) await running.shift();
  }
  await Promise.all(running);
}
