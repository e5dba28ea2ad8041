// The one path by which a campaign changes: authorize, lock, apply, store the events, commit.
import type { KnownCaller } from "../access/caller.js";
import { isInCampaign } from "../access/policy.js";
import { notFound, Refusal } from "../errors.js";
import type { Session } from "../session.js";
import { authorizeCommand, campaignIdIn, type Command } from "./command.js";
import { commit, type Receipt, type Submission } from "./commit.js";
import { findFirstResult, requestKeyOf } from "./idempotency.js";
import type { EventInput } from "./notes.js";

/**
 * Applies a command, all or nothing. With `dryRun` in its input, nothing is stored. `slug` fixes the
 * id of the first thing made, for the sample campaign.
 */
export async function run<Input extends EventInput, Result extends object>(
  { db, feed, registry, caller: asker, onCommit }: Session,
  command: Command<Input, Result>,
  input: NoInfer<Input>,
  { slug }: { slug?: string } = {},
): Promise<Receipt<Result>> {
  const caller = authorizeCommand(asker, command);
  const isDryRun = "dryRun" in input && input.dryRun === true;
  const key =
    input.idempotencyKey == null
      ? null
      : requestKeyOf(caller, command.name, command.normalize?.(input) ?? input);
  try {
    const campaignId = campaignIdOf(caller, command, input);
    const submission = {
      registry,
      caller,
      command,
      input,
      campaignId,
      key,
      isDryRun,
      slug,
      onCommit,
    } as unknown as Submission;
    const sharedVerdict = command.isLong ? null : await db.gather(commit, submission);
    const verdict = sharedVerdict ?? (await commit(db, [submission]))[0];
    if (verdict instanceof Error) throw verdict;
    if (campaignId !== null && !isDryRun) feed.announce(campaignId);
    return verdict as Receipt<Result>;
  } catch (error) {
    const first = key && !isDryRun && (await findFirstResult(db, command.name, key, error));
    if (!first) throw error;
    return { ...(first as Result), committedIds: [], pursesAfter: [] };
  }
}

function campaignIdOf(
  caller: KnownCaller,
  { campaign: field }: Command,
  input: object,
): string | null {
  if (typeof field !== "string") return null;
  const id = campaignIdIn(input, field);
  if (id === null || !isInCampaign(caller, id)) throw new Refusal([notFound([field])]);
  return id;
}
