// One command in a transaction of its own.
import type { Database, Queries } from "../../db/database.js";
import type * as rows from "../../db/models.js";
import { problem } from "../../rules/problems.js";
import type { KnownCaller } from "../access/caller.js";
import { isInCampaign } from "../access/policy.js";
import { notFound, Refusal } from "../errors.js";
import { randomSlug } from "../ids.js";
import type { Purse } from "../records.js";
import { Batch } from "./batch.js";
import { campaignIdIn, type Command } from "./command.js";
import type { RequestKey } from "./idempotency.js";
import { Write } from "./write.js";

/** A command with its input, from a caller whose role may run it. */
export interface Submission {
  caller: KnownCaller;
  command: Command<object>;
  input: object;
  key: RequestKey | null;
  isDryRun: boolean;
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

export interface Receipt {
  /** The campaign that changed. Null after a dry run. */
  campaignId: string | null;
  outcome: Outcome<object>;
}

/** Ends a dry run. It is thrown, so that the transaction rolls back. */
class DryRunEnd extends Error {
  constructor(readonly result: object) {
    super("The dry run is over.");
  }
}

export async function commitAlone(db: Database, submission: Submission): Promise<Receipt> {
  const { command, input, key, isDryRun } = submission;
  try {
    return await db.write(async (tx) => {
      const batch = await openBatch(tx, submission);
      const result = await new Write(batch, input).apply(command, input);
      if (isDryRun) throw new DryRunEnd(result);
      await batch.finish(key && { ...key, resultIds: result });
      return receiptOf(batch, result);
    });
  } catch (error) {
    if (!(error instanceof DryRunEnd)) throw error;
    return { campaignId: null, outcome: { ...error.result, committedIds: [], pursesAfter: [] } };
  }
}

/** Raising the counter takes the campaign's only lock, so writes can't deadlock, and numbers the event. */
async function openBatch(tx: Queries, submission: Submission): Promise<Batch> {
  const { caller, command, input, slug } = submission;
  if (typeof command.campaign !== "string") {
    return new Batch(tx, caller, await command.campaign.create(tx, input, slug ?? randomSlug()));
  }
  const id = campaignIdOf(submission, command.campaign);
  const data = { eventCount: { increment: 1 } };
  const [campaign] = await tx.campaign.updateManyAndReturn({ where: { id }, data });
  return new Batch(tx, caller, mustBeOpen(campaign, command, command.campaign), slug);
}

export function campaignIdOf({ caller, input }: Submission, field: string): string {
  const id = campaignIdIn(input, field);
  if (id === null || !isInCampaign(caller, id)) throw new Refusal([notFound([field])]);
  return id;
}

export function mustBeOpen(
  campaign: rows.Campaign | undefined,
  { worksWhenArchived }: Command,
  field: string,
): rows.Campaign {
  if (!campaign) throw new Refusal([notFound([field])]);
  if (campaign.archived && !worksWhenArchived) {
    throw new Refusal([problem("campaign.archived", campaign, [field])]);
  }
  return campaign;
}

export function receiptOf({ eventIds, purses, campaignId }: Batch, result: object): Receipt {
  const stored = { committedIds: eventIds, pursesAfter: [...purses.values()] };
  return { campaignId, outcome: { eventId: eventIds[0], ...result, ...stored } };
}
