// Keeps the stored `secretId`s true after a change: from the changed rows to those that depend on
// them, and on to the events that touched any of these.
import type { Queries } from "../../db/database.js";
import { grouped, inChunks } from "../collections.js";
import { type Ids, type Subject, modelOf } from "../entities/entity.js";
import { ENTITIES } from "../entities/index.js";
import { pagesOf } from "../reads/walk.js";
import { GM_ONLY } from "./insiders.js";
import type { Secrets } from "./secrets.js";
import type { Shifts } from "./shifts.js";

/** Rows whose secret may be out of date. */
type Suspects = [subject: Subject, where: object][];

/** `changed` holds the rows that are new, or whose `Secrecy.columns` were written. */
export async function updateSecrets(
  tx: Queries,
  secrets: Secrets,
  changed: ReadonlyMap<Subject, Iterable<string>>,
  shifts: Shifts,
): Promise<void> {
  const suspects: Suspects = [];
  const revealable: string[] = [];
  for (const [subject, ids] of changed) {
    if (subject.secrecy?.outline) revealable.push(...ids);
    for (const id of inChunks(ids)) {
      suspects.push([subject, { id }], ...(await dependentsOf(tx, subject, id)));
    }
  }
  secrets.forget(revealable);
  await updateEvents(tx, secrets, [
    ...revealable,
    ...(await updateRows(tx, secrets, suspects, shifts)),
  ]);
}

export async function updateAllSecrets(
  tx: Queries,
  secrets: Secrets,
  campaignId: string,
): Promise<void> {
  const suspects: Suspects = ENTITIES.map((entity) => [entity, { campaignId }]);
  await updateEvents(tx, secrets, await updateRows(tx, secrets, suspects));
}

async function dependentsOf(tx: Queries, { table }: Subject, ids: Ids): Promise<Suspects> {
  const suspects: Suspects = [];
  for (const entity of ENTITIES) {
    const where = entity.secrecy?.dependsOn?.[table]?.(ids);
    if (where) suspects.push([entity, where]);
    const linkedIds = await entity.secrecy?.linkedTo?.[table]?.(tx, ids);
    for (const id of inChunks(linkedIds ?? [])) suspects.push([entity, { id }]);
  }
  return suspects;
}

/** Returns the ids of the rows whose events must follow. */
async function updateRows(
  tx: Queries,
  secrets: Secrets,
  suspects: Suspects,
  shifts?: Shifts,
): Promise<string[]> {
  const updated = new Set<string>();
  // The loop also visits what it appends.
  for (const [subject, where] of suspects) {
    const { table, secrecy } = subject;
    if (!secrecy) continue;
    for await (const page of pagesOf(where, (query) => secrecy.read(tx, query))) {
      const due = [];
      for (const row of page) {
        const toId = await secrets.ofRow(row);
        due.push(toId);
        if (toId !== row.secretId) shifts?.note({ ...row, fromId: row.secretId, toId });
      }
      for (const [secretId, id] of outOfDate(page, due)) {
        await modelOf(tx, table).updateMany({ where: { id }, data: { secretId } });
        secrets.forget(id.in);
        suspects.push(...(await dependentsOf(tx, subject, id)));
        if (!secrecy.leavesEventsOpen) for (const each of id.in) updated.add(each);
      }
    }
  }
  return [...updated];
}

async function updateEvents(
  tx: Queries,
  secrets: Secrets,
  subjectIds: readonly string[],
): Promise<void> {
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
