// Forgebook's own export is a ledger like any other, once it is narrowed to one purse.
import { TREASURY } from "../../campaign/history/exports.js";
import { grouped } from "../../engine/collections.js";
import { campaignOf } from "../../engine/ids.js";
import type { Owner } from "../../engine/write/find.js";
import { nameKey } from "../../rules/names.js";
import { abridged } from "../../rules/wording.js";
import type { Notes } from "../notes.js";
import { type Grid, quoted, refuseLedger, type Row } from "./grid.js";

const KEPT = ["Amount (gp)", "Balance (gp)", "Summary", "Memo"];
const MARKS = [...KEPT, "Purse", "Purse id"];

export function isOwnExport({ header }: Grid): boolean {
  return MARKS.every((heading) => header.cells.map(nameKey).includes(nameKey(heading)));
}

export function narrowExport(grid: Grid, owner: Owner, notes: Notes): Grid {
  const keys = grid.header.cells.map(nameKey);
  const cell = (row: Row | undefined, heading: string): string =>
    row?.cells[keys.indexOf(nameKey(heading))] ?? "";
  const entries = grid.below.filter((row) => cell(row, "Purse id") !== "");
  const purses = grouped(entries, (row) => cell(row, "Purse id"));
  const all = [...purses.values()];
  const name = campaignOf(owner.id) === owner.id ? TREASURY : owner.name;
  const namesakes = all.filter(([row]) => nameKey(cell(row, "Purse")) === nameKey(name));
  const rows = purses.get(owner.id) ?? [all, namesakes].find((some) => some.length <= 1)?.[0];
  if (!rows && all.length > 0) {
    const names = abridged(all.map(([row]) => quoted(cell(row, "Purse"))));
    refuseLedger("ledger.severalPurses", { purses: names, name: quoted(name) });
  }
  const others = all.length > 1 ? ", and the other purses' were left out" : "";
  notes.add(
    `This is Forgebook's export. The rows of ${quoted(cell(rows?.[0], "Purse"))} were read${others}. Whoever sees the purse can read their summaries and memos, even those that were secret.`,
  );
  return {
    ...grid,
    header: { ...grid.header, cells: ["Date", ...KEPT] },
    below: (rows ?? []).map((row) => ({
      ...row,
      cells: [
        cell(row, "Game date") || cell(row, "Time (UTC)"),
        ...KEPT.map((heading) => cell(row, heading)),
      ],
    })),
  };
}
