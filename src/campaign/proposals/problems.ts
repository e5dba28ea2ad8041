// What would refuse a proposal now.
import { LRUCache } from "lru-cache";
import { Refusal } from "../../engine/errors.js";
import { campaignOf } from "../../engine/ids.js";
import type { BatchRead } from "../../engine/reads/by-key.js";
import type { Session } from "../../engine/session.js";
import { run } from "../../engine/write/run.js";
import type { Problem } from "../../rules/problems.js";
import { type ChangeReader, tryAccepting } from "./commands.js";

/** Only an event changes the answer, or a seat's expiring. It is the same for all who see a proposal. */
const keptProblems = new LRUCache<string, Problem[]>({ max: 1_000, ttl: 60_000 });

/**
 * For proposals that the caller was shown. Each is a dry run under the campaign's lock, so they go
 * one at a time, with other writes between them, and no more start once the request has ended.
 */
export function problemsOfProposal(read: ChangeReader): BatchRead<Problem[]> {
  async function problemsOf(session: Session, proposalId: string): Promise<Problem[]> {
    const campaign = await session.db.read.campaign.findUnique({
      where: { id: campaignOf(proposalId) ?? "" },
      select: { eventCount: true },
    });
    const key = `${proposalId} ${String(campaign?.eventCount)}`;
    const problems =
      keptProblems.get(key) ??
      (await run(session, tryAccepting(read), { proposalId, dryRun: true }).then(
        () => [],
        (error: unknown) => {
          if (error instanceof Refusal) return error.problems;
          throw error;
        },
      ));
    // It may have been hidden from this caller meanwhile, which says nothing to another.
    if (!problems.some(({ code, path }) => code === "NOT_FOUND" && path[0] === "proposalId"))
      keptProblems.set(key, problems, { noUpdateTTL: true });
    return problems;
  }

  return async (session, ids) => {
    const problems = [];
    for (const id of ids) problems.push(await problemsOf(session, id));
    return problems;
  };
}
