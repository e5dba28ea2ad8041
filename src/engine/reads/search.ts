// Lists that are searched by name. Names are compared here, as the two databases differ over case
// and accents.
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Queries } from "../../db/database.js";
import { nameKey, nameWords, thingKey } from "../../rules/names.js";
import { modelOf, selecting } from "../entity.js";
import type { ModelName } from "../../db/tables.js";
import { afterPlace, type Direction, pageOrder, type Place } from "./order.js";

const SCAN_SIZE = 1_000;

/** Finds a name that holds each word. A search with no words, such as "?", is for its very text. */
export function nameTest(search: string): (name: string) => boolean {
  const words = [...new Set(nameWords(search))];
  const text = search.trim().toLowerCase();
  if (words.every((word) => word === "")) return (name) => name.toLowerCase().includes(text);
  return (name) => {
    const key = nameKey(name);
    const missing = words.filter((word) => !key.includes(word));
    const respelled = missing.length > 0 ? thingKey(name) : "";
    return missing.every((word) => respelled.includes(word));
  };
}

/** Some columns of all the rows that fit `where`, a part at a time, with others served between. */
export async function* scan<Row>(
  db: Queries,
  table: ModelName,
  columns: readonly (keyof Row & string)[],
  where: object,
  direction: Direction,
): AsyncGenerator<(Row & Place)[]> {
  let last: Place | undefined;
  do {
    const rows = (await modelOf(db, table).findMany({
      where: { AND: [where, afterPlace(direction, last)] },
      select: selecting(["id", "sequence", ...columns]),
      ...pageOrder(direction, SCAN_SIZE),
    })) as unknown as (Row & Place)[];
    yield rows;
    last = rows[SCAN_SIZE - 1];
    await nextTurn();
  } while (last);
}
