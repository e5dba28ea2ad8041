// Reads all of a campaign's rows of one kind, oldest first, a page at a time.
import type { Queries } from "../../db/database.js";
import type * as rows from "../../db/models.js";
import { EVENT_OMISSIONS, type Event } from "../records.js";

const PAGE_SIZE = 500;

interface Place {
  sequence: number;
  id: string;
}

interface PageQuery {
  where: {
    campaignId: string;
    sequence?: { gte: number };
    OR?: [{ sequence: { gt: number } }, { id: { gt: string } }];
  };
  orderBy: [{ sequence: "asc" }, { id: "asc" }];
  take: number;
}

export async function* walk<Row extends Place>(
  campaignId: string,
  find: (page: PageQuery) => Promise<Row[]>,
): AsyncGenerator<Row> {
  let where: PageQuery["where"] = { campaignId };
  for (;;) {
    const page = await find({
      where,
      orderBy: [{ sequence: "asc" }, { id: "asc" }],
      take: PAGE_SIZE,
    });
    yield* page;
    const last = page[PAGE_SIZE - 1];
    if (!last) return;
    const { sequence, id } = last;
    where = {
      campaignId,
      sequence: { gte: sequence },
      OR: [{ sequence: { gt: sequence } }, { id: { gt: id } }],
    };
  }
}

/** An event with all that it recorded. */
export interface WholeEvent extends Event {
  entries: rows.LedgerEntry[];
  effects: rows.Effect[];
  log: rows.DowntimeLog | null;
}

export async function findWholeEvents(
  tx: Queries,
  query: Pick<rows.Prisma.EventFindManyArgs, "where" | "orderBy" | "take">,
): Promise<WholeEvent[]> {
  const events = await tx.event.findMany({ ...query, omit: EVENT_OMISSIONS });
  if (events.length === 0) return [];
  const byId = new Map<string, WholeEvent>(
    events.map((event) => [event.id, { ...event, entries: [], effects: [], log: null }]),
  );
  // Not `include`, which sends its queries all at once down the transaction's one connection.
  const where = { eventId: { in: [...byId.keys()] } };
  const inOrder = { where, orderBy: { line: "asc" } } as const;
  for (const entry of await tx.ledgerEntry.findMany(inOrder)) {
    byId.get(entry.eventId)?.entries.push(entry);
  }
  for (const effect of await tx.effect.findMany(inOrder)) {
    byId.get(effect.eventId)?.effects.push(effect);
  }
  for (const log of await tx.downtimeLog.findMany({ where })) {
    const event = byId.get(log.eventId);
    if (event) event.log = log;
  }
  return [...byId.values()];
}
