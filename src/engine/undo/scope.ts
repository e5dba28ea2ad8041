// All that undoing an event takes with it: its batch, and the later batches that build on that.
import type { Queries } from "../../db/database.js";
import type * as rows from "../../db/models.js";
import { DbNull } from "../../db/models.js";
import { authorize } from "../access/policy.js";
import { CHUNK_SIZE, grouped, inChunks } from "../collections.js";
import { type BatchRead, byId } from "../reads/by-key.js";
import { batchKey, batchOfKey, readEvents, readInPages, readWholeEvents } from "../reads/events.js";
import type { Event, WholeEvent } from "../records.js";
import { Registry } from "../registry.js";

export const MAX_BLOCKERS = 5_000;

/** An event that is no undo, and is not undone. */
export const STANDING = { kind: { not: "UNDO" }, undoneBy: null };

/** Each list holds standing events, newest first. */
export interface UndoScope {
  batch: WholeEvent[];
  blockers: WholeEvent[];
  /** Past the limit, only some of the blockers are listed. */
  hasMoreBlockers: boolean;
}

export async function findUndoScope(
  db: Queries,
  registry: Registry,
  { campaignId, batchSequence }: Pick<Event, "campaignId" | "batchSequence">,
): Promise<UndoScope> {
  const readBatches = (sequences: number[], take?: number): Promise<WholeEvent[]> =>
    readInPages(
      db,
      {
        where: { campaignId, batchSequence: { in: sequences }, ...STANDING },
        orderBy: { sequence: "desc" },
        take,
      },
      readWholeEvents,
    );

  const batch = await readBatches([batchSequence]);
  const seen = new Set([batchSequence]);
  const blockers: WholeEvent[] = [];
  for (let latest = batch; latest.length > 0 && blockers.length <= MAX_BLOCKERS;) {
    const room = MAX_BLOCKERS + 1 - blockers.length;
    const found = [...(await batchesBuiltOn(db, registry, latest))].filter(
      (each) => !seen.has(each),
    );
    const next = found.sort((a, b) => b - a).slice(0, room);
    for (const each of next) seen.add(each);
    latest = next.length > 0 ? await readBatches(next, room) : [];
    blockers.push(...latest);
  }
  blockers.sort((a, b) => b.sequence - a.sequence);
  return {
    batch,
    blockers: blockers.slice(0, MAX_BLOCKERS),
    hasMoreBlockers: blockers.length > MAX_BLOCKERS,
  };
}

/** The `batchKey` of each event that an undo could still reverse, and null for any other. */
export const batchToUndo: BatchRead<string | null> = async (session, ids) => {
  authorize(session.caller, "GM", "ask what stands in the way of an undo");
  const standing = await standingById(session, ids, undefined);
  return standing.map((event) => event && batchKey(event));
};

const standingById = byId((db, id) => readEvents(db, { where: { id, ...STANDING } }));

/** By the keys that `batchToUndo` gave, so a page of one import's rows is worked out once. */
export const blockersOfBatch: BatchRead<Event[]> = async ({ db, registry }, keys) => {
  const blockers = [];
  for (const key of keys)
    blockers.push((await findUndoScope(db.read, registry, batchOfKey(key))).blockers);
  return blockers;
};
blockersOfBatch.maxBatchSize = 1;

/** `events` come newest first. Past `MAX_BLOCKERS`, it gives only the newest. */
async function batchesBuiltOn(
  db: Queries,
  registry: Registry,
  events: readonly WholeEvent[],
): Promise<Set<number>> {
  const batches = new Set<number>();
  const oldestBatch = events.at(-1)?.batchSequence;
  const gt = events.find(({ batchSequence }) => batchSequence === oldestBatch)?.sequence;
  for (const [table, effects] of grouped(
    events.toReversed().flatMap((event) => event.effects),
    ({ subject }) => subject,
  )) {
    const isByColumn =
      registry.subjectNamed(table).undoWaitsFor === "later changes to the same columns";
    const bySubject = grouped(
      effects.filter(({ after }) => !isByColumn || after !== null),
      ({ subjectId }) => subjectId,
    );
    for (const subjectId of inChunks(bySubject.keys())) {
      const where = { subjectId, sequence: { gt }, event: STANDING };
      const own = new Set<number>();
      for await (const { subjectId, sequence, after, event } of newestEffects(
        db,
        where,
        isByColumn,
      )) {
        const buildsOn = (earlier: rows.Effect): boolean =>
          earlier.sequence < sequence && (!isByColumn || shareAColumn(earlier.after, after));
        if (bySubject.get(subjectId)?.some(buildsOn)) own.add(event.batchSequence);
        if (own.size > MAX_BLOCKERS + 1) break;
      }
      for (const batch of own) batches.add(batch);
    }
  }
  return batches;
}

type LaterEffect = Pick<rows.Effect, "subjectId" | "sequence" | "line" | "after"> & {
  event: Pick<Event, "batchSequence">;
};

/** With `isByColumn`, only those that change columns, and with what they changed. */
async function* newestEffects(
  db: Queries,
  where: rows.Prisma.EffectWhereInput,
  isByColumn: boolean,
): AsyncGenerator<LaterEffect> {
  let last: LaterEffect | undefined;
  do {
    const older = last && {
      sequence: { lte: last.sequence },
      OR: [{ sequence: { lt: last.sequence } }, { line: { lt: last.line } }],
    };
    const page: LaterEffect[] = await db.effect.findMany({
      where: { AND: [where, older ?? {}, isByColumn ? { after: { not: DbNull } } : {}] },
      select: {
        subjectId: true,
        sequence: true,
        line: true,
        after: isByColumn,
        event: { select: { batchSequence: true } },
      },
      orderBy: [{ sequence: "desc" }, { line: "desc" }],
      take: CHUNK_SIZE,
    });
    yield* page;
    last = page[CHUNK_SIZE - 1];
  } while (last);
}

function shareAColumn(one: unknown, other: unknown): boolean {
  return Object.keys(one ?? {}).some((column) => Object.hasOwn(other ?? {}, column));
}
