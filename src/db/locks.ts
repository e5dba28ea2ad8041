import type { Database, Queries } from "./database.js";
import { Prisma } from "./generated/sqlite/client.js";
import type { Campaign } from "./models.js";
import { join, raw, sql } from "./sql.js";

const COLUMNS = raw(`"${Object.keys(Prisma.CampaignScalarFieldEnum).join('", "')}"`);

/**
 * Locks campaigns and reads them. Of several, it leaves out those that another transaction holds,
 * so that none waits for another's lock. On SQLite the transaction holds them all already.
 */
export async function lockCampaigns(
  { provider }: Database,
  tx: Queries,
  campaignIds: readonly string[],
): Promise<Campaign[]> {
  const ids = [...new Set(campaignIds)];
  if (ids.length === 0) return [];
  const ifHeld = ids.length > 1 ? "SKIP LOCKED" : "";
  const lock = raw(provider === "postgres" ? `FOR NO KEY UPDATE ${ifHeld}` : "");
  return tx.$queryRaw(sql`SELECT ${COLUMNS} FROM "Campaign" WHERE "id" IN (${join(ids)}) ${lock}`);
}
