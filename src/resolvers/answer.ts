import { purseByOwnerId } from "../campaign/gold/reads.js";
import { Refusal } from "../engine/errors.js";
import type { Receipt } from "../engine/write/commit.js";
import type { Problem } from "../rules/problems.js";
import type { Context } from "./context.js";

/** Every payload's root: a command's result, or after a refusal the problems and little else. */
export type Answer<Result> = Partial<Result> & { problems: Problem[] };

/** A refusal has been taken back by the time it gets here, and becomes `problems`. */
export async function answer(context: Context, receipt: Promise<object>): Promise<Answer<object>> {
  try {
    const result: Partial<Receipt<object>> = await receipt;
    context.hooks.onCommit(result.committedIds ?? []);
    context.refresh();
    for (const purse of result.pursesAfter ?? [])
      context.prime(purseByOwnerId, purse.ownerId, purse);
    return { ...result, problems: [] };
  } catch (error) {
    if (error instanceof Refusal) return { ...error.partial, problems: error.problems };
    throw error;
  }
}
