// Keeps the stored `secretId`s true after a change: from the changed rows to those that depend on
// them, and on to the events that touched any of these.
import { grouped, inChunks } from "../collections.js";
import { type Ids, modelOf, type Subject } from "../entity.js";
import { pagesOf } from "../reads/walk.js";
import { GM_ONLY } from "./insiders.js";
import type { SecretMoves } from "./secret-moves.js";
import type { Secrets } from "./secrets.js";

/** Rows whose secret may be out of date. */
type RowsToCheck = [subject: Subject, where: object][];

const EVERY_ROW = {};

/** `changed` holds the rows that are new, or whose `Secrecy.columns` were written. */
export async function updateSecrets(
  secrets: Secrets,
  changed: ReadonlyMap<Subject, Iterable<string>>,
  moves: SecretMoves,
): Promise<void> {
  const toCheck: RowsToCheck = [];
  const revealable: string[] = [];
  for (const [subject, ids] of changed) {
    if (subject.secrecy?.outline) revealable.push(...ids);
    for (const id of inChunks(ids)) {
      toCheck.push([subject, { id }]);
      await queueDependents(secrets, toCheck, subject, id);
    }
  }
  secrets.forget(revealable);
  await updateEvents(secrets, [...revealable, ...(await updateRows(secrets, toCheck, moves))]);
}

export async function updateAllSecrets(secrets: Secrets): Promise<void> {
  const { registry } = secrets;
  const toCheck: RowsToCheck = registry.entities.map((entity) => [entity, EVERY_ROW]);
  await updateEvents(secrets, await updateRows(secrets, toCheck));
}

async function queueDependents(
  { tx, registry }: Secrets,
  toCheck: RowsToCheck,
  { table }: Subject,
  ids: Ids,
): Promise<void> {
  for (const entity of registry.entities) {
    if (toCheck.some(([queued, where]) => queued === entity && where === EVERY_ROW)) continue;
    const where = await entity.secrecy?.dependsOn?.[table]?.(ids, tx);
    if (where) toCheck.push([entity, where]);
  }
}

/** Returns the ids of the rows whose events must follow. */
async function updateRows(
  secrets: Secrets,
  toCheck: RowsToCheck,
  moves?: SecretMoves,
): Promise<string[]> {
  const { tx, campaignId } = secrets;
  const updated = new Set<string>();
  for (let next; (next = toCheck.shift());) {
    const [subject, where] = next;
    const { table, secrecy } = subject;
    if (!secrecy) continue;
    const rows = where === EVERY_ROW ? { campaignId } : where;
    for await (const page of pagesOf(rows, (query) => secrecy.read(tx, query))) {
      const due = [];
      for (const row of page) {
        const toId = await secrets.ofRow(row);
        due.push(toId);
        if (toId !== row.secretId) moves?.note({ ...row, fromId: row.secretId, toId });
      }
      for (const [secretId, id] of outOfDate(page, due)) {
        await modelOf(tx, table).updateMany({ where: { id }, data: { secretId } });
        secrets.forget(id.in);
        await queueDependents(secrets, toCheck, subject, id);
        if (secrecy.leavesEventsOpen) continue;
        for (const each of id.in) updated.add(each);
        for (const other of secrets.registry.entities) {
          if (other.secrecy?.concerns) toCheck.push([other, other.secrecy.concerns(id)]);
        }
      }
    }
  }
  return [...updated];
}

async function updateEvents(secrets: Secrets, subjectIds: readonly string[]): Promise<void> {
  const { tx } = secrets;
  const eventIds = new Set<string>();
  const select = { eventId: true } as const;
  for (const ids of inChunks(subjectIds)) {
    const effects = await tx.effect.findMany({ where: { subjectId: ids }, select });
    const entries = await tx.ledgerEntry.findMany({ where: { ownerId: ids }, select });
    for (const { eventId } of [...effects, ...entries]) eventIds.add(eventId);
  }
  for (const ids of inChunks(eventIds)) {
    const events = await tx.event.findMany({
      where: { id: ids },
      select: {
        id: true,
        secretId: true,
        audience: true,
        entries: { select: { ownerId: true } },
        effects: { select: { subject: true, subjectId: true } },
      },
    });
    for (const [secretId, id] of outOfDate(events, await secrets.ofEvents(events))) {
      await tx.event.updateMany({ where: { id }, data: { secretId } });
      await tx.ledgerEntry.updateMany({ where: { eventId: id }, data: { secretId } });
    }
  }
  await secrets.save();
}

/** The rows that don't have their `due` secret, by that secret. */
function outOfDate(
  rows: readonly { id: string; secretId: string }[],
  due: readonly string[],
): [string, Ids][] {
  const wrong = rows
    .map((row, index) => ({ ...row, due: due[index] ?? GM_ONLY }))
    .filter((row) => row.secretId !== row.due);
  return [...grouped(wrong, (row) => row.due)].map(([secretId, own]) => [
    secretId,
    { in: own.map(({ id }) => id) },
  ]);
}
