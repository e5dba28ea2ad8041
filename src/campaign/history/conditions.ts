// What the filters of events and of entries share. In their SQL, `e` is the event.
import type { Queries } from "../../db/database.js";
import { join, sql, type Sql } from "../../db/sql.js";
import { searchWords } from "../../engine/search-text.js";
import type { Visibility } from "../../engine/secrecy/visibility.js";
import { UnreadableInput } from "../../rules/problems.js";
import type { CalendarDate } from "../../rules/time/calendar.js";
import { MAX_NAME_LENGTH } from "../../rules/validation.js";
import type { Span } from "./index-scans.js";

export interface HistoryFilter {
  search?: string | null;
  fromDay?: number | null;
  toDay?: number | null;
  fromDate?: CalendarDate | null;
  toDate?: CalendarDate | null;
}

export function isSearch({ search }: HistoryFilter): boolean {
  return Boolean(search?.trim());
}

/** `row` names the event or the entry, which has its event's day and secret. */
export function conditionsOn(row: Sql, filter: HistoryFilter, { secretId }: Visibility): Sql[] {
  const { search, fromDay, toDay } = filter;
  return [
    ...(secretId ? [sql`${row}."secretId" IN (${join(secretId.in)})`] : []),
    ...(fromDay == null ? [] : [sql`${row}."day" >= ${fromDay}`]),
    ...(toDay == null ? [] : [sql`${row}."day" <= ${toDay}`]),
    ...(search && isSearch(filter) ? wordConditions(search) : []),
  ];
}

function wordConditions(search: string): Sql[] {
  if (search.length > MAX_NAME_LENGTH) {
    throw new UnreadableInput(`\`search\` must have at most ${MAX_NAME_LENGTH} characters.`);
  }
  const words = searchWords(search);
  if (words.length === 0) return [sql`1 = 0`];
  return words.map((word) => {
    // Summaries write "500 gp", and people type "500gp".
    const [, amount, unit] = /^(\d+)(\p{L}+)$/u.exec(word) ?? [];
    if (!amount || !unit) return hasWord(word);
    return sql`(${hasWord(word)} OR (${hasWord(`${amount} `)} AND ${hasWord(unit)}))`;
  });
}

function hasWord(beginning: string): Sql {
  return sql`e."searchText" LIKE ${`% ${beginning}%`}`;
}

/**
 * The events among which those of these days lie. Only `passTime` raises the day, and only its undo
 * lowers it, so the ends are found among the clock's few events.
 */
export async function spanOfDays(
  db: Queries,
  campaignId: string,
  { fromDay, toDay }: HistoryFilter,
): Promise<Partial<Span>> {
  const firstPassing = async (where: object): Promise<number> => {
    const passing = await db.event.findFirst({
      where: { campaignId, kind: "TIME_PASSED", ...where },
      orderBy: { sequence: "asc" },
      select: { sequence: true },
    });
    return passing?.sequence ?? Infinity;
  };
  return {
    ...(fromDay != null && fromDay > 0 && { first: await firstPassing({ day: { gte: fromDay } }) }),
    ...(toDay != null && {
      last: (await firstPassing({ day: { gt: toDay }, undoneBy: null })) - 1,
    }),
  };
}
