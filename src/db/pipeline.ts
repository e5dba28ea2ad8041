import type { Queries } from "./database.js";
import type { Sql } from "./sql.js";
import { pauseIfDue } from "./time-slice.js";

/** Enough to keep PostgreSQL busy while the next are being made. */
const STATEMENTS_AHEAD = 32;

/** Sends a transaction's statements ahead of their answers. Any later query runs after them. */
export class Pipeline {
  private readonly unanswered: Promise<unknown>[] = [];

  constructor(private readonly tx: Queries) {}

  async send(statements: Iterable<Sql>): Promise<void> {
    for (const statement of statements) {
      await pauseIfDue();
      const answer = this.tx.$executeRaw(statement);
      // Its failure is thrown in its turn.
      answer.catch(() => undefined);
      if (this.unanswered.push(answer) <= STATEMENTS_AHEAD) continue;
      await this.unanswered[0]?.catch(() => this.drain());
      void this.unanswered.shift();
    }
  }

  /** Throws the first failure only once all have ended, so that none outlives a rollback. */
  async drain(): Promise<void> {
    const answers = this.unanswered.splice(0);
    await Promise.allSettled(answers);
    await Promise.all(answers);
  }
}

export async function executeAll(tx: Queries, statements: Iterable<Sql>): Promise<void> {
  const pipeline = new Pipeline(tx);
  await pipeline.send(statements);
  await pipeline.drain();
}
