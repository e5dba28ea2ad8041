// A filtered page is the first rows of a few index ranges, merged. That takes as long in a long
// history as in a short one. Prisma can't say it, so it is SQL that both databases read alike.
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Queries } from "../../db/database.js";
import { allOf, join, raw, sql, type Sql } from "../../db/sql.js";
import type { Direction } from "../../engine/reads/order.js";

/** No index finds words or topics. Such a filter reads this many rows at a time, and lets other requests in. */
const STRIDE = 20_000;

/** An event's sequence, or an entry's position. Both ends are included. */
export interface Span {
  first: number;
  last: number;
}

/** Rows that one index gives in the order of their `key`. */
export interface IndexScan {
  key: Sql;
  from: Sql;
  where: Sql[];
}

/** The rows that any of the scans meets. */
export interface Matches {
  scans: IndexScan[];
  span: Span;
  /** Some condition has no index, so rows may be read that do not match. */
  isUnindexed: boolean;
}

export function within(span: Span, { first = 0, last = Infinity }: Partial<Span>): Span {
  return { first: Math.max(span.first, first), last: Math.min(span.last, last) };
}

export async function firstKeys(
  db: Queries,
  matches: Matches,
  direction: Direction,
  count: number,
): Promise<number[]> {
  const keys: number[] = [];
  for await (const span of stretchesOf(matches, direction)) {
    const first = sql`ORDER BY 1 ${raw(direction)} LIMIT ${raw(String(count - keys.length))}`;
    const rows = await db.$queryRaw<{ key: number | bigint }[]>(
      sql`${union(matches.scans, span, first)} ${first}`,
    );
    keys.push(...rows.map(({ key }) => Number(key)));
    if (keys.length === count) break;
  }
  return keys;
}

export async function countKeys(db: Queries, matches: Matches): Promise<number> {
  let total = 0;
  for await (const span of stretchesOf(matches, "asc")) {
    const [row] = await db.$queryRaw<{ count: bigint }[]>(
      sql`SELECT COUNT(*) AS count FROM (${union(matches.scans, span)}) AS matches`,
    );
    total += Number(row?.count);
  }
  return total;
}

function union(scans: readonly IndexScan[], { first, last }: Span, limit = sql``): Sql {
  const selects = scans.map(({ key, from, where }) => {
    const conditions = allOf([...where, sql`${key} BETWEEN ${first} AND ${last}`]);
    return sql`SELECT * FROM (SELECT DISTINCT ${key} AS key FROM ${from} WHERE ${conditions} ${limit}) AS scan`;
  });
  return join(selects, " UNION ");
}

async function* stretchesOf(
  { scans, span, isUnindexed }: Matches,
  direction: Direction,
): AsyncGenerator<Span> {
  if (scans.length === 0) return;
  const length = span.last - span.first + 1;
  const stride = isUnindexed ? STRIDE : length;
  for (let done = 0; done < length; done += stride) {
    if (done > 0) await nextTurn();
    const first = direction === "asc" ? span.first + done : span.last - done - stride + 1;
    yield within(span, { first, last: first + stride - 1 });
  }
}
