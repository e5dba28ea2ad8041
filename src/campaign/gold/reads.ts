import type { Queries } from "../../db/database.js";
import type * as rows from "../../db/models.js";
import { EntryKind } from "../../db/models.js";
import { grouped } from "../../engine/collections.js";
import { allByKey, type BatchRead, byKey } from "../../engine/reads/by-key.js";
import { readEvents } from "../../engine/reads/events.js";
import {
  type Event,
  type LedgerEntry,
  type Purse,
  toCopper,
  toPurse,
} from "../../engine/records.js";
import { isVisible, type Visibility, visibleTo } from "../../engine/secrecy/visibility.js";
import type { Session } from "../../engine/session.js";
import type { Copper } from "../../rules/money.js";

export const purseByOwnerId = byKey<Purse>(
  async (db, ownerId, visible) =>
    (await db.purse.findMany({ where: { ...visiblePurses(visible), ownerId } })).map(toPurse),
  (purse) => purse.ownerId,
);

export const purseById: BatchRead<Purse | null> = async (session, ids) => {
  const purses = await purseByOwnerId(session, ids.map(ownerIn), undefined);
  return purses.map((purse, index) => (purse?.id === ids[index] ? purse : null));
};

export const entryById: BatchRead<LedgerEntry | null> = async (session, ids) => {
  const purses = await purseByOwnerId(session, ids.map(ownerIn), undefined);
  const places = purses.flatMap((purse, index) => {
    const position = /\.(\d{1,9})$/.exec(ids[index] ?? "")?.[1];
    return purse && position ? { ownerId: purse.ownerId, position: Number(position) } : [];
  });
  const entries = await entriesById(session, places);
  return ids.map((id) => entries.get(id) ?? null);
};

/** The id of a purse, and of each of its entries, starts with its owner's. */
function ownerIn(id: string): string {
  return id.split(".", 1).join();
}

export async function entriesById(
  session: Session,
  places: rows.Prisma.LedgerEntryWhereInput[],
): Promise<Map<string, LedgerEntry>> {
  const entries = await readEntries(session.db.read, { OR: places }, await visibleTo(session));
  return new Map(entries.map((entry) => [entry.id, entry]));
}

/** Names a purse as it was read, so that its entries agree with its balance. */
export function ledgerKey({ ownerId, entryCount }: Purse): string {
  return `${ownerId} ${entryCount}`;
}

export function ledgerOf(key: string): Pick<Purse, "ownerId" | "entryCount"> {
  const [ownerId = "", entryCount] = key.split(" ");
  return { ownerId, entryCount: Number(entryCount) };
}

export const entriesOfEvent = allByKey<LedgerEntry>(
  (db, eventId, visible) =>
    readEntries(db, { eventId, purse: { is: visiblePurses(visible) } }, visible, { line: "asc" }),
  (entry) => entry.event?.id ?? "",
);

/** Entries with their events. Where the event is secret, only the amounts are left. */
export async function readEntries(
  db: Queries,
  where: rows.Prisma.LedgerEntryWhereInput,
  visible: Visibility,
  orderBy?: rows.Prisma.LedgerEntryOrderByWithRelationInput,
): Promise<LedgerEntry[]> {
  const entries = await db.ledgerEntry.findMany({ where, orderBy });
  const open = entries.filter((entry) => isVisible(entry, visible)).map(({ eventId }) => eventId);
  const events = open.length > 0 ? await readEvents(db, { where: { id: { in: open } } }) : [];
  const eventsById = new Map(events.map((event) => [event.id, event]));
  return entries.flatMap((entry) => toEntry(entry, eventsById.get(entry.eventId) ?? null) ?? []);
}

/** Null for the outside world's. `event` is null where it is secret from the caller. */
export function toEntry(
  { kind, ownerId, position, amountCp, balanceAfterCp }: rows.LedgerEntry,
  event: Event | null,
): LedgerEntry | null {
  if (ownerId === null || position === null || balanceAfterCp === null) return null;
  const [amount, balanceAfter] = [toCopper(amountCp), toCopper(balanceAfterCp)];
  const id = `${ownerId}.${position}`;
  return { id, ownerId, position, amount, balanceAfter, event, kind: event && kind };
}

export interface KindTotal {
  /** Null for the entries whose events are secret from the caller. */
  kind: rows.EntryKind | null;
  total: Copper;
  entryCount: number;
}

const KIND_ORDER = [...Object.values(EntryKind).sort(), null];

/** For purses that the caller was shown. The totals add up to the balance. */
export const totalsOfPurse: BatchRead<KindTotal[]> = async (session, ownerIds) => {
  const visible = await visibleTo(session);
  const sums = await session.db.read.ledgerEntry.groupBy({
    by: ["ownerId", "kind", "secretId"],
    where: { ownerId: { in: [...ownerIds] } },
    _sum: { amountCp: true },
    _count: true,
  });
  const byOwner = grouped(sums, ({ ownerId }) => ownerId);
  return ownerIds.map((ownerId) => {
    const byKind = grouped(byOwner.get(ownerId) ?? [], (sum) =>
      isVisible(sum, visible) ? sum.kind : null,
    );
    return [...byKind]
      .sort(([a], [b]) => KIND_ORDER.indexOf(a) - KIND_ORDER.indexOf(b))
      .map(([kind, own]) => ({
        kind,
        total: toCopper(own.reduce((total, { _sum }) => total + (_sum.amountCp ?? 0n), 0n)),
        entryCount: own.reduce((count, { _count }) => count + _count, 0),
      }));
  });
};

export function visiblePurses(visible: Visibility): rows.Prisma.PurseWhereInput {
  if (!visible.secretId) return {};
  return { OR: [{ characterId: null, shopId: null }, { character: visible }, { shop: visible }] };
}

/** The purses, and so the holders, that the party's lists and exports count. */
export const OF_PARTY = { shopId: null } satisfies rows.Prisma.PurseWhereInput;
