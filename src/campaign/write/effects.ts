// Changes to projects, traps, items and recipes are recorded as they are made, column by column.
// That one record tells who may see the event, what an undo puts back, and what `verify` replays.
import type { Queries } from "../../db/database.js";
import type * as rows from "../../db/models.js";
import type { StoredDocument } from "../documents/stored.js";
import type { Write } from "./write.js";

/** The columns that may change after a row is made. */
export interface Changeable {
  project: Pick<rows.Project, "name" | "status" | "crafterId" | "bonus" | "craftDc" | "daysDone">;
  item: Pick<rows.Item, "status" | "holderId" | "attuned">;
  trap: Pick<rows.Trap, "name" | "location" | "status" | "revealed" | Reviewed> & {
    quote: StoredDocument;
  };
  recipe: Pick<rows.Recipe, Reviewed> & { design: StoredDocument };
}
type Reviewed = "verdict" | "verdictNote" | "archived";

export type Subject = keyof Changeable;
export type Patch<Kind extends Subject> = Partial<Changeable[Kind]>;

export const NO_EFFECT = {
  characterId: null,
  projectId: null,
  trapId: null,
  itemId: null,
  recipeId: null,
  days: 0,
  before: null,
  after: null,
};

const SUBJECTS: readonly Subject[] = ["project", "item", "trap", "recipe"];

const UPDATE: {
  [Kind in Subject]: (tx: Queries, id: string, data: Patch<Kind>) => Promise<unknown>;
} = {
  project: (tx, id, data) => tx.project.updateMany({ where: { id }, data }),
  item: (tx, id, data) => tx.item.updateMany({ where: { id }, data }),
  trap: (tx, id, data) => tx.trap.updateMany({ where: { id }, data }),
  recipe: (tx, id, data) => tx.recipe.updateMany({ where: { id }, data }),
};

/** What an effect is about; null when that is a character. */
export function subjectOf(
  effect: Pick<rows.Effect, `${Subject}Id`>,
): { kind: Subject; id: string } | null {
  for (const kind of SUBJECTS) {
    const id = effect[`${kind}Id`];
    if (id !== null) return { kind, id };
  }
  return null;
}

/** Changes a row and records its old and new values. */
export async function change<Kind extends Subject>(
  write: Write,
  kind: Kind,
  row: { id: string } & { [Column in keyof Changeable[Kind]]?: unknown },
  after: Patch<Kind>,
): Promise<void> {
  const before = Object.fromEntries(Object.entries(row).filter(([column]) => column in after));
  await restore(write, kind, row.id, before as Patch<Kind>, after);
}

/** `change`, where the old values are already known. */
export async function restore<Kind extends Subject>(
  write: Write,
  kind: Kind,
  id: string,
  before: Patch<Kind>,
  after: Patch<Kind>,
): Promise<void> {
  await UPDATE[kind](write.tx, id, after);
  recordChange(write, kind, id, before, after);
}

/** Records a change that is already in the row: for a new row, `before` is what an undo makes of it. */
export function recordChange<Kind extends Subject>(
  write: Write,
  kind: Kind,
  id: string,
  before: Patch<Kind>,
  after: Patch<Kind>,
): void {
  write.effects.push({ [`${kind}Id`]: id, before, after });
}

/** Records that the event concerns something, which keeps it from those who can't see that thing. */
export function touch(write: Write, kind: Subject | "character", id: string): void {
  const column = `${kind}Id` as const;
  if (!write.effects.some((effect) => effect[column] === id)) write.effects.push({ [column]: id });
}
