// What a front end needs to show a file and ask about its columns, also after a refusal.
import { Refusal } from "../../engine/errors.js";
import { shortened } from "../notes.js";
import type { Denomination } from "../../rules/money.js";
import type { Row } from "./grid.js";
import { cellOf, type Column, type ColumnRole, type Table } from "./table.js";

const MOST_SAMPLES = 10;
const MOST_ROWS = 20;

export interface ColumnPreview {
  number: number;
  heading: string;
  role: ColumnRole | null;
  coin: Uppercase<Denomination>;
  outWords: string[] | null;
  samples: string[];
}

export interface Preview {
  columns: ColumnPreview[];
  rows: Row[];
}

/** Adds the table's preview to what `work` gives, or to its refusal. */
export async function withPreview<Result extends object>(
  table: Table,
  work: () => Promise<Result>,
): Promise<Result & Preview> {
  try {
    return { ...(await work()), ...previewOf(table, []) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const named = error.problems.map(({ params }) => ("row" in params ? params.row : null));
    throw new Refusal(error.problems, previewOf(table, named));
  }
}

function previewOf({ columns, above, below }: Table, namedRows: readonly unknown[]): Preview {
  const first = new Set(below.slice(0, MOST_ROWS));
  return {
    columns: columns.map((column) => ({
      number: column.number,
      heading: shortened(column.heading),
      role: column.role,
      coin: column.coin.toUpperCase() as Uppercase<Denomination>,
      outWords: column.outWords ?? null,
      samples: samplesOf(column, below),
    })),
    rows: [...above, ...below]
      .filter((row) => first.has(row) || namedRows.includes(row.number))
      .map((row) => ({
        number: row.number,
        cells: columns.map((column) => shortened(cellOf(row, column))),
      })),
  };
}

function samplesOf(column: Column, rows: readonly Row[]): string[] {
  const samples = new Set<string>();
  for (const row of rows) {
    const cell = cellOf(row, column);
    if (cell !== "" && samples.add(shortened(cell)).size === MOST_SAMPLES) break;
  }
  return [...samples];
}
