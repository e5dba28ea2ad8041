import type { Queries } from "../../db/database.js";
import type * as rows from "../../db/models.js";
import { grouped } from "../collections.js";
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
    events.push(
      await readEvents(session.db.read, { where: { ...visible, campaignId, batchSequence } }),
    );
  }
  const byBatch = grouped(
    events.flat().sort((a, b) => a.sequence - b.sequence),
    batchKey,
  );
  return keys.map((key) => byBatch.get(key) ?? []);
};
eventsOfBatch.maxBatchSize = 50;
