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
  query: PageQuery | { where: { id: { in: string[] } } },
): Promise<WholeEvent[]> {
  return tx.event.findMany({
    ...query,
    omit: EVENT_OMISSIONS,
    include: {
      entries: { orderBy: { line: "asc" } },
      effects: { orderBy: { line: "asc" } },
      log: true,
    },
  });
}
