import { Refusal } from "../campaign/errors.js";
import { purseByOwnerId } from "../campaign/reads/ledger.js";
import type { Session } from "../campaign/session.js";
import type { Written } from "../campaign/write/command.js";
import type { Problem } from "../rules/problems.js";
import type { Context } from "./context.js";

/** Every payload's root: a command's result, or after a refusal only the problems. */
export type Answer<Result> = Partial<Result> & { problems: Problem[] };

/** Runs a command. A refusal has rolled back by the time it gets here, and becomes `problems`. */
export async function answer<Input>(
  context: Context,
  command: (session: Session, input: Input) => Promise<object>,
  input: Input,
): Promise<Answer<object>> {
  try {
    const result: Partial<Written> = await command(context.session, input);
    context.hooks.onCommit(result.eventId === undefined ? [] : [result.eventId]);
    context.refresh();
    for (const purse of result.pursesAfter ?? [])
      context.prime(purseByOwnerId, purse.ownerId, purse);
    return { ...result, problems: [] };
  } catch (error) {
    if (error instanceof Refusal) return { problems: error.problems };
    throw error;
  }
}
