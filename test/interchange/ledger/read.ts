import type { RowChoices } from "../../../src/interchange/ledger/chosen-rows.js";
import { openLedger, readLedger } from "../../../src/interchange/ledger/read-ledger.js";
import { Notes } from "../../../src/interchange/notes.js";
import type { ColumnChoice } from "../../../src/interchange/spreadsheet/table.js";
import { atOnce } from "../../../src/rules/steps.js";

const owner = { id: "table.one", name: "Hatter", archived: false };

export const open = (csv: string, columns?: ColumnChoice[], rows?: RowChoices) =>
  atOnce(openLedger(csv, { ...rows, owner, columns, names: ["Hatter", "Ysolde Reed"] }));

export function read(csv: string, columns?: ColumnChoice[], rows?: RowChoices) {
  const notes = new Notes();
  return { ...atOnce(readLedger(open(csv, columns, rows), notes)), notes: notes.all };
}
