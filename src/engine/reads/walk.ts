import { CHUNK_SIZE } from "../collections.js";
import { afterPlace, type AfterPlace, pageOrder, type PageOrder, type Place } from "./order.js";

/** All the rows that match, oldest first, a page at a time. */
export async function* pagesOf<Where extends object, Found extends Place>(
  where: Where,
  find: (query: { where: { AND: [Where, AfterPlace] } } & PageOrder) => Promise<Found[]>,
): AsyncGenerator<Found[]> {
  let last: Place | undefined;
  do {
    const page = await find({
      where: { AND: [where, afterPlace("asc", last)] },
      ...pageOrder("asc", CHUNK_SIZE),
    });
    if (page.length > 0) yield page;
    last = page[CHUNK_SIZE - 1];
  } while (last);
}
