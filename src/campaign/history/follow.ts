// What every subscription does: read a campaign's new events, then wait for more.
import { setTimeout as sleep } from "node:timers/promises";
import { isUnavailable } from "../../db/errors.js";
import { hashOfJson } from "../../documents/hashes.js";
import { expiryOf, type KnownCaller } from "../../engine/access/caller.js";
import { mustNotHaveExpired, reidentify } from "../../engine/access/identify.js";
import { isGm } from "../../engine/access/policy.js";
import { WHOLE } from "../../engine/campaign.js";
import { notFound, Refusal } from "../../engine/errors.js";
import { readEvents } from "../../engine/reads/events.js";
import { foreignCursor, keyOfCursor } from "../../engine/reads/pages.js";
import { sharedRead } from "../../engine/reads/shared.js";
import type { Event } from "../../engine/records.js";
import {
  isVisible,
  readSecrets,
  type Visibility,
  visibilityAmong,
} from "../../engine/secrecy/visibility.js";
import type { Session } from "../../engine/session.js";
import { campaignById } from "../table/reads.js";

const BATCH_SIZE = 100;
const RETRY_DELAY_MS = 500;

/** Some events in a row, secret ones too, and the caller as they stood when those were read. */
export interface News {
  events: Event[];
  caller: KnownCaller;
  visible: Visibility;
  /** The campaign's, just before they were read. */
  eventCount: number;
  isCaughtUp: boolean;
}

/** What a subscriber is told, and the caller whose rights it is answered under. */
export interface Delivery {
  caller: KnownCaller;
  /** Equal for those that tell the same thing at the same point in the history, with the same secrets. */
  sharedAs?: string;
}

export interface EventDelivery extends Delivery {
  event: Event;
  visible: Visibility;
}

/** A campaign's events in commit order, from just after a cursor or else from now. */
export function followEvents(
  session: Session,
  campaignId: string,
  after: string | null | undefined,
): Promise<AsyncIterableIterator<EventDelivery>> {
  return follow(session, campaignId, after, ({ events, caller, visible, eventCount }) => {
    const view = hashOfJson([eventCount, visible]);
    return events
      .filter((event) => isVisible(event, visible))
      .map((event) => ({ event, caller, visible, sharedAs: `${event.id} ${view}` }));
  });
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
  const campaign = await readEventCount(db, campaignId);
  if (!campaign) return null;
  const { eventCount } = campaign;
  const caller = await reidentify(session);
  const events =
    after < eventCount ? await readStretch(db, { campaignId, gt: after, lte: eventCount }) : [];
  // Read after the events, so that it knows of every secret that they name.
  const visible = isGm(caller)
    ? {}
    : visibilityAmong(await readSharedSecrets(db, caller.campaignId), caller);
  return { events, caller, visible, eventCount, isCaughtUp: events.length < BATCH_SIZE };
}

// A commit wakes all of a campaign's subscribers at once.
const readEventCount = sharedRead((db, id: string) =>
  db.campaign.findUnique({ where: { id, ...WHOLE }, select: { eventCount: true } }),
);

const readStretch = sharedRead(
  (db, { campaignId, ...sequence }: { campaignId: string; gt: number; lte: number }) =>
    readEvents(db, {
      where: { campaignId, sequence },
      orderBy: { sequence: "asc" },
      take: BATCH_SIZE,
    }),
);

const readSharedSecrets = sharedRead(readSecrets);
