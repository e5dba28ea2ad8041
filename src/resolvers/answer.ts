import { Refusal } from "../campaign/errors.js";
import { purseByOwnerId } from "../campaign/reads/ledger.js";
import type { Outcome } from "../campaign/write/run.js";
import type { Problem } from "../rules/problems.js";
import type { Context } from "./context.js";

/** Every payload's root: a command's result, or after a refusal only the problems. */
export type Answer<Result> = Partial<Result> & { problems: Problem[] };

/** A refusal has rolled back by the time it gets here, and becomes `problems`. */
export async function answer(context: Context, outcome: Promise<object>): Promise<Answer<object>> {
  try {
    const result: Partial<Outcome<object>> = await outcome;
    context.hooks.onCommit(result.committedIds ?? []);
    context.refresh();
    for (const purse of result.pursesAfter ?? [])
      context.prime(purseByOwnerId, purse.ownerId, purse);
    return { ...result, problems: [] };
  } catch (error) {
    if (error instanceof Refusal) return { problems: error.problems };
    throw error;
  }
}
