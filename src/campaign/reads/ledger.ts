import type { Queries } from "../../db/database.js";
import type * as rows from "../../db/models.js";
import type { Copper } from "../../rules/money.js";
import { type Page, pageOf, type PageRequest, positionOfKey, readPageRequest } from "./pages.js";
import { isGm } from "../access/policy.js";
import { known } from "../access/identify.js";
import { type Visibility, visibleTo } from "../access/visibility.js";
import { EVENT_OMISSIONS, type LedgerEntry, type Purse, toCopper, toPurse } from "../records.js";
import { allByKey, type BatchRead, byKey } from "./batch.js";

export const purseByOwnerId = byKey<Purse>(
  async (db, ownerId, visible) =>
    (await db.purse.findMany({ where: { ...visible.purse, ownerId } })).map(toPurse),
  (purse) => purse.ownerId,
);

/** Names a purse as it was read, so that its entries agree with its balance. */
export function ledgerKey({ ownerId, entryCount }: Purse): string {
  return `${ownerId} ${entryCount}`;
}

/**
 * Newest first, by the `ledgerKey` of purses that the caller was shown. Entries are numbered without
 * gaps, so any page of any purse is a range of an index, however long the ledger.
 */
export const entriesOfPurse: BatchRead<Page<LedgerEntry>, PageRequest> = async (
  { db, caller },
  keys,
  request,
) => {
  const { first, afterKey } = readPageRequest(request);
  const limit = afterKey === null ? Infinity : positionOfKey(afterKey) - 1;
  const ranges = keys.map((key) => {
    const [ownerId, entryCount] = key.split(" ");
    const newest = Math.min(Number(entryCount), limit);
    return { ownerId, position: { lte: newest, gt: newest - first } };
  });
  const entries = await readEntries(db.read, { OR: ranges }, visibleTo(caller));
  return ranges.map(({ ownerId, position: { gt, lte } }) => {
    const own = entries.filter(
      (entry) => entry.ownerId === ownerId && entry.position > gt && entry.position <= lte,
    );
    const page = pageOf(
      own.sort((a, b) => b.position - a.position),
      first,
      ({ position }) => String(position),
    );
    return { ...page, pageInfo: { ...page.pageInfo, hasNextPage: gt > 0 } };
  });
};

export const entriesOfEvent = allByKey<LedgerEntry>(
  (db, eventId, visible) =>
    readEntries(db, { eventId, purse: { is: visible.purse } }, visible, { line: "asc" }),
  (entry) => entry.event?.id ?? "",
);

/** Entries with their events. Where the event is secret, only the amounts are left. */
export async function readEntries(
  db: Queries,
  where: rows.Prisma.LedgerEntryWhereInput,
  visible: Visibility,
  orderBy?: rows.Prisma.LedgerEntryOrderByWithRelationInput,
): Promise<LedgerEntry[]> {
  const entries = await db.ledgerEntry.findMany({ where, orderBy, omit: { line: true } });
  if (entries.length === 0) return [];
  const events = await db.event.findMany({
    where: { ...visible.event, id: { in: entries.map(({ eventId }) => eventId) } },
    omit: EVENT_OMISSIONS,
  });
  const eventsById = new Map(events.map((event) => [event.id, event]));
  return entries.flatMap(({ eventId, kind, ownerId, position, amountCp, balanceAfterCp }) => {
    if (ownerId === null || position === null || balanceAfterCp === null) return [];
    const event = eventsById.get(eventId) ?? null;
    const amounts = { amount: toCopper(amountCp), balanceAfter: toCopper(balanceAfterCp) };
    return {
      id: `${ownerId}.${position}`,
      ownerId,
      position,
      ...amounts,
      event,
      kind: event && kind,
    };
  });
}

export interface KindTotal {
  /** Null for the entries whose events are secret from the caller. */
  kind: rows.EntryKind | null;
  total: Copper;
  entryCount: number;
}

/** The totals add up to the balance. */
export const totalsOfPurse: BatchRead<KindTotal[]> = async ({ db, caller }, ownerIds) => {
  const visible = visibleTo(caller);
  const within = { ownerId: { in: [...ownerIds] }, purse: { is: visible.purse } };
  const sums = { _sum: { amountCp: true }, _count: true } as const;
  const seesAll = isGm(known(caller));
  const open = await db.read.ledgerEntry.groupBy({
    by: ["ownerId", "kind"],
    where: seesAll ? within : { ...within, event: visible.event },
    orderBy: { kind: "asc" },
    ...sums,
  });
  const secret = seesAll
    ? []
    : await db.read.ledgerEntry.groupBy({
        by: ["ownerId"],
        where: { ...within, event: { isNot: visible.event } },
        ...sums,
      });
  const groups = [...open, ...secret.map((group) => ({ ...group, kind: null }))];
  return ownerIds.map((ownerId) =>
    groups
      .filter((group) => group.ownerId === ownerId)
      .map(({ kind, _sum, _count }) => ({
        kind,
        total: toCopper(_sum.amountCp ?? 0n),
        entryCount: _count,
      })),
  );
};
