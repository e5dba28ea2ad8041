// Items and projects as they stood around some events. An effect holds only the columns that it
// changed, so the rest is found by taking each later effect back from the row as it now stands.
import type { Queries } from "../../db/database.js";
import type * as rows from "../../db/models.js";
import type { ModelName } from "../../db/tables.js";
import { PARTY_NAME } from "../../engine/campaign.js";
import { grouped, inChunks } from "../../engine/collections.js";
import { type AnyRow, modelOf, selecting } from "../../engine/entity.js";
import { campaignOf } from "../../engine/ids.js";
import type { WholeEvent } from "../../engine/records.js";
import { Registry } from "../../engine/registry.js";
import { NO_SECRET } from "../../engine/secrecy/insiders.js";

interface States {
  item: Pick<rows.Item, "name" | "status" | "holderId" | "quantity">;
  project: Pick<rows.Project, "name" | "status" | "daysDone">;
}

const COLUMNS: { [Table in keyof States]: (keyof States[Table])[] } = {
  item: ["name", "status", "holderId", "quantity"],
  project: ["name", "status", "daysDone"],
};

interface RowChange<State> {
  id: string;
  before: State;
  after: State;
}

export class PastRows {
  private readonly rows = new Map<string, AnyRow>();
  /** By the event's id and the effect's line. */
  private readonly changes = new Map<string, RowChange<AnyRow>>();

  static async read(
    db: Queries,
    registry: Registry,
    events: readonly WholeEvent[],
  ): Promise<PastRows> {
    const past = new PastRows();
    const effects = events.flatMap((event) => event.effects);
    for (const table of ["item", "project"] as const) {
      await past.rewind(
        db,
        table,
        effects.filter(({ subject, after }) => subject === table && after),
      );
    }
    const ownerIds = [
      ...events.flatMap(({ entries }) => entries.map(({ ownerId }) => ownerId)),
      ...[...past.changes.values()].flatMap(({ before, after }) => [
        before.holderId,
        after.holderId,
      ]),
    ].filter((id): id is string => typeof id === "string" && campaignOf(id) !== id);
    for (const { table } of registry.owners)
      await past.readRows(db, table, ownerIds, ["name", "secretId"]);
    return past;
  }

  changesBy<Table extends keyof States>(
    { id, effects }: WholeEvent,
    table: Table,
  ): RowChange<States[Table]>[] {
    return effects
      .filter(({ subject }) => subject === table)
      .flatMap(({ line }) => this.changes.get(`${id} ${line}`) ?? []) as unknown as RowChange<
      States[Table]
    >[];
  }

  /** Today's name. */
  ownerName(id: string): string {
    return (this.rows.get(id)?.name as string | undefined) ?? PARTY_NAME;
  }

  /** Of an owner, today. */
  secretOf(id: string): string {
    return (this.rows.get(id)?.secretId as string | undefined) ?? NO_SECRET;
  }

  /** The number of the event that made a row. */
  madeAt(id: string): number {
    return this.rows.get(id)?.sequence ?? 0;
  }

  private async rewind(
    db: Queries,
    table: keyof States,
    effects: readonly rows.Effect[],
  ): Promise<void> {
    const ids = effects.map(({ subjectId }) => subjectId);
    const gte = effects.reduce((oldest, { sequence }) => Math.min(oldest, sequence), Infinity);
    await this.readRows(db, table, ids, COLUMNS[table]);
    for (const subjectId of inChunks(ids)) {
      const later = await db.effect.findMany({
        where: { subjectId, sequence: { gte } },
        orderBy: [{ sequence: "desc" }, { line: "desc" }],
      });
      for (const [id, own] of grouped(later, (effect) => effect.subjectId)) {
        let state = this.rows.get(id);
        for (const effect of own) {
          if (!state) break;
          const after = { ...state, ...(effect.after as object | null) };
          state = { ...after, ...(effect.before as object | null) };
          this.changes.set(`${effect.eventId} ${effect.line}`, { id, before: state, after });
        }
      }
    }
  }

  private async readRows(
    db: Queries,
    table: ModelName,
    ids: readonly string[],
    columns: readonly string[],
  ): Promise<void> {
    const select = selecting(["id", "sequence", ...columns]);
    for (const id of inChunks(ids.filter((each) => !this.rows.has(each)))) {
      for (const row of await modelOf(db, table).findMany({ where: { id }, select }))
        this.rows.set(row.id, row);
    }
  }
}
