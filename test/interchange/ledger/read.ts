import { openLedger, readLedger } from "../../../src/interchange/ledger/read-ledger.js";
import { Notes } from "../../../src/interchange/notes.js";
import type { ColumnChoice } from "../../../src/interchange/spreadsheet/table.js";

const owner = { id: "table.one", name: "Hatter", archived: false };

export const open = (csv: string, columns?: ColumnChoice[]) =>
  openLedger(csv, { owner, columns, names: ["Hatter", "Ysolde Reed"] });

export function read(csv: string, columns?: ColumnChoice[]) {
  const notes = new Notes();
  return { ...readLedger(open(csv, columns), notes), notes: notes.all };
}
