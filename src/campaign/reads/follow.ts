import { setTimeout as sleep } from "node:timers/promises";
import { isUnavailable } from "../../db/errors.js";
import type { KnownCaller } from "../access/caller.js";
import { known, reidentify } from "../access/identify.js";
import { isVisible, readVisibility } from "../access/visibility.js";
import { notFound, Refusal } from "../errors.js";
import type { Event } from "../records.js";
import type { Session } from "../session.js";
import { campaignById } from "./campaigns.js";
import { readEvents } from "./events.js";
import { foreignCursor, keyOfCursor } from "./pages.js";

const BATCH_SIZE = 100;
const RETRY_DELAY_MS = 500;

/** An event, and the caller as they stood when it was read. */
export interface Delivery {
  event: Event;
  caller: KnownCaller;
}

/** A campaign's events in commit order, from just after a cursor or else from now. */
export async function followEvents(
  session: Session,
  campaignId: string,
  after: string | null | undefined,
): Promise<AsyncIterableIterator<Delivery>> {
  const [campaign] = await campaignById(session, [campaignId], undefined);
  if (!campaign) throw new Refusal([notFound(["campaignId"])]);
  const start = after == null ? campaign.eventCount : await sequenceOf(session, campaignId, after);
  const leaving = new AbortController();
  const deliveries = deliver(session, campaignId, start, leaving.signal);
  const iterator: AsyncIterableIterator<Delivery> = {
    next: () => deliveries.next(),
    // A generator that is waiting can't be ended from outside until it wakes.
    return() {
      leaving.abort();
      return deliveries.return();
    },
    [Symbol.asyncIterator]: () => iterator,
  };
  return iterator;
}

async function sequenceOf({ db }: Session, campaignId: string, cursor: string): Promise<number> {
  const event = await db.read.event.findFirst({
    where: { id: keyOfCursor(cursor), campaignId },
    select: { sequence: true },
  });
  if (!event) throw foreignCursor();
  return event.sequence;
}

async function* deliver(
  session: Session,
  campaignId: string,
  start: number,
  signal: AbortSignal,
): AsyncGenerator<Delivery, void> {
  let position = start;
  while (!signal.aborted) {
    const news = await readNews(session, campaignId, position).catch(async (error: unknown) => {
      if (!isUnavailable(error)) throw error;
      return sleep(RETRY_DELAY_MS, "retry" as const);
    });
    if (news === "retry") continue;
    if (news === null) return;
    for (const event of news.events) yield { event, caller: news.caller };
    position = news.position;
    if (news.isCaughtUp) await session.feed.changeAfter(campaignId, position, signal);
  }
}

/** Null once the campaign is deleted. Throws once the caller's token is revoked. */
async function readNews(
  { db, caller: subscriber }: Session,
  campaignId: string,
  after: number,
): Promise<{ events: Event[]; caller: KnownCaller; position: number; isCaughtUp: boolean } | null> {
  // The count is read before the token, so no event that follows a revocation is ever sent.
  const campaign = await db.read.campaign.findUnique({
    where: { id: campaignId },
    select: { eventCount: true },
  });
  if (!campaign) return null;
  const caller = await reidentify(db, known(subscriber));
  const events = await readEvents(db.read, {
    where: { campaignId, sequence: { gt: after, lte: campaign.eventCount } },
    orderBy: { sequence: "asc" },
    take: BATCH_SIZE,
  });
  // Read after the events, so that it knows of every secret that they name.
  const visible = await readVisibility(db.read, caller);
  const isCaughtUp = events.length < BATCH_SIZE;
  const position = events.at(-1)?.sequence ?? campaign.eventCount;
  return {
    events: events.filter((event) => isVisible(event, visible)),
    caller,
    position,
    isCaughtUp,
  };
}
