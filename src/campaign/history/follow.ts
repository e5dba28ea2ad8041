// What every subscription does: read a campaign's new events, then wait for more.
import { setTimeout as sleep } from "node:timers/promises";
import { isUnavailable } from "../../db/errors.js";
import { expiryOf, type KnownCaller } from "../../engine/access/caller.js";
import { mustNotHaveExpired, reidentify } from "../../engine/access/identify.js";
import { notFound, Refusal } from "../../engine/errors.js";
import { readEvents } from "../../engine/reads/events.js";
import { foreignCursor, keyOfCursor } from "../../engine/reads/pages.js";
import type { Event } from "../../engine/records.js";
import { isVisible, readVisibility, type Visibility } from "../../engine/secrecy/visibility.js";
import type { Session } from "../../engine/session.js";
import { campaignById } from "../table/reads.js";

const BATCH_SIZE = 100;
const RETRY_DELAY_MS = 500;

/** Some events in a row, secret ones too, and the caller as they stood when those were read. */
export interface News {
  events: Event[];
  caller: KnownCaller;
  visible: Visibility;
  isCaughtUp: boolean;
}

/** What a subscriber is told, and the caller whose rights it is answered under. */
export interface Delivery {
  caller: KnownCaller;
}

export interface EventDelivery extends Delivery {
  event: Event;
}

/** A campaign's events in commit order, from just after a cursor or else from now. */
export function followEvents(
  session: Session,
  campaignId: string,
  after: string | null | undefined,
): Promise<AsyncIterableIterator<EventDelivery>> {
  return follow(session, campaignId, after, ({ events, caller, visible }) =>
    events.filter((event) => isVisible(event, visible)).map((event) => ({ event, caller })),
  );
}

/** `tell` first hears as soon as the subscription listens, and hears again what it failed to read. */
export async function follow<Told extends Delivery>(
  session: Session,
  campaignId: string,
  after: string | null | undefined,
  tell: (news: News) => Told[] | Promise<Told[]>,
): Promise<AsyncIterableIterator<Told>> {
  const [campaign] = await campaignById(session, [campaignId], undefined);
  if (!campaign) throw new Refusal([notFound(["campaignId"])]);
  let position = after == null ? campaign.eventCount : await sequenceOf(session, campaignId, after);
  const leaving = new AbortController();

  async function* deliver(signal: AbortSignal): AsyncGenerator<Told, void> {
    while (!signal.aborted) {
      try {
        const news = await readNews(session, campaignId, position);
        if (news === null) return;
        for (const delivery of await tell(news)) {
          // A slow reader may take long over these.
          mustNotHaveExpired(news.caller);
          yield delivery;
        }
        position = news.events.at(-1)?.sequence ?? position;
        if (news.isCaughtUp)
          await session.feed.changeAfter(campaignId, position, signal, expiryOf(news.caller));
      } catch (error) {
        if (!isUnavailable(error)) throw error;
        await sleep(RETRY_DELAY_MS);
      }
    }
  }

  const deliveries = deliver(leaving.signal);
  const iterator: AsyncIterableIterator<Told> = {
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

/** Null once the campaign is deleted. Throws once the caller's token is revoked or has expired. */
async function readNews(session: Session, campaignId: string, after: number): Promise<News | null> {
  const { db } = session;
  // The count is read before the token, so no event that follows a revocation is ever sent.
  const campaign = await db.read.campaign.findUnique({
    where: { id: campaignId },
    select: { eventCount: true },
  });
  if (!campaign) return null;
  const caller = await reidentify(session);
  const events = await readEvents(db.read, {
    where: { campaignId, sequence: { gt: after, lte: campaign.eventCount } },
    orderBy: { sequence: "asc" },
    take: BATCH_SIZE,
  });
  // Read after the events, so that it knows of every secret that they name.
  const visible = await readVisibility(db.read, caller);
  return { events, caller, visible, isCaughtUp: events.length < BATCH_SIZE };
}
