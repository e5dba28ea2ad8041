// Reads all of a campaign's rows of one kind, oldest first, a page at a time.
import type { Queries } from "../../db/database.js";
import type * as rows from "../../db/models.js";
import { type Place, type Stretch, stretch } from "../reads/listing.js";
import { EVENT_OMISSIONS, type Event } from "../records.js";

const PAGE_SIZE = 500;

type PageQuery = Stretch["order"] & { where: { campaignId: string } & Stretch["onward"] };

export async function* walk<Row extends Place>(
  campaignId: string,
  find: (page: PageQuery) => Promise<Row[]>,
): AsyncGenerator<Row> {
  let last: Place | undefined;
  do {
    const { onward, order } = stretch("asc", last, PAGE_SIZE);
    const page = await find({ where: { campaignId, ...onward }, ...order });
    yield* page;
    last = page[PAGE_SIZE - 1];
  } while (last);
}

/** An event with all that it recorded. */
export interface WholeEvent extends Event {
  entries: rows.LedgerEntry[];
  effects: rows.Effect[];
  log: rows.DowntimeLog | null;
}

export function findWholeEvents(
  tx: Queries,
  query: Pick<rows.Prisma.EventFindManyArgs, "where" | "orderBy" | "take">,
): Promise<WholeEvent[]> {
  const inOrder = { orderBy: { line: "asc" } } as const;
  return tx.event.findMany({
    ...query,
    omit: EVENT_OMISSIONS,
    include: { entries: inOrder, effects: inOrder, log: true },
  });
}
