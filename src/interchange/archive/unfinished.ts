// An import that is refused, fails or is killed may leave part of a campaign, which nobody can see.
import { REGISTRY } from "../../campaign/features.js";
import type { Database, Queries } from "../../db/database.js";
import { CHUNK_SIZE } from "../../engine/collections.js";
import { modelOf } from "../../engine/entity.js";
import { pageOrder } from "../../engine/reads/order.js";

export const IMPORT_TIMEOUT_MS = 60 * 60_000;

/** Those too old to be still under way, on this server or another. */
export async function discardAbandonedImports(db: Database): Promise<void> {
  await discardImports(db, { importingSince: { lt: new Date(Date.now() - IMPORT_TIMEOUT_MS) } });
}

export async function discardImport(db: Database, id: string): Promise<void> {
  await discardImports(db, { id, importingSince: { not: null } });
}

async function discardImports(db: Database, where: object): Promise<void> {
  for (const { id } of await db.read.campaign.findMany({ where, select: { id: true } })) {
    await db.writeInInstalments((tx) => discard(tx, id), { timeoutMs: IMPORT_TIMEOUT_MS });
  }
}

/** A little at a time: left to the foreign keys, it would all go in one long statement. */
async function discard(tx: Queries, campaignId: string): Promise<void> {
  for (const table of [
    "event" as const,
    ...REGISTRY.entities.map(({ table }) => table).reverse(),
  ]) {
    const rows = modelOf(tx, table);
    const newest = {
      where: { campaignId },
      select: { id: true as const },
      ...pageOrder("desc", CHUNK_SIZE),
    };
    for (let page; (page = await rows.findMany(newest)).length > 0;) {
      await rows.deleteMany({ where: { id: { in: page.map(({ id }) => id) } } });
    }
  }
  await tx.campaign.deleteMany({ where: { id: campaignId } });
}
