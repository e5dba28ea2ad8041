// The imports that still stand, read back from the history. Nothing else is stored about them, so an
// undo or an archive needs no care, and those of earlier releases count too.
import { PastRows } from "../../campaign/history/past-rows.js";
import { inChunks } from "../../engine/collections.js";
import { EVENT } from "../../engine/event.js";
import type { EventKind } from "../../engine/event-kinds.js";
import { readWholeEvents } from "../../engine/reads/events.js";
import { pagesOf } from "../../engine/reads/walk.js";
import type { WholeEvent } from "../../engine/records.js";
import { touch } from "../../engine/write/effects.js";
import type { Write } from "../../engine/write/write.js";
import { type Copper, copper } from "../../rules/money.js";
import type { EarlierImport, Move } from "./repeats.js";

const ROW_KINDS: EventKind[] = [
  "GOLD_GRANTED",
  "GOLD_SPENT",
  "DOWNTIME_GRANTED",
  "DOWNTIME_SPENT",
  "ITEM_GRANTED",
];

type EventNotes = Pick<WholeEvent, "memo" | "gameDate">;

/** Has the next event, an import's first, name the imports whose rows its file repeated. */
export function continueImports(write: Write, continued: readonly EarlierImport[]): void {
  for (const id of continued.flatMap(({ eventIds }) => eventIds)) touch(write, EVENT, id);
}

/** Those for any of the owners, each joined with the imports that it continued. */
export async function readEarlierImports(
  write: Write,
  kind: EventKind,
  ownerIds: readonly string[],
): Promise<EarlierImport[]> {
  const campaignId = write.campaign.id;
  const all = await readWholeEvents(write.tx, {
    where: { campaignId, kind, undoneBy: null },
    orderBy: { sequence: "asc" },
  });
  const heads = all.filter((head) =>
    ownersOf(head, campaignId).some((id) => ownerIds.includes(id)),
  );
  const moves = await movesOf(write, heads);
  const continuedBy = (head: WholeEvent): WholeEvent[] =>
    heads.filter(({ id }) => head.effects.some(({ subjectId }) => subjectId === id));
  const continued = new Set(
    heads.flatMap(({ effects }) => effects.map(({ subjectId }) => subjectId)),
  );
  return heads
    .filter(({ id }) => !continued.has(id))
    .map((head) => [...continuedBy(head), head].filter(({ id }) => moves.has(id)))
    .map((parts) => ({
      eventIds: parts.map(({ id }) => id),
      opening: parts[0] ? goldOf(parts[0]) : copper(0),
      moves: parts.flatMap(({ id }) => moves.get(id) ?? []),
    }));
}

/** An import that touches no owner was for the party. */
function ownersOf({ effects }: WholeEvent, campaignId: string): string[] {
  const ids = effects
    .filter(({ subject }) => subject !== EVENT.table)
    .map(({ subjectId }) => subjectId);
  return ids.length > 0 ? ids : [campaignId];
}

/** By the id of each import's first event. Its rows are the events that follow that in its batch. */
async function movesOf(write: Write, heads: readonly WholeEvent[]): Promise<Map<string, Move[]>> {
  const moves = new Map<string, Move[]>();
  if (heads.length === 0) return moves;
  const { tx, batch, campaign } = write;
  const firstNotes = await notesBeforeAmendments(write);
  const headIds = new Set(heads.map(({ id }) => id));
  for (const batchSequence of inChunks(heads.map((head) => head.batchSequence))) {
    let head: WholeEvent | undefined;
    for await (const events of pagesOf({ campaignId: campaign.id, batchSequence }, (query) =>
      readWholeEvents(tx, query),
    )) {
      const past = await PastRows.read(tx, batch.registry, events);
      for (const event of events) {
        const isRow = head?.batchSequence === event.batchSequence && ROW_KINDS.includes(event.kind);
        if (!head || !isRow) {
          head = headIds.has(event.id) ? event : undefined;
          continue;
        }
        const own = moves.get(head.id) ?? [];
        own.push(...movesIn({ ...event, ...firstNotes.get(event.id) }, past));
        moves.set(head.id, own);
      }
    }
  }
  return moves;
}

function movesIn(event: WholeEvent, past: PastRows): Move[] {
  const [label, gameDate] = [event.memo ?? "", event.gameDate ?? ""];
  const items = past.changesBy(event, "item");
  const pieces = items.reduce(
    (sum, { before, after }) =>
      sum + after.quantity - (before.status === "HELD" ? before.quantity : 0),
    0,
  );
  const moves: Move[] = [
    { unit: "cp", amount: goldOf(event), label, gameDate },
    {
      unit: "days",
      amount: event.effects.reduce((sum, { days }) => sum + days, 0),
      label,
      gameDate,
    },
    { unit: "pieces", amount: pieces, label: items[0]?.after.name ?? "", gameDate },
  ];
  return moves.filter(({ amount }) => amount !== 0);
}

function goldOf({ entries }: WholeEvent): Copper {
  return copper(Number(entries.find(({ ownerId }) => ownerId !== null)?.amountCp ?? 0));
}

/** The file still has what an event's notes said before the GM corrected them. */
async function notesBeforeAmendments({
  tx,
  campaign,
}: Write): Promise<Map<string, Partial<EventNotes>>> {
  const amendments = await tx.effect.findMany({
    where: { subject: EVENT.table, event: { campaignId: campaign.id, kind: "EVENT_AMENDED" } },
    orderBy: { sequence: "desc" },
  });
  const notes = new Map<string, Partial<EventNotes>>();
  for (const { subjectId, before } of amendments) {
    notes.set(subjectId, { ...notes.get(subjectId), ...(before as Partial<EventNotes>) });
  }
  return notes;
}
