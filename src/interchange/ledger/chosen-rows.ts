// The GM's word on rows that may be totals, which no column's role can settle.
import { Refusal } from "../../engine/errors.js";
import { problem } from "../../rules/problems.js";
import type { Grid, Row } from "../spreadsheet/grid.js";

/** By their numbers in the spreadsheet's margin. */
export interface RowChoices {
  ignoredRows?: number[] | null;
  entryRows?: number[] | null;
}

export function withChosenRows(grid: Grid, { ignoredRows, entryRows }: RowChoices): Grid {
  const [ignored, entries] = [new Set(ignoredRows), new Set(entryRows)];
  const isKept = ({ number }: Row): boolean => !ignored.has(number);
  const below = grid.below.filter(isKept);
  requireAmong([...grid.above, ...grid.below], ignored, "ignoredRows");
  requireAmong(below, entries, "entryRows");
  return {
    ...grid,
    above: grid.above.filter(isKept),
    below: below.map((row) => (entries.has(row.number) ? { ...row, isEntry: true } : row)),
  };
}

function requireAmong(rows: readonly Row[], chosen: Set<number>, field: keyof RowChoices): void {
  const numbers = new Set(rows.map(({ number }) => number));
  const row = [...chosen].find((number) => !numbers.has(number));
  if (row !== undefined) throw new Refusal([problem("ledger.noSuchRow", { row }, [field])]);
}
