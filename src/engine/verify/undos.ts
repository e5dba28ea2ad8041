// An undo reverses exactly what its original did, but may leave what it archives as secret as it was.
import { isDeepStrictEqual } from "node:util";
import { hashOfJson } from "../../documents/hashes.js";
import type { Registry } from "../registry.js";
import type { ReplayedEvent, Report } from "./findings.js";

export function checkUndo(
  registry: Registry,
  event: ReplayedEvent,
  undone: ReplayedEvent | undefined,
  report: Report,
): void {
  if (event.kind !== "UNDO") {
    if (event.undoesId !== null) report(`it undoes an event, but its kind is ${event.kind}`);
    return;
  }
  const isEarlier = undone?.campaignId === event.campaignId && undone.sequence < event.sequence;
  if (!isEarlier || undone.kind === "UNDO") {
    report("it must undo an earlier event of the campaign that is not itself an undo");
    return;
  }
  if (!isDeepStrictEqual(movementsOf(event, 1n), movementsOf(undone, -1n))) {
    report(`its entries don't mirror those of event ${undone.sequence}, which it undoes`);
  }
  const changes = changesOf(event);
  const reversedChanges = changesOf(undone)
    .reverse()
    .map(({ days, before, after, ...row }, index) => {
      const kept = secrecyKept(registry, changes[index]);
      const keeping = (values: unknown): unknown => values && { ...values, ...kept };
      return { ...row, days: 0 - days, before: keeping(after), after: keeping(before) };
    });
  if (hashOfJson(changes) !== hashOfJson(reversedChanges) || event.log) {
    report(`its effects don't mirror those of event ${undone.sequence}, which it undoes`);
  }
}

/** Sorted, since an undo posts its refunds first. */
function movementsOf({ entries }: ReplayedEvent, sign: bigint): string[] {
  return entries
    .map(({ kind, ownerId, amountCp }) => [kind, ownerId, sign * amountCp].join(" "))
    .sort();
}

interface Change {
  subject: string;
  id: string;
  days: number;
  before: unknown;
  after: unknown;
}

/** Leaves out the effects that only say what the event concerns. */
function changesOf({ effects }: ReplayedEvent): Change[] {
  return effects
    .filter(({ days, before }) => days !== 0 || before !== null)
    .map(({ subject, subjectId: id, days, before, after }) => ({
      subject,
      id,
      days,
      before,
      after,
    }));
}

/** The columns of secrecy that an undo left as they were. */
function secrecyKept({ subjects }: Registry, change: Change | undefined): object {
  const subject = subjects.find(({ table }) => table === change?.subject);
  const columns = subject?.secrecy?.keptWhenPutAway ?? [];
  const after = (change?.after ?? {}) as Record<string, unknown>;
  return Object.fromEntries(
    Object.entries(change?.before ?? {}).filter(
      ([column, value]) => columns.includes(column) && isDeepStrictEqual(value, after[column]),
    ),
  );
}
