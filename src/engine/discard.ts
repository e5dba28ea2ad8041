// A campaign is stored and removed in instalments. Meanwhile it is not `WHOLE`, and nobody can see it.
// What a failure or a kill leaves of it is cleared away as abandoned.
import type { Queries } from "../db/database.js";
import { join, raw, sql } from "../db/sql.js";
import { WHOLE } from "./campaign.js";
import { modelOf } from "./entity.js";
import { pageOrder } from "./reads/order.js";
import type { Session } from "./session.js";

export const INSTALMENTS_TIMEOUT_MS = 60 * 60_000;

const ROWS_AT_ONCE = 200;
const LINES_AT_ONCE = 1_000;

type Store = Pick<Session, "db" | "registry">;

/** Takes a campaign out of sight and out of use, for good. False if it is gone already. */
export function abandonCampaign({ db }: Store, id: string): Promise<boolean> {
  return db.write(async (tx) => {
    const data = { importingSince: new Date(0) };
    const { count } = await tx.campaign.updateMany({ where: { id, ...WHOLE }, data });
    if (count === 0) return false;
    await tx.webhook.deleteMany({ where: { campaignId: id } });
    await tx.accessToken.deleteMany({ where: { campaignId: id } });
    return true;
  });
}

/** Leaves an import that may still be under way, on this server or another. */
export async function discardAbandoned(store: Store): Promise<void> {
  const importingSince = { lt: new Date(Date.now() - INSTALMENTS_TIMEOUT_MS) };
  await discardAll(store, { importingSince });
}

/** Never touches a whole campaign. */
export async function discardCampaign(store: Store, id: string): Promise<void> {
  await discardAll(store, { id, NOT: WHOLE });
}

async function discardAll({ db, registry }: Store, where: object): Promise<void> {
  const tables = ["event" as const, ...registry.entities.map(({ table }) => table).reverse()];
  for (const { id: campaignId } of await db.read.campaign.findMany({
    where,
    select: { id: true },
  })) {
    // Left to the foreign keys, it would all go in one long statement.
    const discard = async (tx: Queries): Promise<void> => {
      const select = { id: true } as const;
      const newest = { where: { campaignId }, select, ...pageOrder("desc", ROWS_AT_ONCE) };
      for (const table of tables) {
        for (let page; (page = await modelOf(tx, table).findMany(newest)).length > 0;) {
          const ids = page.map(({ id }) => id);
          if (table === "event") await discardLines(tx, ids);
          await modelOf(tx, table).deleteMany({ where: { id: { in: ids } } });
        }
      }
      await tx.campaign.deleteMany({ where: { id: campaignId } });
    };
    await db.writeInInstalments(discard, { timeoutMs: INSTALMENTS_TIMEOUT_MS });
  }
}

/** One event may have thousands. */
async function discardLines(tx: Queries, eventIds: readonly string[]): Promise<void> {
  for (const table of [raw('"LedgerEntry"'), raw('"Effect"')]) {
    const some = sql`
      DELETE FROM ${table} WHERE ("eventId", "line") IN (
        SELECT "eventId", "line" FROM ${table} WHERE "eventId" IN (${join(eventIds)})
        LIMIT ${raw(String(LINES_AT_ONCE))})`;
    let count;
    do count = await tx.$executeRaw(some);
    while (count === LINES_AT_ONCE);
  }
}
