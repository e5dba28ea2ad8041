// An undo is a new event that reverses an old one's entries and puts back what its effects replaced.
// That is exact because events on one thing are undone newest first.
import type * as rows from "../../db/models.js";
import type { Prisma } from "../../db/models.js";
import { mapInTurns } from "../../db/time-slice.js";
import { copper } from "../../rules/money.js";
import { type ParamsOf, problem, type Reason } from "../../rules/problems.js";
import { grouped, inChunks } from "../collections.js";
import type { WholeEvent } from "../records.js";
import { restore, touch } from "../write/effects.js";
import { findAnyOwner, mustFind } from "../write/find.js";
import { mustAfford, postDays, reverseEntries } from "../write/ledger.js";
import { shareMemo } from "../write/shared-memo.js";
import { Write } from "../write/write.js";
import { findUndoScope, MAX_BLOCKERS } from "./scope.js";

const PATH = ["eventId"];

/** Reverses an event's batch, and with `cascade` what builds on it. Returns the id of the event's undo. */
export async function undo(
  write: Write,
  id: string,
  cascade: boolean,
): Promise<string | undefined> {
  const refuse = <Of extends Reason>(reason: Of, params: ParamsOf<Of>): never =>
    write.refuse(problem(reason, params, PATH));
  const event = await mustFind(write, id, PATH, () =>
    write.tx.event.findUnique({ where: { id }, include: { undoneBy: { select: { id: true } } } }),
  );
  if (event.kind === "UNDO") refuse("undo.ofUndo", {});
  if (event.undoneBy) refuse("undo.alreadyUndone", {});
  const { batch, blockers, hasMoreBlockers } = await findUndoScope(
    write.tx,
    write.batch.registry,
    event,
  );
  if (!batch.some(isReversible)) {
    refuse("undo.nothingToRestore", {});
  }
  const [newest] = blockers;
  if (newest && (!cascade || hasMoreBlockers)) {
    const params = { max: MAX_BLOCKERS, eventId: newest.id, summary: newest.summary };
    refuse(hasMoreBlockers ? "undo.tooManyBlockers" : "undo.blocked", params);
  }

  const undone = [...blockers, ...batch];
  expectRowsOf(write, undone);
  if (undone.length > 1) await mustAffordUndo(write, undone);
  const undoIds = new Map<string, string>();
  const putAway = rowsPutAway(undone);
  const reversal = new Write(
    write.batch,
    undone.length > 1 ? { ...write.notes, memo: null } : write.notes,
  );
  write.stopIfRefused();
  for (const each of undone) undoIds.set(each.id, await reverse(reversal, each, putAway));
  await checkRestoredRows(write, undone);
  if (undone.length > 1) await shareMemo(write, reversal.eventIds, reversal.eventIds);
  return undoIds.get(id);
}

function expectRowsOf({ batch: { unit, registry } }: Write, undone: readonly WholeEvent[]): void {
  unit.expect(undone.flatMap(({ entries }) => entries.flatMap(({ ownerId }) => ownerId ?? [])));
  const effects = undone.flatMap((event) => event.effects);
  for (const [table, own] of grouped(effects, ({ subject }) => subject)) {
    unit.expect(
      own.map(({ subjectId }) => subjectId),
      registry.subjectNamed(table).table,
    );
  }
}

/** The rows that these events made or brought back, and that their undo archives. */
function rowsPutAway(undone: readonly WholeEvent[]): Set<string> {
  const effects = undone.flatMap((event) => event.effects);
  // The events come newest first, so each row keeps its oldest value.
  const wasArchived = new Map(
    effects.flatMap(({ subjectId, before }) => {
      const { archived } = (before ?? {}) as Prisma.JsonObject;
      return archived === undefined ? [] : [[subjectId, archived] as const];
    }),
  );
  return new Set([...wasArchived].flatMap(([id, archived]) => (archived ? id : [])));
}

function isReversible({ entries, effects }: WholeEvent): boolean {
  return entries.length > 0 || effects.some(({ days, before }) => days !== 0 || before !== null);
}

/** Refuses with all that a purse lacks, where the first entry to overdraw would give only its part. */
async function mustAffordUndo(write: Write, undone: readonly WholeEvent[]): Promise<void> {
  const entries = (await mapInTurns(undone, (event) => refundsFirst(event.entries))).flat();
  for (const [ownerId, own] of grouped(entries, (entry) => entry.ownerId)) {
    let [taken, most] = [0, 0];
    for (const { amountCp } of own) {
      taken += Number(amountCp);
      most = Math.max(most, taken);
    }
    if (ownerId === null || most === 0) continue;
    await mustAfford(write, await findAnyOwner(write, ownerId, PATH), copper(most), PATH);
  }
}

/** An event may have spent what it had just brought in, so its undo gives back before it takes. */
function refundsFirst(entries: readonly rows.LedgerEntry[]): rows.LedgerEntry[] {
  const rank = ({ ownerId, amountCp }: rows.LedgerEntry): number =>
    ownerId !== null && amountCp < 0 ? 0 : 1;
  return entries.toSorted((a, b) => rank(a) - rank(b));
}

async function reverse(
  write: Write,
  { id, summary, audience, entries, effects }: WholeEvent,
  putAway: ReadonlySet<string>,
): Promise<string> {
  await reverseEntries(write, refundsFirst(entries), PATH);
  for (const effect of effects.toReversed()) await reverseEffect(write, effect, putAway);
  return write.record("UNDO", `Undone: ${summary}`, { audience, undoesId: id });
}

async function reverseEffect(
  write: Write,
  { subjectId: id, days, before, after, ...effect }: rows.Effect,
  putAway: ReadonlySet<string>,
): Promise<void> {
  const subject = write.batch.registry.subjectNamed(effect.subject);
  if (before !== null) {
    const row = await mustFind(write, id, PATH, () => write.batch.readRow(subject, id));
    const kept = putAway.has(id) ? (subject.secrecy?.keptWhenPutAway ?? []) : [];
    const keeping = (values: Prisma.JsonValue): Record<string, unknown> =>
      Object.fromEntries(
        Object.entries(values ?? {}).map(([column, value]) => [
          column,
          kept.includes(column) ? row[column] : value,
        ]),
      );
    await restore(write, subject, row, { before: keeping(after), after: keeping(before) });
  } else if (days !== 0) {
    await postDays(write, id, -days, PATH);
  } else {
    touch(write, subject, id);
  }
}

/** Since the events, a holder may have attuned to other items, or a crafter been archived. */
async function checkRestoredRows(write: Write, undone: readonly WholeEvent[]): Promise<void> {
  const restored = undone.flatMap(({ effects }) => effects).filter(({ before }) => before !== null);
  for (const [table, effects] of grouped(restored, ({ subject }) => subject)) {
    for (const ids of inChunks(effects.map(({ subjectId }) => subjectId))) {
      const { checkRestored } = write.batch.registry.subjectNamed(table);
      write.report(...((await checkRestored?.(write.tx, ids, PATH)) ?? []));
    }
  }
}
