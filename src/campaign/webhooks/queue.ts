// The history is the queue: a webhook stores only how far it has come. So a write does nothing for
// webhooks, and no crash can come between an event and its delivery.
import type { Database, Queries } from "../../db/database.js";
import type * as rows from "../../db/models.js";
import { sql } from "../../db/sql.js";
import { randomSlug } from "../../engine/ids.js";
import { waitingFor } from "./webhook.js";

/** Longer than a delivery may take. If its server dies, another takes over after this long. */
export const LEASE_MS = 20_000;

const FIRST_RETRY_MS = 1_000;
const LONGEST_RETRY_MS = 60 * 60_000;
/** About three days of retries. */
export const MAX_FAILURES = 84;

/** How a delivery failed. The message is for the GM, and holds nothing of the URL or the answer. */
export interface Failure {
  message: string;
  /** The receiver wants no more. */
  isFinal?: boolean;
  /** How long the receiver asked to be left alone. */
  retryAfterMs?: number;
}

/** Of each active webhook, how many events it has yet to send or pass over. */
export async function readBacklogs(db: Queries): Promise<{ id: string; backlog: number }[]> {
  const found = await db.$queryRaw<{ id: string; backlog: bigint | number }[]>(sql`
    SELECT w."id", c."eventCount" - w."position" AS "backlog"
    FROM "Webhook" w JOIN "Campaign" c ON c."id" = w."campaignId" WHERE w."active"`);
  return found.map(({ id, backlog }) => ({ id, backlog: Number(backlog) }));
}

/** Those of `ids` that no server holds and that wait for no retry, the longest unserved first. */
export async function readDue(db: Queries, ids: string[], take: number): Promise<string[]> {
  const due = await db.webhook.findMany({
    where: { id: { in: ids }, dueAt: { lte: new Date() } },
    select: { id: true },
    orderBy: { dueAt: "asc" },
    take,
  });
  return due.map(({ id }) => id);
}

/** The sole right to deliver to one webhook, for a time. Each step renews it. */
export class Lease {
  private constructor(
    private readonly db: Database,
    readonly webhook: rows.Webhook,
  ) {}

  /** Null if another server was quicker. */
  static take(db: Database, id: string): Promise<Lease | null> {
    return db.write(async (tx) => {
      const { count } = await tx.webhook.updateMany({
        where: { id, active: true, dueAt: { lte: new Date() } },
        data: { leaseId: randomSlug(), dueAt: fromNow(LEASE_MS) },
      });
      return count === 0
        ? null
        : new Lease(db, await tx.webhook.findFirstOrThrow({ where: { id } }));
    });
  }

  /**
   * The next event to send, and the filter for all that wait. With none, it moves past the events
   * that the webhook doesn't hear, and the lease ends.
   */
  async next(): Promise<{ event: Waiting; waiting: rows.Prisma.EventWhereInput } | null> {
    const { webhook } = this;
    const db = this.db.read;
    // The count is read before the token, so no event that follows a revocation is ever sent.
    const campaign = await db.campaign.findUnique({
      where: { id: webhook.campaignId },
      select: { eventCount: true },
    });
    if (!campaign) return null;
    if (await hasLostItsSeat(db, webhook)) {
      await this.fail({
        message: "The token that made it was revoked or has expired.",
        isFinal: true,
      });
      return null;
    }
    const waiting = await waitingFor(db, webhook, campaign.eventCount);
    const event = await db.event.findFirst({
      where: waiting,
      select: { id: true, sequence: true, batchSequence: true },
      orderBy: { sequence: "asc" },
    });
    if (event) return { event, waiting };
    await this.save({ position: campaign.eventCount, dueAt: new Date(), leaseId: null });
    return null;
  }

  /** Notes that all up to `position` has arrived. False if the webhook is gone, or another's now. */
  advance(position: number): Promise<boolean> {
    return this.save({ position, failures: 0, lastError: null, dueAt: fromNow(LEASE_MS) });
  }

  /** Ends the lease, and sets the retry or turns the webhook off. */
  async fail({ message, isFinal, retryAfterMs = 0 }: Failure): Promise<void> {
    const failures = this.webhook.failures + 1;
    const hasGivenUp = failures >= MAX_FAILURES;
    const active = !isFinal && !hasGivenUp;
    const why = hasGivenUp ? ` after ${failures} failures in a row` : "";
    const lastError = active ? message : `Turned off${why}. ${message}`;
    const dueAt = fromNow(retryDelayMs(failures, retryAfterMs));
    await this.save({ failures, lastError, active, dueAt, leaseId: null });
  }

  async release(pauseMs = 0): Promise<void> {
    await this.save({ dueAt: fromNow(Math.min(pauseMs, LONGEST_RETRY_MS)), leaseId: null });
  }

  private async save(data: Partial<Omit<rows.Webhook, "kinds">>): Promise<boolean> {
    const { id, leaseId } = this.webhook;
    const { count } = await this.db.write((tx) =>
      tx.webhook.updateMany({ where: { id, leaseId }, data }),
    );
    Object.assign(this.webhook, data);
    return count > 0;
  }
}

export type Waiting = Pick<rows.Event, "id" | "sequence" | "batchSequence">;

export function retryDelayMs(failures: number, retryAfterMs = 0): number {
  return Math.min(Math.max(FIRST_RETRY_MS * 2 ** (failures - 1), retryAfterMs), LONGEST_RETRY_MS);
}

/** A guest GM would otherwise hear the campaign for good. */
async function hasLostItsSeat(db: Queries, { accessTokenId }: rows.Webhook): Promise<boolean> {
  if (accessTokenId === null) return false;
  const token = await db.accessToken.findUnique({ where: { id: accessTokenId } });
  return !token || token.revokedAt !== null || (token.expiresAt ?? Infinity) <= new Date();
}

function fromNow(ms: number): Date {
  return new Date(Date.now() + ms);
}
