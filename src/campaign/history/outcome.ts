// What an event did, as data. Nothing more is stored for it: it follows from the event's entries,
// effects and log. It leaves out an owner who is secret from the caller, such as a shop that has closed.
import type { Queries } from "../../db/database.js";
import { known } from "../../engine/access/identify.js";
import { mayLookUp } from "../../engine/access/policy.js";
import { grouped, inChunks } from "../../engine/collections.js";
import type { BatchRead } from "../../engine/reads/by-key.js";
import { readEvents, readWholeEvents } from "../../engine/reads/events.js";
import { toCopper, type WholeEvent } from "../../engine/records.js";
import { Registry } from "../../engine/registry.js";
import { isVisible, type Visibility, visibleTo } from "../../engine/secrecy/visibility.js";
import type { Session } from "../../engine/session.js";
import { totalOfEntries } from "../../engine/verify/findings.js";
import { Write } from "../../engine/write/write.js";
import type { Copper } from "../../rules/money.js";
import { PastRows } from "./past-rows.js";

export const SECRET_SUMMARY = "What happened is secret from you.";

interface OfOwner {
  ownerId: string | null;
  ownerName: string;
}

export interface GoldChange extends OfOwner {
  amount: Copper;
  balanceAfter: Copper;
}

export interface WorkChange {
  projectId: string | null;
  name: string;
  days: number;
  completed: boolean;
}

export type ItemChange = OfOwner & { itemId: string | null; name: string; quantity: number };

export interface Outcome {
  summary: string;
  gold: GoldChange[];
  items: ItemChange[];
  work: WorkChange[];
}

export const outcomeOfEvent: BatchRead<Outcome> = async (session, eventIds) => {
  const { db, registry, caller } = session;
  const groups = eventIds.map((id) => (mayLookUp(known(caller), id) ? [id] : []));
  return readOutcomes(db.read, registry, await visibleTo(session), groups);
};

/** Of each of the changes in one batch, which are known by their first events. */
export async function outcomesOfChanges(
  session: Session,
  firstIds: readonly string[],
): Promise<Outcome[]> {
  const db = session.db.read;
  const [first] = await readEvents(db, { where: { id: { in: firstIds.slice(0, 1) } } });
  if (!first) return [];
  const events = await db.event.findMany({
    where: { campaignId: first.campaignId, batchSequence: first.batchSequence },
    select: { id: true },
    orderBy: { sequence: "asc" },
  });
  const groups: string[][] = [];
  for (const { id } of events) {
    if (firstIds.includes(id)) groups.push([]);
    groups.at(-1)?.push(id);
  }
  return readOutcomes(db, session.registry, await visibleTo(session), groups);
}

/** The outcomes of events that won't be stored, and so with no id for what they create. */
export async function previewOf(write: Write, groups: readonly string[][]): Promise<Outcome[]> {
  const { registry, firstSequence } = write.batch;
  return readOutcomes(write.tx, registry, await write.visible(), groups, firstSequence);
}

/** One outcome for each group of events. A row made from the event `unstoredFrom` on gets no id. */
export async function readOutcomes(
  db: Queries,
  registry: Registry,
  visible: Visibility,
  groups: readonly (readonly string[])[],
  unstoredFrom = Infinity,
): Promise<Outcome[]> {
  const events = new Map<string, WholeEvent>();
  for (const id of inChunks(groups.flat())) {
    for (const event of await readWholeEvents(db, { where: { ...visible, id } }))
      events.set(event.id, event);
  }
  const past = await PastRows.read(db, registry, [...events.values()]);
  const idOf = (id: string): string | null => (past.madeAt(id) < unstoredFrom ? id : null);
  const owner = (id: string): OfOwner => ({ ownerId: idOf(id), ownerName: past.ownerName(id) });
  const isInSight = ({ ownerId }: { ownerId: string }): boolean =>
    isVisible({ secretId: past.secretOf(ownerId) }, visible);

  return groups.map((ids) => {
    const own = ids.flatMap((id) => events.get(id) ?? []);
    return {
      summary: events.get(ids[0] ?? "")?.summary ?? SECRET_SUMMARY,
      gold: goldMoved(own)
        .filter(isInSight)
        .map(({ ownerId, ...change }) => ({ ...change, ...owner(ownerId) })),
      items: piecesMoved(own, past)
        .filter(isInSight)
        .map(({ ownerId, itemId, ...change }) => ({
          ...change,
          ...owner(ownerId),
          itemId: idOf(itemId),
        })),
      work: workDone(own, past).map((change) => ({ ...change, projectId: idOf(change.projectId) })),
    };
  });
}

function goldMoved(
  events: readonly WholeEvent[],
): (Omit<GoldChange, keyof OfOwner> & { ownerId: string })[] {
  const entries = events.flatMap((event) => event.entries);
  return [...grouped(entries, ({ ownerId }) => ownerId)].flatMap(([ownerId, own]) => {
    if (ownerId === null) return [];
    const balanceAfter = toCopper(own.at(-1)?.balanceAfterCp ?? 0n);
    return { ownerId, amount: toCopper(totalOfEntries(own)), balanceAfter };
  });
}

interface PiecesMoved {
  ownerId: string;
  itemId: string;
  name: string;
  quantity: number;
}

function piecesMoved(events: readonly WholeEvent[], past: PastRows): PiecesMoved[] {
  const changes = new Map<string, PiecesMoved>();
  for (const { id: itemId, before, after } of events.flatMap((event) =>
    past.changesBy(event, "item"),
  )) {
    for (const [item, sign] of [
      [before, -1],
      [after, 1],
    ] as const) {
      if (item.status !== "HELD") continue;
      const key = `${item.holderId} ${itemId}`;
      const quantity = (changes.get(key)?.quantity ?? 0) + sign * item.quantity;
      changes.set(key, { ownerId: item.holderId, itemId, name: item.name, quantity });
    }
  }
  return [...changes.values()].filter(({ quantity }) => quantity !== 0);
}

function workDone(
  events: readonly WholeEvent[],
  past: PastRows,
): (WorkChange & { projectId: string })[] {
  const changes = events
    .flatMap((event) =>
      past.changesBy(event, "project").map((change) => ({ ...change, log: event.log })),
    )
    // A failed Craft check is work too, of no days.
    .filter(
      ({ id, before, after, log }) => after.daysDone !== before.daysDone || log?.projectId === id,
    );
  return [...grouped(changes, ({ id }) => id)].map(([projectId, own]) => ({
    projectId,
    name: own.at(-1)?.after.name ?? "",
    days: own.reduce((days, { before, after }) => days + after.daysDone - before.daysDone, 0),
    completed: own.at(-1)?.after.status === "COMPLETED",
  }));
}
