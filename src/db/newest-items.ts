import type { Queries } from "./database.js";
import { Prisma } from "./generated/sqlite/client.js";

/**
 * The ids of the `count` newest items of each holder, in one statement. Prisma would read every row
 * of each to cut its list short, while each arm of this union stops early in the holder's index.
 */
export async function newestItemIds(
  db: Queries,
  holderIds: readonly string[],
  count: number,
  attuned: boolean | null,
): Promise<string[]> {
  const filter = attuned === null ? Prisma.empty : Prisma.sql`AND "attuned" = ${attuned}`;
  const arms = holderIds.map(
    (holderId) => Prisma.sql`SELECT "id" FROM (
      SELECT "id" FROM "Item" WHERE "holderId" = ${holderId} AND "status" = 'HELD' ${filter}
      ORDER BY "sequence" DESC, "id" DESC LIMIT ${count}) AS "newest"`,
  );
  const rows = await db.$queryRaw<{ id: string }[]>(Prisma.join(arms, " UNION ALL "));
  return rows.map(({ id }) => id);
}
