// Whole ledgers and logs, oldest first, a batch at a time. History is only ever added to, so each
// ends where it stood when it was asked for, and no transaction stays open for a slow reader.
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Queries } from "../../db/database.js";
import { CHUNK_SIZE } from "../../engine/collections.js";
import type { Where } from "../../engine/entity.js";
import { notFound, Refusal } from "../../engine/errors.js";
import type { BatchRead } from "../../engine/reads/by-key.js";
import { readEvents } from "../../engine/reads/events.js";
import { type Event, INTERNAL_COLUMNS, type LedgerEntry } from "../../engine/records.js";
import { isVisible, type Visibility, visibleTo } from "../../engine/secrecy/visibility.js";
import type { Session } from "../../engine/session.js";
import { OF_PARTY, purseByOwnerId, readEntries, toEntry, visiblePurses } from "../gold/reads.js";
import { type DowntimeLog, readLogs } from "../projects/reads.js";
import { campaignById } from "../table/reads.js";

export const TREASURY = "Party treasury";

/** Nothing more is read until a batch is asked for. A batch may be empty. */
export interface Export<Row> {
  /** Whose it is. */
  name: string;
  batches: AsyncIterable<Row[]>;
}

export type NamedEntry = LedgerEntry & { purseName: string };

/** Each of the three is null where it is secret from the caller. */
export interface NamedLog extends DowntimeLog {
  characterName: string | null;
  projectName: string | null;
  event: Event | null;
}

export async function exportPurseLedger(
  session: Session,
  ownerId: string,
): Promise<Export<NamedEntry>> {
  const purse = await mustSee(session, purseByOwnerId, ownerId, "ownerId");
  const visible = await visibleTo(session);
  const name = (await purseNames(session.db.read, visible, { ownerId })).get(ownerId) ?? "";
  const batches = inBatches(purse.entryCount, async (position) => {
    const entries = await readEntries(session.db.read, { ownerId, position }, visible, {
      position: "asc",
    });
    return entries.map((entry) => ({ ...entry, purseName: name }));
  });
  return { name, batches };
}

export async function exportCampaignLedger(
  session: Session,
  campaignId: string,
): Promise<Export<NamedEntry>> {
  const campaign = await mustSee(session, campaignById, campaignId, "campaignId");
  const [db, visible] = [session.db.read, await visibleTo(session)];
  const names = await purseNames(db, visible, { campaignId, ...OF_PARTY });
  const batches = inBatches(campaign.eventCount, async (sequence) => {
    const events = await db.event.findMany({
      where: { campaignId, sequence },
      orderBy: { sequence: "asc" },
      omit: INTERNAL_COLUMNS,
      include: { entries: { where: { ownerId: { not: null } }, orderBy: { line: "asc" } } },
    });
    return events.flatMap((event) =>
      event.entries.flatMap((row) => {
        const entry = toEntry(row, isVisible(event, visible) ? (event as Event) : null);
        const purseName = entry && names.get(entry.ownerId);
        return entry && purseName ? { ...entry, purseName } : [];
      }),
    );
  });
  return { name: campaign.name, batches };
}

export async function exportDowntimeLog(
  session: Session,
  campaignId: string,
): Promise<Export<NamedLog>> {
  const campaign = await mustSee(session, campaignById, campaignId, "campaignId");
  const [db, visible] = [session.db.read, await visibleTo(session)];
  const batches = inBatches(campaign.eventCount, async (sequence) => {
    const events = await db.event.findMany({
      where: { campaignId, sequence },
      select: { id: true },
    });
    const logs = await readLogs(db, { eventId: { in: events.map(({ id }) => id) } }, visible);
    return logs.length > 0
      ? nameLogs(
          db,
          logs.sort((a, b) => a.sequence - b.sequence),
          visible,
        )
      : [];
  });
  return { name: campaign.name, batches };
}

async function nameLogs(
  db: Queries,
  logs: DowntimeLog[],
  visible: Visibility,
): Promise<NamedLog[]> {
  const idsOf = (column: "characterId" | "projectId" | "eventId"): { in: string[] } => ({
    in: [...new Set(logs.map((log) => log[column]))],
  });
  const select = { id: true, name: true } as const;
  const characters = indexed(
    await db.character.findMany({
      where: { ...visible, id: idsOf("characterId") },
      select,
    }),
  );
  const projects = indexed(
    await db.project.findMany({ where: { ...visible, id: idsOf("projectId") }, select }),
  );
  const events = indexed(await readEvents(db, { where: { ...visible, id: idsOf("eventId") } }));
  return logs.map((log) => ({
    ...log,
    characterName: characters.get(log.characterId)?.name ?? null,
    projectName: projects.get(log.projectId)?.name ?? null,
    event: events.get(log.eventId) ?? null,
  }));
}

function indexed<Row extends { id: string }>(found: Row[]): Map<string, Row> {
  return new Map(found.map((row) => [row.id, row]));
}

export async function mustSee<Row>(
  session: Session,
  read: BatchRead<Row | null>,
  id: string,
  field: string,
): Promise<Row> {
  const [row] = await read(session, [id], undefined);
  if (row == null) throw new Refusal([notFound([field])]);
  return row;
}

/** The purses that the caller may see, by their owners' ids. */
export async function purseNames(
  db: Queries,
  visible: Visibility,
  where: Where<"purse">,
): Promise<Map<string, string>> {
  const purses = await db.purse.findMany({
    where: { ...visiblePurses(visible), ...where },
    select: {
      ownerId: true,
      character: { select: { name: true } },
      shop: { select: { name: true } },
    },
  });
  return new Map(
    purses.map(({ ownerId, character, shop }) => [ownerId, (character ?? shop)?.name ?? TREASURY]),
  );
}

/** Reads the rows numbered from 1 to `last`, each batch as a range of an index. */
async function* inBatches<Row>(
  last: number,
  read: (range: { gt: number; lte: number }) => Promise<Row[]>,
): AsyncGenerator<Row[]> {
  for (let done = 0; done < last; done += CHUNK_SIZE) {
    yield await read({ gt: done, lte: Math.min(done + CHUNK_SIZE, last) });
    // SQLite answers without waiting, so other requests would otherwise get no turn.
    await nextTurn();
  }
}
