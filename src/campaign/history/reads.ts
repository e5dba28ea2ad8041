// A campaign's events and a purse's entries, a page at a time, with or without a filter.
import type { EventKind } from "../../engine/event-kinds.js";
import { campaignOf } from "../../engine/ids.js";
import type { BatchRead } from "../../engine/reads/by-key.js";
import { readEvents } from "../../engine/reads/events.js";
import { paged, placeOf } from "../../engine/reads/lists.js";
import type { Direction } from "../../engine/reads/order.js";
import {
  keyedById,
  type Page,
  pageOf,
  type PageRequest,
  type PageWalk,
  positionOfKey,
  positionsOn,
  walkOf,
} from "../../engine/reads/pages.js";
import type { Event, LedgerEntry } from "../../engine/records.js";
import { visibleTo } from "../../engine/secrecy/visibility.js";
import type { Session } from "../../engine/session.js";
import { entriesById, ledgerOf } from "../gold/reads.js";
import { withDatesAsDays } from "../time/calendar.js";
import { entriesMatching, type EntryFilter } from "./entry-filter.js";
import { type EventFilter, eventsMatching } from "./event-filter.js";
import { countKeys, firstKeys, within } from "./index-scans.js";

export interface HistoryRequest<Filter> extends PageRequest {
  order: "NEWEST_FIRST" | "OLDEST_FIRST";
  filter?: Filter | null;
}

type EventRequest = HistoryRequest<EventFilter> & { kind?: EventKind | null };

const allEvents = paged<Event, EventRequest>({
  table: "event",
  parent: "campaignId",
  direction: ({ order }) => (order === "OLDEST_FIRST" ? "asc" : "desc"),
  where: (visible) => visible,
  read: readEvents,
});

/** For campaigns that the caller was shown. */
export const eventsOfCampaign: BatchRead<Page<Event>, EventRequest> = (session, ids, request) => {
  const { kind, filter: given } = request;
  const kinds = kind ? [kind].filter((each) => given?.kinds?.includes(each) ?? true) : given?.kinds;
  const filter = { ...given, kinds };
  if (isBlank(filter)) return allEvents(session, ids, request);
  return inTurn(ids, (id) => filteredEvents(session, id, filter, request));
};

/** By the `ledgerKey` of purses that the caller was shown. */
export const entriesOfPurse: BatchRead<Page<LedgerEntry>, HistoryRequest<EntryFilter>> = (
  session,
  keys,
  request,
) => {
  const filter = request.filter ?? {};
  if (isBlank(filter)) return allEntries(session, keys, request);
  return inTurn(keys, (key) => filteredEntries(session, key, filter, request));
};

async function filteredEvents(
  session: Session,
  campaignId: string,
  filter: EventFilter,
  request: EventRequest,
): Promise<Page<Event>> {
  const [db, visible] = [session.db.read, await visibleTo(session)];
  const { walk, direction, lowKey, highKey } = boundsOf(request);
  const byDays = await withDatesAsDays(db, campaignId, filter);
  const matches = await eventsMatching(db, campaignId, byDays, visible);
  const low = await placeOf(db, "event", lowKey, [campaignId]);
  const high = await placeOf(db, "event", highKey, [campaignId]);
  const span = within(matches.span, {
    first: low && low.sequence + 1,
    last: high && high.sequence - 1,
  });
  const sequences = await firstKeys(db, { ...matches, span }, direction, walk.size + 1);
  const events = await readEvents(db, {
    where: { ...visible, campaignId, sequence: { in: sequences } },
    orderBy: { sequence: direction },
  });
  return pageOf(keyedById(events), walk, () => countKeys(db, matches));
}

/** Entries are numbered without gaps, so any page of any purse is a range of an index. */
async function allEntries(
  session: Session,
  keys: readonly string[],
  request: HistoryRequest<EntryFilter>,
): Promise<Page<LedgerEntry>[]> {
  const { walk, direction } = boundsOf(request);
  const ledgers = keys.map(ledgerOf).map((ledger) => ({
    ...ledger,
    positions: positionsOn(walk, ledger.entryCount, direction === "asc"),
  }));
  const ranges = ledgers.flatMap(({ ownerId, positions }) =>
    positions.length > 0
      ? { ownerId, position: { gte: Math.min(...positions), lte: Math.max(...positions) } }
      : [],
  );
  const entries = await entriesById(session, ranges);
  return ledgers.map(({ ownerId, entryCount, positions }) =>
    pageOf(keyedByPosition(entries, ownerId, positions), walk, () => entryCount),
  );
}

async function filteredEntries(
  session: Session,
  key: string,
  filter: EntryFilter,
  request: HistoryRequest<EntryFilter>,
): Promise<Page<LedgerEntry>> {
  const [db, ledger] = [session.db.read, ledgerOf(key)];
  const { walk, direction, lowKey, highKey } = boundsOf(request);
  const byDays = await withDatesAsDays(db, campaignOf(ledger.ownerId) ?? "", filter);
  const matches = await entriesMatching(db, ledger, byDays, await visibleTo(session));
  const span = within(matches.span, {
    first: lowKey === null ? undefined : positionOfKey(lowKey) + 1,
    last: highKey === null ? undefined : positionOfKey(highKey) - 1,
  });
  const positions = await firstKeys(db, { ...matches, span }, direction, walk.size + 1);
  const { ownerId } = ledger;
  const entries = await entriesById(session, [{ ownerId, position: { in: positions } }]);
  return pageOf(keyedByPosition(entries, ownerId, positions), walk, () => countKeys(db, matches));
}

interface PageBounds {
  walk: PageWalk;
  direction: Direction;
  /** The cursors that the page lies between. */
  lowKey: string | null;
  highKey: string | null;
}

function boundsOf(request: HistoryRequest<object>): PageBounds {
  const walk = walkOf(request);
  const { fromKey, untilKey } = walk;
  return (request.order === "OLDEST_FIRST") !== walk.isBackward
    ? { walk, direction: "asc", lowKey: fromKey, highKey: untilKey }
    : { walk, direction: "desc", lowKey: untilKey, highKey: fromKey };
}

function keyedByPosition(
  entries: ReadonlyMap<string, LedgerEntry>,
  ownerId: string,
  positions: readonly number[],
): { key: string; node: LedgerEntry }[] {
  return positions
    .flatMap((position) => entries.get(`${ownerId}.${position}`) ?? [])
    .map((node) => ({ key: String(node.position), node }));
}

/** An empty search box is no filter. */
function isBlank(filter: object): boolean {
  return Object.entries(filter).every(
    ([field, value]) => value == null || (field === "search" && String(value).trim() === ""),
  );
}

async function inTurn<Value>(
  keys: readonly string[],
  read: (key: string) => Promise<Value>,
): Promise<Value[]> {
  const values = [];
  for (const key of keys) values.push(await read(key));
  return values;
}
