// For questions that need one document of every row, such as all of a party's sheets. Unpacking 500
// takes longer than judging them, so each is kept until its stored text differs.
import { LRUCache } from "lru-cache";
import type { Queries } from "../../db/database.js";
import { join, raw, sql } from "../../db/sql.js";
import { type ModelName, sqlNameOf } from "../../db/tables.js";
import { forEachInTurns } from "../../db/time-slice.js";
import type { DocumentKind } from "../../documents/stored.js";
import { inChunks } from "../collections.js";
import type { Row } from "../entity.js";

const MAX_KEPT_CHARACTERS = 4_000_000;

/** Pairs each row with its document, which is shared and so frozen. A row that is gone is left out. */
type WithDocuments<Value> = <Of extends { id: string }>(
  db: Queries,
  rows: readonly Of[],
) => Promise<[Of, Value][]>;

export function keptDocuments<Table extends ModelName, Value extends object>(
  table: Table,
  column: keyof Row<Table> & string,
  kind: DocumentKind<Value>,
): WithDocuments<Value> {
  const kept = new LRUCache<string, { text: string; value: Value }>({
    maxSize: MAX_KEPT_CHARACTERS,
    sizeCalculation: ({ text }) => text.length,
  });
  const texts = raw(`"id", CAST("${column}" AS TEXT) AS "text" FROM "${sqlNameOf(table)}"`);

  function unpack(id: string, text: string): Value {
    const known = kept.get(id);
    if (known?.text === text) return known.value;
    const value = kind.unpack(JSON.parse(text));
    for (const part of [value, ...Object.values<unknown>(value as Record<string, unknown>)])
      Object.freeze(part);
    kept.set(id, { text, value });
    return value;
  }

  return async (db, rows) => {
    const values = new Map<string, Value>();
    for (const ids of inChunks(rows.map(({ id }) => id))) {
      const found = await db.$queryRaw<{ id: string; text: string }[]>(
        sql`SELECT ${texts} WHERE "id" IN (${join(ids.in)})`,
      );
      await forEachInTurns(found, ({ id, text }) => values.set(id, unpack(id, text)));
    }
    return rows.flatMap((row) => {
      const value = values.get(row.id);
      return value ? [[row, value]] : [];
    });
  };
}
