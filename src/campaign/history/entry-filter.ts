import type { Queries } from "../../db/database.js";
import type { EntryKind } from "../../db/models.js";
import { sql, type Sql } from "../../db/sql.js";
import { campaignOf } from "../../engine/ids.js";
import type { Purse } from "../../engine/records.js";
import type { Visibility } from "../../engine/secrecy/visibility.js";
import { conditionsOn, type HistoryFilter, isSearch, spanOfDays } from "./conditions.js";
import { type IndexScan, type Matches, within } from "./index-scans.js";

export interface EntryFilter extends HistoryFilter {
  kinds?: EntryKind[] | null;
}

/** An entry whose event is secret from the caller matches nothing: a match would tell of it. */
export async function entriesMatching(
  db: Queries,
  { ownerId, entryCount }: Pick<Purse, "ownerId" | "entryCount">,
  filter: EntryFilter,
  visible: Visibility,
): Promise<Matches> {
  const positionFrom = async (sequence: number): Promise<number> => {
    if (sequence === Infinity) return Infinity;
    const entry = await db.ledgerEntry.findFirst({
      where: { ownerId, sequence: { gte: sequence } },
      orderBy: [{ sequence: "asc" }, { position: "asc" }],
      select: { position: true },
    });
    return entry?.position ?? Infinity;
  };
  const { first, last } = await spanOfDays(db, campaignOf(ownerId) ?? "", filter);
  const positions = {
    ...(first !== undefined && { first: await positionFrom(first) }),
    ...(last !== undefined && { last: (await positionFrom(last + 1)) - 1 }),
  };
  const scan = (...where: Sql[]): IndexScan => ({
    key: sql`entry."position"`,
    from: isSearch(filter)
      ? sql`"LedgerEntry" entry JOIN "Event" e ON e."id" = entry."eventId"`
      : sql`"LedgerEntry" entry`,
    where: [
      sql`entry."ownerId" = ${ownerId}`,
      ...where,
      ...conditionsOn(sql`entry`, filter, visible),
    ],
  });
  const kinds = filter.kinds && [...new Set(filter.kinds)];
  return {
    scans: kinds ? kinds.map((kind) => scan(sql`entry."kind" = ${kind}`)) : [scan()],
    span: within({ first: 1, last: entryCount }, positions),
    isUnindexed: isSearch(filter),
  };
}
