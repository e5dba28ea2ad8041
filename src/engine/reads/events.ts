import type { Queries } from "../../db/database.js";
import type * as rows from "../../db/models.js";
import { grouped, inChunks } from "../collections.js";
import { type Event, INTERNAL_COLUMNS, type WholeEvent } from "../records.js";
import { visibleTo } from "../secrecy/visibility.js";
import { type BatchRead, byId, byKey } from "./by-key.js";

type EventQuery = Pick<rows.Prisma.EventFindManyArgs, "where" | "orderBy" | "take">;

export function readEvents(db: Queries, query: EventQuery): Promise<Event[]> {
  return db.event.findMany({ ...query, omit: INTERNAL_COLUMNS }) as Promise<Event[]>;
}

export function readWholeEvents(db: Queries, query: EventQuery): Promise<WholeEvent[]> {
  const inOrder = { orderBy: { line: "asc" } } as const;
  const include = { entries: inOrder, effects: inOrder, log: true };
  return db.event.findMany({ ...query, omit: INTERNAL_COLUMNS, include }) as Promise<WholeEvent[]>;
}

/** For more events than one statement should bring. They come a page at a time, in the query's order. */
export async function readInPages<Found>(
  db: Queries,
  query: EventQuery,
  read: (db: Queries, query: EventQuery) => Promise<Found[]>,
): Promise<Found[]> {
  const matches = await db.event.findMany({ ...query, select: { id: true } });
  const pages = [];
  for (const id of inChunks(matches.map((match) => match.id)))
    pages.push(await read(db, { where: { id }, orderBy: query.orderBy }));
  return pages.flat();
}

export const eventById: BatchRead<Event | null> = byId((db, id, visible) =>
  readEvents(db, { where: { ...visible, id } }),
);

export const undoOfEvent = byKey(
  (db, undoesId, visible) => readEvents(db, { where: { ...visible, undoesId } }),
  (undo) => undo.undoesId ?? "",
);

export function batchKey({
  campaignId,
  batchSequence,
}: Pick<Event, "campaignId" | "batchSequence">): string {
  return `${campaignId} ${batchSequence}`;
}

export function batchOfKey(key: string): Pick<Event, "campaignId" | "batchSequence"> {
  const [campaignId = "", sequence] = key.split(" ");
  return { campaignId, batchSequence: Number(sequence) };
}

/** Oldest first, by the `batchKey` of events that the caller was shown. */
export const eventsOfBatch: BatchRead<Event[]> = async (session, keys) => {
  const visible = await visibleTo(session);
  const events = [];
  for (const [campaignId, own] of grouped(keys.map(batchOfKey), (batch) => batch.campaignId)) {
    const batchSequence = { in: own.map((batch) => batch.batchSequence) };
    const where = { ...visible, campaignId, batchSequence };
    events.push(await readInPages(session.db.read, { where }, readEvents));
  }
  const byBatch = grouped(
    events.flat().sort((a, b) => a.sequence - b.sequence),
    batchKey,
  );
  return keys.map((key) => byBatch.get(key) ?? []);
};
// Each may be an import of thousands.
eventsOfBatch.maxBatchSize = 10;
