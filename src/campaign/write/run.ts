// The one path by which a campaign changes: authorize, lock, apply, store the events, commit.
import type { Session } from "../session.js";
import { authorizeCommand, type Command, type EventInput } from "./command.js";
import { commitAlone, type Outcome, type Submission } from "./commit.js";
import { commitTogether } from "./group-commit.js";
import { findFirstResult, requestKeyOf } from "./idempotency.js";

export type { Outcome };

export interface RunOptions<Input> {
  /** What an idempotency key's hash is taken of, where that is not the input as it stands. */
  request?: Input;
  /** Fixes the id of the first thing made, for the sample campaign. */
  slug?: string;
}

/** Applies a command, all or nothing. With `dryRun` in its input, it is rolled back. */
export async function run<Input extends EventInput, Result extends object>(
  { db, feed, caller: asker }: Session,
  command: Command<Input, Result>,
  input: NoInfer<Input>,
  { request = input, slug }: RunOptions<NoInfer<Input>> = {},
): Promise<Outcome<Result>> {
  const caller = authorizeCommand(asker, command);
  const isDryRun = "dryRun" in input && input.dryRun === true;
  const key = requestKeyOf(caller, command.name, command.normalize?.(request) ?? request);
  const submission = { caller, command, input, key, isDryRun, slug } as unknown as Submission;
  try {
    const together = command.purses && !isDryRun && (await db.gather(commitTogether, submission));
    const { campaignId, outcome } = together || (await commitAlone(db, submission));
    if (campaignId !== null) feed.announce(campaignId);
    return outcome as Outcome<Result>;
  } catch (error) {
    const first = key && !isDryRun && (await findFirstResult(db, command.name, key, error));
    if (!first) throw error;
    return { ...(first as Result), committedIds: [], pursesAfter: [] };
  }
}
