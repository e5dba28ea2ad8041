// For a command that writes to hundreds of rows. A statement for each would hold the lock for
// seconds, which on SQLite is every campaign's lock.
import type { Queries } from "../../db/database.js";
import { insert } from "../../db/insert.js";
import type * as rows from "../../db/models.js";
import { update } from "../../db/update.js";
import { capitalized } from "../../rules/wording.js";
import { grouped } from "../collections.js";
import type { ModelName } from "../entities/entity.js";
import type { Write } from "./write.js";

type Columns = Record<string, unknown>;

interface Pending {
  table: ModelName;
  columns: Columns;
}

/** Writes that wait to share statements. */
export class Bulk {
  private readonly creations: Pending[] = [];
  private readonly updates = new Map<string, Pending>();

  /** `purses` holds each of the campaign's by its owner's id, and is kept as they now stand. */
  constructor(readonly purses: Map<string, rows.Purse>) {}

  create(table: ModelName, columns: Columns): void {
    this.creations.push({ table, columns });
  }

  update(table: ModelName, id: string, patch: Columns): void {
    const earlier = this.updates.get(`${table} ${id}`)?.columns ?? { [keyOf(table)]: id };
    this.updates.set(`${table} ${id}`, { table, columns: { ...earlier, ...patch } });
  }

  /** Takes over another's writes, which came after its own. */
  absorb({ purses, creations, updates }: Bulk): void {
    for (const [ownerId, purse] of purses) this.purses.set(ownerId, purse);
    this.creations.push(...creations);
    for (const { table, columns } of updates.values()) {
      this.update(table, String(columns[keyOf(table)]), columns);
    }
  }

  async store(tx: Queries): Promise<void> {
    for (const [table, alike] of byShape(this.creations))
      await insert(tx, capitalized(table), alike as never[]);
    for (const [table, alike] of byShape(this.updates.values()))
      await update(tx, capitalized(table), keyOf(table), alike);
  }
}

/**
 * Holds back what `work` changes, posts and adds with `createSoon` until it ends. Meanwhile `find`
 * and `balanceOf` know of the changes, and a query of the database does not.
 */
export async function inBulk(
  { batch, tx, campaign }: Write,
  work: () => Promise<void>,
): Promise<void> {
  const purses = await tx.purse.findMany({ where: { campaignId: campaign.id } });
  const bulk = new Bulk(new Map(purses.map((purse) => [purse.ownerId, purse])));
  batch.bulk = bulk;
  await work();
  batch.bulk = undefined;
  await bulk.store(tx);
}

function keyOf(table: ModelName): string {
  return table === "purse" ? "ownerId" : "id";
}

/** Those of one table that have the same columns. */
function* byShape(writes: Iterable<Pending>): Generator<[ModelName, Columns[]]> {
  for (const [table, own] of grouped(writes, (write) => write.table)) {
    const all = own.map(({ columns }) => columns);
    for (const alike of grouped(all, (columns) => Object.keys(columns).join()).values())
      yield [table, alike];
  }
}
