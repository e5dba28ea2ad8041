import type { Queries } from "../../db/database.js";
import { join, sql, type Sql } from "../../db/sql.js";
import type { ModelName } from "../../db/tables.js";
import type { EventKind } from "../../engine/event-kinds.js";
import { campaignOf } from "../../engine/ids.js";
import type { Visibility } from "../../engine/secrecy/visibility.js";
import { conditionsOn, type HistoryFilter, isSearch, spanOfDays } from "./conditions.js";
import { type IndexScan, type Matches, type Span, within } from "./index-scans.js";

export interface EventFilter extends HistoryFilter {
  kinds?: EventKind[] | null;
  topic?: EventTopic | null;
  characterId?: string | null;
  projectId?: string | null;
  itemId?: string | null;
  trapId?: string | null;
  since?: Date | null;
  until?: Date | null;
}

/** What an event of each topic has touched. */
const TOPICS = {
  GOLD: sql`EXISTS (SELECT 1 FROM "LedgerEntry" WHERE "eventId" = e."id")`,
  ITEMS: hasEffectOn("item"),
  PROJECTS: hasEffectOn("project"),
  TRAPS: hasEffectOn("trap"),
};
export type EventTopic = keyof typeof TOPICS;

function hasEffectOn(table: ModelName): Sql {
  return sql`EXISTS (SELECT 1 FROM "Effect" WHERE "eventId" = e."id" AND "subject" = ${table})`;
}

/** Those with the fewest events come first, as the first one given leads the scan. */
const SUBJECT_FIELDS = ["itemId", "trapId", "projectId", "characterId"] as const;

/** Servers' clocks differ, so this many events may be out of the order of their times. */
const MAX_OUT_OF_ORDER = 100;

const TIMES = { earliest: new Date(0), latest: new Date("9999-12-31T23:59:59.999Z") };

export async function eventsMatching(
  db: Queries,
  campaignId: string,
  filter: EventFilter,
  visible: Visibility,
): Promise<Matches> {
  const campaign = await db.campaign.findFirst({
    where: { id: campaignId },
    select: { eventCount: true },
  });
  const bounds = [
    await spanOfDays(db, campaignId, filter),
    await spanOfTimes(db, campaignId, filter),
  ];
  return {
    scans: scansFor(campaignId, filter, visible),
    span: bounds.reduce<Span>(within, { first: 1, last: campaign?.eventCount ?? 0 }),
    isUnindexed: isSearch(filter) || filter.topic != null,
  };
}

function scansFor(campaignId: string, filter: EventFilter, visible: Visibility): IndexScan[] {
  const { since, until, topic } = filter;
  const kinds = filter.kinds && [...new Set(filter.kinds)];
  const subjectIds = SUBJECT_FIELDS.flatMap((field) => filter[field] ?? []);
  if (kinds?.length === 0 || subjectIds.some((id) => campaignOf(id) !== campaignId)) return [];
  const [leadingId, ...otherIds] = subjectIds;
  const conditions = [
    ...conditionsOn(sql`e`, filter, visible),
    ...(since ? [sql`e."at" >= ${storable(since)}`] : []),
    ...(until ? [sql`e."at" <= ${storable(until)}`] : []),
    ...(topic ? [TOPICS[topic]] : []),
    ...otherIds.map(touches),
  ];
  if (leadingId !== undefined) {
    const ofKinds = kinds ? [sql`e."kind" IN (${join(kinds)})`] : [];
    return scansOfSubject(leadingId, [...conditions, ...ofKinds]);
  }
  const scan = (...where: Sql[]): IndexScan => ({
    key: sql`e."sequence"`,
    from: sql`"Event" e`,
    where: [sql`e."campaignId" = ${campaignId}`, ...where, ...conditions],
  });
  return kinds ? kinds.map((kind) => scan(sql`e."kind" = ${kind}`)) : [scan()];
}

/** An event touches a row by an effect on it, or by an entry in its purse. */
function scansOfSubject(id: string, conditions: Sql[]): IndexScan[] {
  return [
    [sql`"Effect"`, sql`touch."subjectId" = ${id}`] as const,
    [sql`"LedgerEntry"`, sql`touch."ownerId" = ${id}`] as const,
  ].map(([table, isOfSubject]) => ({
    key: sql`touch."sequence"`,
    // SQLite reads the left of a CROSS JOIN first.
    from: sql`${table} touch CROSS JOIN "Event" e`,
    where: [isOfSubject, sql`e."id" = touch."eventId"`, ...conditions],
  }));
}

function touches(id: string): Sql {
  return sql`(EXISTS (SELECT 1 FROM "Effect" WHERE "subjectId" = ${id} AND "sequence" = e."sequence")
    OR EXISTS (SELECT 1 FROM "LedgerEntry" WHERE "ownerId" = ${id} AND "sequence" = e."sequence"))`;
}

/** The events among which those of these times lie. */
async function spanOfTimes(
  db: Queries,
  campaignId: string,
  { since, until }: EventFilter,
): Promise<Partial<Span>> {
  const nearest = async (where: Sql, order: Sql): Promise<Partial<Span>> => {
    const [row] = await db.$queryRaw<Record<keyof Span, number | bigint | null>[]>(sql`
      SELECT MIN("sequence") AS "first", MAX("sequence") AS "last" FROM (
        SELECT "sequence" FROM "Event" WHERE "campaignId" = ${campaignId} AND ${where}
        ORDER BY "at" ${order}, "sequence" ${order} LIMIT ${MAX_OUT_OF_ORDER}) AS nearest`);
    return { first: Number(row?.first ?? Infinity), last: Number(row?.last ?? 0) };
  };
  return {
    ...(since && { first: (await nearest(sql`"at" >= ${storable(since)}`, sql`ASC`)).first }),
    ...(until && { last: (await nearest(sql`"at" <= ${storable(until)}`, sql`DESC`)).last }),
  };
}

/** SQLite compares times as text, which works only while the year has four digits. */
function storable(time: Date): Date {
  if (time < TIMES.earliest) return TIMES.earliest;
  return time > TIMES.latest ? TIMES.latest : time;
}
