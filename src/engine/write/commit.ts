// Applies the commands that wait at the same time in one transaction, so that they share its
// statements and its wait for the disk. Each is an attempt of its own, so a refusal touches no other.
import type { Database } from "../../db/database.js";
import { isUnavailable } from "../../db/errors.js";
import type * as rows from "../../db/models.js";
import { lockCampaigns } from "../../db/select.js";
import { problem } from "../../rules/problems.js";
import type { KnownCaller } from "../access/caller.js";
import { AccessError, notFound, Refusal } from "../errors.js";
import { campaignOf, isId, randomSlug } from "../ids.js";
import type { Purse } from "../records.js";
import { Registry } from "../registry.js";
import type { Session } from "../session.js";
import { Batch } from "./batch.js";
import { applyCommand, type Command } from "./command.js";
import type { RequestKey } from "./idempotency.js";
import { findVoided } from "./settle-request.js";
import { UnitOfWork } from "./unit-of-work.js";
import { Write } from "./write.js";

/** Writes and queries. A command that needs more would keep the others waiting, so it goes alone. */
const MAX_SHARED_STEPS = 200;

const KEY_IS_VOID = problem("request.keyVoid", {}, ["idempotencyKey"]);

/** A command with its input, from a caller whose role may run it. */
export interface Submission extends Pick<Session, "onCommit"> {
  registry: Registry;
  caller: KnownCaller;
  command: Command<object>;
  input: object;
  /** Null for the command that makes a campaign. */
  campaignId: string | null;
  key: RequestKey | null;
  isDryRun: boolean;
  slug?: string;
}

export type Receipt<Result> = Result & {
  /** The first event, unless the result names another. A dry run has none. */
  eventId?: string;
  /** The events that this run committed. A dry run or a repeated request commits none. */
  committedIds: string[];
  /** The purses that it changed, as it left them. */
  pursesAfter: Purse[];
};

/** Null where nothing was stored, and the command must be tried alone. */
type Verdict = Receipt<object> | Refusal | AccessError | null;

/** No verdict is given before the commit: even a refusal may rest on an earlier command's work. */
export async function commit(db: Database, submissions: readonly Submission[]): Promise<Verdict[]> {
  const isShared = submissions.length > 1;
  const progress = { isCommitting: false };
  try {
    const verdicts = await db.write(async (tx) => {
      progress.isCommitting = false;
      const unit = new UnitOfWork(tx);
      const ids = [...new Set(submissions.flatMap(({ campaignId }) => campaignId ?? []))];
      // They travel together, and the second runs once the first has its locks.
      const [campaigns, voided] = await Promise.all([
        lockCampaigns<rows.Campaign>(db, tx, ids),
        findVoided(tx, submissions),
      ]);
      const locked = new Set<string | null>([null, ...campaigns.map(({ id }) => id)]);
      for (const campaign of campaigns) unit.remember("campaign", campaign);
      unit.expect(submissions.flatMap(idsIn).filter((id) => locked.has(campaignOf(id))));

      const verdicts: Verdict[] = [];
      for (const submission of submissions) {
        const mayBeHeldElsewhere = ids.length > 1 && !locked.has(submission.campaignId);
        if (mayBeHeldElsewhere) verdicts.push(null);
        else if (voided.includes(submission)) verdicts.push(new Refusal([KEY_IS_VOID]));
        else verdicts.push(await judge(unit, submission, isShared));
      }
      await unit.send();
      progress.isCommitting = true;
      return verdicts;
    });
    reportSize(submissions, verdicts);
    return verdicts;
  } catch (error) {
    // A commit that failed may still have happened, so only an earlier failure is tried again.
    if (!isShared || progress.isCommitting || isUnavailable(error)) throw error;
    return submissions.map(() => null);
  }
}
// About what a commit of one command takes.
commit.lingerMs = 6;

function reportSize([first]: readonly Submission[], verdicts: readonly Verdict[]): void {
  const stored = verdicts
    .map((verdict) => (verdict && "committedIds" in verdict ? verdict.committedIds : []))
    .filter((ids) => ids.length > 0);
  if (stored.length > 0)
    first?.onCommit?.({ commands: stored.length, events: stored.flat().length });
}

async function judge(
  unit: UnitOfWork,
  submission: Submission,
  isShared: boolean,
): Promise<Verdict> {
  let steps = 0;
  unit.onStep = () => {
    if (isShared && ++steps > MAX_SHARED_STEPS)
      throw new Error("It is too long to share a commit.");
  };
  try {
    return await unit.attempt(() => apply(unit, submission), { trial: submission.isDryRun });
  } catch (error) {
    if (error instanceof Refusal || error instanceof AccessError) return error;
    if (isShared) return null;
    throw error;
  }
}

async function apply(unit: UnitOfWork, submission: Submission): Promise<Receipt<object>> {
  const { registry, caller, command, input, key, isDryRun, slug } = submission;
  const batch = new Batch(unit, registry, caller, await campaignFor(unit, submission), slug);
  const result = await applyCommand(new Write(batch, input), command, input);
  if (isDryRun) return { ...result, committedIds: [], pursesAfter: [] };
  const resultIds = command.shownOnce ? { ...result, [command.shownOnce]: undefined } : result;
  await batch.finish(key && { ...key, resultIds });
  const { eventIds, purses } = batch;
  return {
    eventId: eventIds[0],
    ...result,
    committedIds: eventIds,
    pursesAfter: [...purses.values()],
  };
}

async function campaignFor(
  unit: UnitOfWork,
  { command, input, campaignId, slug }: Submission,
): Promise<rows.Campaign> {
  const { campaign: field, worksWhenArchived } = command;
  if (typeof field !== "string") return field.create(unit.queries(), input, slug ?? randomSlug());
  const campaign = (await unit.find("campaign", campaignId ?? "")) as rows.Campaign | null;
  if (!campaign || campaign.importingSince) throw new Refusal([notFound([field])]);
  if (campaign.archived && !worksWhenArchived) {
    throw new Refusal([problem("campaign.archived", campaign, [field])]);
  }
  return campaign;
}

/** The rows that a command is likely to look up. */
function idsIn({ input }: Submission): string[] {
  return Object.entries(input)
    .flatMap(([field, value]: [string, unknown]) => (/Ids?$/.test(field) ? value : []))
    .filter((value): value is string => typeof value === "string" && isId(value));
}
