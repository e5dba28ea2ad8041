// Tells a subscriber that its queries would now answer otherwise, where no event that it may read
// says so. It is told nothing that those queries would not show.
import { isDeepStrictEqual } from "node:util";
import type { Queries } from "../../db/database.js";
import { known } from "../../engine/access/identify.js";
import { changesSight } from "../../engine/secrecy/secret-moves.js";
import { isVisible } from "../../engine/secrecy/visibility.js";
import type { Session } from "../../engine/session.js";
import { type Delivery, follow, type News } from "./follow.js";
import { changeAnythingVisible } from "./visible-effects.js";

export const VIEW_CAUSES = {
  SUBSCRIBED:
    "The subscription now listens. It comes first, so that a reconnection misses nothing.",
  VISIBILITY: "Something was hidden from the caller, or shown.",
  SECRET_EVENT:
    "An event that the caller may not read changed something that they may, such as a purse.",
  TOKEN: "The caller's token has other characters, another label or another expiry.",
};
export type ViewCause = keyof typeof VIEW_CAUSES;

export interface ViewChange extends Delivery {
  causes: ViewCause[];
}

export function followView(
  session: Session,
  campaignId: string,
): Promise<AsyncIterableIterator<ViewChange>> {
  const db = session.db.read;
  const untold = new Set<ViewCause>(["SUBSCRIBED"]);
  let lastCaller = known(session.caller);

  return follow(session, campaignId, null, async (news) => {
    const { events, caller, visible, isCaughtUp } = news;
    const secret = events.filter((event) => !isVisible(event, visible));
    if (await hasSightChanged(db, campaignId, news)) untold.add("VISIBILITY");
    if (!untold.has("SECRET_EVENT") && (await changeAnythingVisible(session, secret, visible)))
      untold.add("SECRET_EVENT");
    if (!isDeepStrictEqual(caller, lastCaller)) untold.add("TOKEN");
    lastCaller = caller;
    // One notice serves a whole stretch, such as an import.
    if (!isCaughtUp || untold.size === 0) return [];
    const causes = [...untold];
    untold.clear();
    return [{ causes, caller }];
  });
}

async function hasSightChanged(
  db: Queries,
  campaignId: string,
  { events, visible }: News,
): Promise<boolean> {
  if (!visible.secretId || events.length === 0) return false;
  const sequence = { gte: events[0]?.sequence, lte: events.at(-1)?.sequence };
  const moves = await db.secretShift.findMany({ where: { campaignId, sequence } });
  return moves.some((move) => changesSight(move, visible));
}
