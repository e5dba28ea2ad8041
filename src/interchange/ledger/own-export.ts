// Forgebook's own export is a ledger whose roles are known, once it is narrowed to one purse.
import { grouped } from "../../engine/collections.js";
import { campaignOf } from "../../engine/ids.js";
import { TREASURY } from "../../campaign/history/exports.js";
import type { Owner } from "../../engine/write/find.js";
import { nameKey } from "../../rules/names.js";
import { abridged } from "../../rules/wording.js";
import { quoted, refuseFile, type Row } from "../spreadsheet/grid.js";
import {
  assignByHeading,
  cellOf,
  type ColumnRole,
  columnUnder,
  type Table,
} from "../spreadsheet/table.js";

const ROLES: Record<string, ColumnRole> = {
  "Game date": "DATE",
  "Amount (gp)": "AMOUNT",
  "Balance (gp)": "BALANCE",
  Summary: "MEMO",
  Memo: "MEMO",
  Secret: "SECRET",
};

/** A few of its columns are enough, so that removing others doesn't lay its secrets open. */
export function isOwnLedger(table: Table): boolean {
  const has = (heading: string): boolean => columnUnder(table, heading) !== undefined;
  return has("Amount (gp)") && has("Summary") && ["Purse", "Purse id", "Event id"].some(has);
}

export function narrowToPurse(table: Table, owner: Owner): Table {
  assignByHeading(table, ROLES);
  const [names, ids, dates, times] = ["Purse", "Purse id", "Game date", "Time (UTC)"].map(
    (heading) => columnUnder(table, heading),
  );
  const nameOf = ([row]: Row[]): string => (row ? cellOf(row, names) : "");
  const summaries = columnUnder(table, "Summary");
  const entries = table.below.filter((row) => cellOf(row, ids ?? names ?? summaries) !== "");
  const purses = grouped(entries, (row) => cellOf(row, ids ?? names));
  const all = [...purses.values()];
  const name = campaignOf(owner.id) === owner.id ? TREASURY : owner.name;
  const namesakes = all.filter((rows) => nameKey(nameOf(rows)) === nameKey(name));
  const rows = purses.get(owner.id) ?? [all, namesakes].find((some) => some.length <= 1)?.[0];
  if (!rows && all.length > 0) {
    refuseFile("ledger.severalPurses", {
      purses: abridged(all.map((each) => quoted(nameOf(each)))),
      name: quoted(name),
    });
  }
  const dated = (row: Row): Row => ({
    ...row,
    cells: row.cells.map((cell, at) =>
      at + 1 === dates?.number && cell === "" ? cellOf(row, times) : cell,
    ),
  });
  return { ...table, below: (rows ?? []).map(dated) };
}
