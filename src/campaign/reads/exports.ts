// Whole ledgers and logs, oldest first, a batch at a time. History is only ever added to, so each
// ends where it stood when it was asked for, and no transaction stays open for a slow reader.
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Queries } from "../../db/database.js";
import { type Visibility, visibleTo } from "../access/visibility.js";
import { notFound, Refusal } from "../errors.js";
import type { Campaign, DowntimeLog, Event, LedgerEntry } from "../records.js";
import type { Session } from "../session.js";
import type { BatchRead } from "./batch.js";
import { campaignById } from "./campaigns.js";
import { characterById } from "./characters.js";
import { eventById } from "./events.js";
import { purseByOwnerId, readEntries } from "./ledger.js";
import { projectById, readLogs } from "./projects.js";

const BATCH_SIZE = 500;
const TREASURY = "Party treasury";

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
  const visible = visibleTo(session.caller);
  const { name } = purse.characterId
    ? await mustSee(session, characterById, ownerId, "ownerId")
    : { name: TREASURY };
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
  const [db, visible] = [session.db.read, visibleTo(session.caller)];
  const names = await purseNames(db, campaign, visible);
  const batches = inBatches(campaign.eventCount, async (sequence) => {
    const events = await db.event.findMany({
      where: { campaignId, sequence },
      orderBy: { sequence: "asc" },
      select: {
        id: true,
        entries: { select: { ownerId: true, position: true }, orderBy: { line: "asc" } },
      },
    });
    // A secret event's entries don't say which event they are of, so the order comes from above.
    const entries = await readEntries(db, { eventId: { in: events.map(({ id }) => id) } }, visible);
    const byPlace = new Map(entries.map((entry) => [placeOf(entry), entry]));
    return events
      .flatMap((event) => event.entries)
      .flatMap((place) => {
        const entry = byPlace.get(placeOf(place));
        const purseName = entry && names.get(entry.ownerId);
        return entry && purseName !== undefined ? { ...entry, purseName } : [];
      });
  });
  return { name: campaign.name, batches };
}

export async function exportDowntimeLog(
  session: Session,
  campaignId: string,
): Promise<Export<NamedLog>> {
  const campaign = await mustSee(session, campaignById, campaignId, "campaignId");
  const [db, visible] = [session.db.read, visibleTo(session.caller)];
  const batches = inBatches(campaign.eventCount, async (sequence) => {
    const events = await db.event.findMany({
      where: { campaignId, sequence },
      select: { id: true },
    });
    const logs = await readLogs(db, { eventId: { in: events.map(({ id }) => id) } }, visible);
    return logs.length > 0
      ? nameLogs(
          session,
          logs.sort((a, b) => a.sequence - b.sequence),
        )
      : [];
  });
  return { name: campaign.name, batches };
}

async function nameLogs(session: Session, logs: DowntimeLog[]): Promise<NamedLog[]> {
  const related = <Value>(
    read: BatchRead<Value>,
    id: "characterId" | "projectId" | "eventId",
  ): Promise<Value[]> =>
    read(
      session,
      logs.map((log) => log[id]),
      undefined,
    );
  const characters = await related(characterById, "characterId");
  const projects = await related(projectById, "projectId");
  const events = await related(eventById, "eventId");
  return logs.map((log, index) => ({
    ...log,
    characterName: characters[index]?.name ?? null,
    projectName: projects[index]?.name ?? null,
    event: events[index] ?? null,
  }));
}

async function mustSee<Row>(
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
async function purseNames(
  db: Queries,
  { id }: Campaign,
  visible: Visibility,
): Promise<Map<string, string>> {
  const purses = await db.purse.findMany({
    where: { ...visible.purse, campaignId: id },
    select: { ownerId: true, character: { select: { name: true } } },
  });
  return new Map(purses.map(({ ownerId, character }) => [ownerId, character?.name ?? TREASURY]));
}

function placeOf({
  ownerId,
  position,
}: {
  ownerId: string | null;
  position: number | null;
}): string {
  return `${String(ownerId)} ${String(position)}`;
}

/** Reads the rows numbered from 1 to `last`, each batch as a range of an index. */
async function* inBatches<Row>(
  last: number,
  read: (range: { gt: number; lte: number }) => Promise<Row[]>,
): AsyncGenerator<Row[]> {
  for (let done = 0; done < last; done += BATCH_SIZE) {
    yield await read({ gt: done, lte: Math.min(done + BATCH_SIZE, last) });
    // SQLite answers without waiting, so other requests would otherwise get no turn.
    await nextTurn();
  }
}
