// What a secret event leaves in plain sight: gold in an open purse, or a change to an open row.
import { isDeepStrictEqual } from "node:util";
import type { Queries } from "../../db/database.js";
import type * as rows from "../../db/models.js";
import { grouped, inChunks } from "../../engine/collections.js";
import { type AnyRow, modelOf, selecting, type Subject } from "../../engine/entity.js";
import { EVENT } from "../../engine/event.js";
import { isVisible, type Visibility, visibleRows } from "../../engine/secrecy/visibility.js";
import type { Session } from "../../engine/session.js";
import { visiblePurses } from "../gold/reads.js";

type Columns = Partial<Record<string, unknown>>;

/** Whether any of these events changed something that is `visible`. */
export async function changeAnythingVisible(
  session: Session,
  events: readonly { id: string }[],
  visible: Visibility,
): Promise<boolean> {
  if (events.length === 0) return false;
  const db = session.db.read;
  const eventId = { in: events.map(({ id }) => id) };
  const entry = await db.ledgerEntry.findFirst({
    where: { eventId, purse: { is: visiblePurses(visible) } },
    select: { eventId: true },
  });
  if (entry) return true;

  const effects = await db.effect.findMany({ where: { eventId } });
  for (const [table, own] of grouped(effects, ({ subject }) => subject)) {
    const subject = session.registry.subjectNamed(table);
    const ids = own.map(({ subjectId }) => subjectId);
    const seen = await readSeen(db, subject, ids, visible);
    for (const effect of own) {
      const row = seen.get(effect.subjectId);
      if (row && (await isVisibleChange(session, effect, row, visible))) return true;
    }
  }
  return false;
}

async function isVisibleChange(
  { db, registry }: Session,
  effect: rows.Effect,
  row: AnyRow,
  visible: Visibility,
): Promise<boolean> {
  if (effect.days !== 0) return true;
  const { secrecy } = registry.subjectNamed(effect.subject);
  const [before, after] = [effect.before ?? {}, effect.after ?? {}] as [Columns, Columns];
  const isOnlooker = secrecy && !isVisible({ secretId: String(row.secretId) }, visible);
  const gmColumns = secrecy?.gmColumns?.(row) ?? [];
  const open = Object.keys(after).filter((column) => !gmColumns.includes(column));
  for (const column of isOnlooker ? (secrecy.outline ?? []) : open) {
    let values = [before[column], after[column]];
    const listed = secrecy?.listsOf?.[column];
    if (listed) {
      const lists = values.map((list) => (list ?? []) as string[]);
      const seen = await readSeen(db.read, registry.subjectNamed(listed), lists.flat(), visible);
      values = lists.map((list) => list.filter((id) => seen.has(id)));
    }
    if (!isDeepStrictEqual(values[0], values[1])) return true;
  }
  return false;
}

async function readSeen(
  db: Queries,
  subject: Subject,
  ids: readonly string[],
  visible: Visibility,
): Promise<Map<string, AnyRow>> {
  const { secrecy } = subject;
  const select = secrecy?.gmColumns ? undefined : selecting(secrecy ? ["id", "secretId"] : ["id"]);
  // An amended event has a secret, though no `secrecy` works it out.
  const inSight = subject === EVENT ? visible : visibleRows(subject, visible);
  const seen = new Map<string, AnyRow>();
  for (const id of inChunks(ids)) {
    const where = { ...inSight, id };
    for (const row of await modelOf(db, subject.table).findMany({ where, select }))
      seen.set(row.id, row);
  }
  return seen;
}
