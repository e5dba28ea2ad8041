// Every change to a row is recorded as it is made, column by column. That one record tells who may
// see the event, what an undo puts back, and what `verify` replays.
import type { z } from "zod";
import type { Prisma } from "../../db/models.js";
import { columnsOf, type ModelName } from "../../db/tables.js";
import type { AnyRow, CommonColumn, Entity, Patch, Subject } from "../entity.js";
import { checkLimit, putsInUse } from "./limits.js";
import type { Columns } from "./pending-writes.js";
import type { NewEffect } from "./store-events.js";
import { nextVersion } from "./versions.js";
import type { Write } from "./write.js";

/** What Prisma needs to make a row, but for what the batch fills in. */
type NewColumns<Table extends ModelName> = Omit<
  Prisma.TypeMap["model"][Capitalize<Table>]["operations"]["createMany"]["args"]["data"] extends infer Data
    ? Exclude<Data, unknown[]>
    : never,
  CommonColumn
>;

/** Adds a row, and returns its id. `undone` is what an undo makes of it. */
export async function create<Table extends ModelName, Changeable extends z.ZodRawShape>(
  write: Write,
  entity: Entity<Table, Changeable>,
  columns: NewColumns<NoInfer<Table>>,
  undone: Patch<NoInfer<Changeable>> | undefined = entity.voided,
): Promise<string> {
  const row = { ...entity.initial, ...write.batch.newRow(), ...columns };
  write.batch.insertRow(entity, row);
  const isPutAway = write.isOneOfSeveral && columnsOf(entity.table).has("archived");
  const before = isPutAway ? { ...undone, archived: true } : undone;
  if (before) {
    const after = valuesOf({ archived: false, ...row }, { ...entity.initial, ...before });
    addEffect(write, entity, row.id, { before, after });
  } else touch(write, entity, row.id);
  await checkLimit(write, entity, row.id);
  return row.id;
}

/** Changes a row, and records the old and new values of those columns. */
export async function change<Changeable extends z.ZodRawShape>(
  write: Write,
  subject: Subject<ModelName, Changeable>,
  id: string,
  after: Patch<NoInfer<Changeable>>,
): Promise<void> {
  const row = await write.batch.readRow(subject, id);
  if (!row) throw new Error(`Expected to change the ${subject.noun} ${id}, which is missing.`);
  if (Object.keys(after).length === 0) touch(write, subject, id);
  else await restore(write, subject, row, { before: valuesOf(row, after), after });
}

/** `change`, where the values to record as old are given. */
export async function restore(
  write: Write,
  subject: Subject,
  row: AnyRow,
  { before, after }: { before: Columns; after: Columns },
): Promise<void> {
  write.batch.updateRow(subject, row, {
    ...after,
    ...nextVersion(write, subject, row, after),
  });
  addEffect(write, subject, row.id, { before, after });
  if (putsInUse(subject, before, after)) await checkLimit(write, subject, row.id);
}

/** Records that the event concerns something, which keeps it from those who can't see that thing. */
export function touch(write: Write, subject: Subject, id: string): void {
  const isKnown = write.effects.some(
    (effect) => effect.subjectId === id && effect.subject === subject.table,
  );
  if (!isKnown) addEffect(write, subject, id);
}

export function addEffect(
  write: Write,
  { table }: Subject,
  subjectId: string,
  details?: Partial<Pick<NewEffect, "days" | "before" | "after">>,
): void {
  write.effects.push({ subject: table, subjectId, days: 0, before: null, after: null, ...details });
}

/** Copper is read as a bigint, which JSON can't hold. */
function valuesOf(row: Columns, columns: object): Columns {
  const plain = (value: unknown): unknown => (typeof value === "bigint" ? Number(value) : value);
  return Object.fromEntries(Object.keys(columns).map((column) => [column, plain(row[column])]));
}
