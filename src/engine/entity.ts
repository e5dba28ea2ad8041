// How a kind of row is described. Its reads, effects, undo, secrecy, place in the archive and in
// `verify` all follow from that one description.
import { z } from "zod";
import type { Queries } from "../db/database.js";
import type { Prisma } from "../db/models.js";
import type { ModelName } from "../db/tables.js";
import type { Path, Problem } from "../rules/problems.js";
import type { PageOrder, Place } from "./reads/order.js";

type Model<Table extends ModelName> = Prisma.TypeMap["model"][Capitalize<Table>];
export type Row<Table extends ModelName> = Model<Table>["payload"]["scalars"];
export type Where<Table extends ModelName> = NonNullable<
  Model<Table>["operations"]["findMany"]["args"]["where"]
>;

export interface Ids {
  in: string[];
}

/**
 * The schema of a column that holds the id of a row in `table`. An archive's import renews it.
 * Where that table comes `later` in an archive, only `findFaults` can tell that the row is there.
 */
export type IdIn = (table: ModelName, place?: "later") => z.ZodType<string>;

/** Whatever an effect can be about: the campaign, or one of its entities. */
export interface Subject<
  Table extends ModelName = ModelName,
  Changeable extends z.ZodRawShape = z.ZodRawShape,
> {
  table: Table;
  noun: string;
  /** The columns that an event may change, and so all that an undo can write. */
  changeable: (idIn: IdIn) => Changeable;
  /**
   * Which later events must be undone before one that changed it. A project's steps build on each
   * other, while a character's gold and sheet have nothing to do with each other.
   */
  undoWaitsFor: "any later event" | "later changes to the same columns";
  /** Its columns before its first effect. Left out where a row may be older than its effects. */
  initial?: Patch<Changeable>;
  /** What undoing its creation makes of it. Left out where that leaves it standing. */
  voided?: Patch<Changeable>;
  /** The most that a campaign may have in use, where some questions read them all. */
  limit?: number;
  /** The values of a row that counts towards `limit`. When left out, it is one that is not archived. */
  inUse?: Patch<Changeable>;
  /** The column that names the character whose row it is. A player may take only a share of `limit`. */
  takenBy?: string;
  /** Left out where every player sees every row. */
  secrecy?: Secrecy<Table>;
  /** The columns that follow from the others, and so are in no effect. */
  derive?: (row: AnyRow) => Record<string, unknown>;
  /** What stands against rows as an undo has left them. */
  checkRestored?: (tx: Queries, ids: Ids, path: Path) => Promise<Problem[]>;
  /** What `verify` finds wrong with rows, besides that they don't follow from their effects. */
  findFaults?: (tx: Queries, ids: Ids) => Promise<{ id: string; fault: string }[]>;
}

export type Patch<Changeable extends z.ZodRawShape> = {
  [Column in keyof Changeable]?: z.output<Changeable[Column]>;
};

/** The patch of a given subject, as in `PatchOf<typeof TRAP>`. */
export type PatchOf<Of extends { changeable: (idIn: IdIn) => z.ZodRawShape }> = Patch<
  ReturnType<Of["changeable"]>
>;

export interface Entity<
  Table extends ModelName = ModelName,
  Changeable extends z.ZodRawShape = z.ZodRawShape,
  Value = unknown,
> extends Subject<Table, Changeable> {
  /** Its rows are never edited, and so have no `version`. */
  isUnversioned?: true;
  /** Each row has a purse, keyed by the row's id, and so can hold gold and items. */
  ownsPurse?: true;
  /** An owner who is not of the party, and whom only `findAnyOwner` admits. */
  isOutsider?: true;
  /** Its list in an archive. */
  section: string;
  /** The other columns: no effect changes them. */
  fixed: (idIn: IdIn) => z.ZodRawShape;
  /** Its rows as the layers above take them. */
  read(db: Queries, query: { where: Where<Table> } & Partial<PageOrder>): Promise<Value[]>;
  attachment?: Attachment;
}

/** Rows of another table that travel in an entity's archive record. */
export interface Attachment {
  fields: (idIn: IdIn) => z.ZodRawShape;
  read(tx: Queries, ids: Ids): Promise<{ id: string }[]>;
  store(tx: Queries, records: readonly object[]): Promise<void>;
}

/** How to work out each row's `secretId`. */
export interface Secrecy<Table extends ModelName = ModelName> {
  read(tx: Queries, query: { where: Where<Table> } & PageOrder): Promise<SecrecyFacts[]>;
  /** The columns whose change can alter its secret, or that of a row that depends on it. */
  columns: readonly string[] | ((row: AnyRow) => readonly string[]);
  /** Those of them that an undo leaves alone when it archives the row, which may never have been seen. */
  keptWhenPutAway?: readonly string[];
  /** For each table that its secret depends on: which of its rows depend on the given ones. */
  dependsOn?: Partial<
    Record<ModelName, (ids: Ids, tx: Queries) => Where<Table> | Promise<Where<Table>>>
  >;
  /** Which of its rows concern any of these, of whatever table, and so share their secrets as an event does. */
  concerns?: (ids: Ids) => Where<Table>;
  /** With its `revealed` column set, all players see these columns, and its events for onlookers. */
  outline?: readonly string[];
  /** Its events for onlookers stay open while it is secret, as they happened in public. */
  dealsInPublic?: true;
  /** The columns of a row that no player sees, whatever its secret. */
  gmColumns?: (row: Record<string, unknown>) => readonly string[];
  /** Its columns that list rows of another table, some of which may be secret. */
  listsOf?: Partial<Record<string, ModelName>>;
  /** Its secret doesn't hide its events. They also touch the row that it takes its secret from. */
  leavesEventsOpen?: boolean;
}

/** A row's stored secret, and the facts from which the right one follows. */
export interface SecrecyFacts extends Place {
  secretId: string;
  /** A player must act for one of these characters, or hold one of these seats. */
  insiders?: string[];
  /** A player must be in on each of these secrets. */
  inherits?: string[];
}

/** The columns that the store fills in. */
export type CommonColumn = "id" | "campaignId" | "sequence" | "secretId" | "version";

/** Compiles only while `fixed` and `changeable` between them have each column, with its type. */
export function entity<
  Table extends ModelName,
  Changeable extends Partial<ColumnSchemas<Table>> & z.ZodRawShape,
  Value,
>(
  description: Entity<Table, Changeable, Value> & {
    fixed: (idIn: IdIn) => NoInfer<Omit<ColumnSchemas<Table>, keyof Changeable>>;
  },
): Entity<Table, Changeable, Value> {
  return description;
}

type ColumnSchemas<Table extends ModelName> = {
  [Column in Exclude<keyof Row<Table>, CommonColumn>]: z.ZodType<
    bigint extends Row<Table>[Column]
      ? number | Extract<Row<Table>[Column], null>
      : Row<Table>[Column]
  >;
};

export function columnNames(columns: (idIn: IdIn) => z.ZodRawShape): string[] {
  return Object.keys(columns(() => z.string()));
}

/** A row of a table that is known only at run time. */
export interface AnyRow extends Place, Record<string, unknown> {}

interface AnyModel {
  findMany(query: { where: object; select?: Record<string, true> }): Promise<AnyRow[]>;
  count(query: { where: object }): Promise<number>;
  groupBy(query: {
    by: string[];
    where: object;
    _count: true;
  }): Promise<(Record<string, unknown> & { _count: number })[]>;
  deleteMany(query: { where: object }): Promise<unknown>;
  updateMany(query: { where: object; data: object }): Promise<unknown>;
}

/** Prisma types each model apart, so code that serves them all takes them through here. */
export function modelOf(db: Queries, table: ModelName): AnyModel {
  return db[table] as unknown as AnyModel;
}

export function selecting(columns: readonly string[]): Record<string, true> {
  return Object.fromEntries(columns.map((column) => [column, true]));
}
