// For questions that need one document of every row, such as all of a party's sheets. Reading 500
// takes longer than judging them, so each is kept until its row has another version.
import { LRUCache } from "lru-cache";
import type { Queries } from "../../db/database.js";
import { selectByKeys } from "../../db/select.js";
import type { ModelName } from "../../db/tables.js";
import { mapInTurns } from "../../db/time-slice.js";
import type { DocumentKind } from "../../documents/stored.js";
import { inChunks } from "../collections.js";
import type { Row } from "../entity.js";

const MAX_KEPT_CHARACTERS = 4_000_000;

interface Versioned {
  id: string;
  version: number;
}

/** Pairs each row with its document, which is shared and so frozen. A row that is gone is left out. */
type WithDocuments<Value> = <Of extends Versioned>(
  db: Queries,
  rows: readonly Of[],
) => Promise<[Of, Value][]>;

export function keptDocuments<Table extends ModelName, Value extends object>(
  table: Table,
  column: keyof Row<Table> & string,
  kind: DocumentKind<Value>,
): WithDocuments<Value> {
  const kept = new LRUCache<string, { version: number; value: Value }>({
    maxSize: MAX_KEPT_CHARACTERS,
  });

  function keep(row: Versioned & Record<string, unknown>): Value {
    const value = kind.unpack(row[column]);
    for (const part of [value, ...Object.values<unknown>(value as Record<string, unknown>)])
      Object.freeze(part);
    kept.set(row.id, { version: row.version, value }, { size: JSON.stringify(value).length });
    return value;
  }

  return async (db, rows) => {
    const values = new Map<string, Value>();
    for (const { id, version } of rows) {
      const known = kept.get(id);
      if (known?.version === version) values.set(id, known.value);
    }
    for (const ids of inChunks(rows.map(({ id }) => id).filter((id) => !values.has(id)))) {
      const found = await selectByKeys<Parameters<typeof keep>[0]>(db, table, ids.in);
      await mapInTurns(found, (row) => values.set(row.id, keep(row)));
    }
    return rows.flatMap((row) => {
      const value = values.get(row.id);
      return value ? [[row, value]] : [];
    });
  };
}
