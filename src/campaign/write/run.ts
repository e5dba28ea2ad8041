// The one path by which a campaign changes: authorize, lock, apply, store the events, commit.
import type { Queries } from "../../db/database.js";
import type * as rows from "../../db/models.js";
import { problem } from "../../rules/problems.js";
import type { KnownCaller } from "../access/caller.js";
import { isInCampaign } from "../access/policy.js";
import { notFound, Refusal } from "../errors.js";
import { randomSlug } from "../ids.js";
import type { Purse } from "../records.js";
import type { Session } from "../session.js";
import { Batch } from "./batch.js";
import { authorizeCommand, campaignIdIn, type Command, type EventInput } from "./command.js";
import { findFirstResult, requestKeyOf } from "./idempotency.js";
import { Write } from "./write.js";

export interface RunOptions<Input> {
  /** What an idempotency key's hash is taken of, where that is not the input as it stands. */
  request?: Input;
  /** Fixes the id of the first thing made, for the sample campaign. */
  slug?: string;
}

export type Outcome<Result> = Result & {
  /** The first event, unless the result names another. A dry run has none. */
  eventId?: string;
  /** The events that this run committed. A dry run or a repeated request commits none. */
  committedIds: string[];
  /** The purses that it changed, as it left them. */
  pursesAfter: Purse[];
};

/** Ends a dry run. It is thrown, so that the transaction rolls back. */
class DryRunEnd extends Error {
  constructor(readonly result: object) {
    super("The dry run is over.");
  }
}

const NOTHING_STORED = { committedIds: [], pursesAfter: [] };

/** Applies a command in one transaction. With `dryRun` in its input, that is rolled back. */
export async function run<Input extends EventInput, Result extends object>(
  { db, feed, caller: asker }: Session,
  command: Command<Input, Result>,
  input: NoInfer<Input>,
  { request = input, slug }: RunOptions<NoInfer<Input>> = {},
): Promise<Outcome<Result>> {
  const caller = authorizeCommand(asker, command);
  const isDryRun = "dryRun" in input && input.dryRun === true;
  const key = requestKeyOf(caller, command.name, command.normalize?.(request) ?? request);

  async function attempt(tx: Queries): Promise<[campaignId: string, Outcome<Result>]> {
    const batch =
      typeof command.campaign === "string"
        ? new Batch(
            tx,
            caller,
            await lockCampaign(tx, caller, command, command.campaign, input),
            slug,
          )
        : new Batch(tx, caller, await command.campaign.create(tx, input, slug ?? randomSlug()));
    const result = await new Write(batch, input).apply(command, input);
    if (isDryRun) throw new DryRunEnd(result);
    await batch.finish(key && { ...key, resultIds: result });
    const { eventIds, purses, campaign } = batch;
    return [
      campaign.id,
      {
        eventId: eventIds[0],
        ...result,
        committedIds: eventIds,
        pursesAfter: [...purses.values()],
      },
    ];
  }

  try {
    const [campaignId, outcome] = await db.write(attempt);
    feed.announce(campaignId);
    return outcome;
  } catch (error) {
    if (error instanceof DryRunEnd) return { ...(error.result as Result), ...NOTHING_STORED };
    const first = key && !isDryRun && (await findFirstResult(db, command.name, key, error));
    if (!first) throw error;
    return { ...(first as Result), ...NOTHING_STORED };
  }
}

/** Raising the counter takes the campaign's only lock, so writes can't deadlock, and numbers the event. */
async function lockCampaign(
  tx: Queries,
  caller: KnownCaller,
  { worksWhenArchived }: Command,
  field: string,
  input: object,
): Promise<rows.Campaign> {
  const id = campaignIdIn(input, field);
  const [campaign] =
    id !== null && isInCampaign(caller, id)
      ? await tx.campaign.updateManyAndReturn({
          where: { id },
          data: { eventCount: { increment: 1 } },
        })
      : [];
  if (!campaign) throw new Refusal([notFound([field])]);
  if (campaign.archived && !worksWhenArchived) {
    const message = `${campaign.name} is archived. Bring it back with archiveCampaign(archived: false).`;
    throw new Refusal([problem("WRONG_STATE", message, [field])]);
  }
  return campaign;
}
