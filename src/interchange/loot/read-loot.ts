// From a CSV file to the things that it lists. `openLoot` says what each column is, and `readLoot`
// then reads the rows.
import type { ItemRules } from "../../rules/items/item-rules.js";
import type { NewItem } from "../../rules/inventory/new-item.js";
import { UnreadableInput } from "../../rules/problems.js";
import type { Steps } from "../../rules/steps.js";
import type { Notes } from "../notes.js";
import { isBlank, namesCoin } from "../spreadsheet/amounts.js";
import { readGameDates } from "../spreadsheet/cells.js";
import type { DatedRow } from "../spreadsheet/dated-rows.js";
import {
  checkWidths,
  noteRows,
  readEach,
  readGrid,
  refuseFile,
  type Row,
} from "../spreadsheet/grid.js";
import { coinInHeading } from "../spreadsheet/headings.js";
import {
  assignByHeading,
  cellOf,
  type ColumnChoice,
  type ColumnRole,
  columnsWith,
  columnUnder,
  isSecret,
  requireRoles,
  type Table,
  tableOf,
} from "../spreadsheet/table.js";
import { assignRoles, isGone, LOOT_ROLES, rateHeader } from "./roles.js";
import { thingReader } from "./things.js";

const OWN_ROLES: Record<string, ColumnRole> = {
  Owner: "HOLDER",
  Item: "NAME",
  Quantity: "QUANTITY",
  // A piece may be worth less than a copper, so its own value is left aside.
  "Value of all (gp)": "TOTAL_VALUE",
  Rarity: "RARITY",
  Material: "MATERIAL",
  "Uses left": "USES",
  Notes: "MEMO",
  Secret: "SECRET",
};

const TOTAL =
  /^((grand|sub|party|session)[- ]?)?(totals?|sum)( (value|worth|weight|loot|gold|gp))?:?$|^(per|each) (player|person|character|member):?$/i;
const COINS =
  /^((loose )?(coins?|money|cash)|[pgesc]p|(platinum|gold|electrum|silver|copper)( (pieces?|coins?))?)$/i;

const SECTION =
  /^((session|chapter|day) \d+\b.*|(magic|mundane|other)( items)?|gems( (and|&) \w+)?|art( objects)?|weapons|armou?r|potions|scrolls|consumables|valuables|equipment|gear|treasure|misc(ellaneous)?|.*:)$/i;

export interface LootRow extends DatedRow {
  item: NewItem;
  /** As the file names them. */
  holder: string;
  /** Null where Forgebook's own export doesn't say. */
  isSecret: boolean | null;
}

export function isOwnInventory(table: Table): boolean {
  return ["Item", "Value of all (gp)", "Origin"].every((heading) => columnUnder(table, heading));
}

export function* openLoot(
  csv: string,
  choices: readonly ColumnChoice[],
  isCharacter: (name: string) => boolean,
): Steps<Table> {
  const table = tableOf(yield* readGrid(csv, rateHeader), choices, LOOT_ROLES, coinInHeading);
  if (isOwnInventory(table)) assignByHeading(table, OWN_ROLES);
  else assignRoles(table, isCharacter);
  return table;
}

/** Throws a `Refusal` that names the column or the row that can't be read. */
export function* readLoot(table: Table, rules: ItemRules, notes: Notes): Steps<LootRow[]> {
  checkWidths(table);
  requireRoles(table);
  const [names] = columnsWith(table, "NAME");
  if (!names) refuseFile("loot.noNames", {});
  const [holders] = columnsWith(table, "HOLDER");
  const secrets = columnsWith(table, "SECRET");
  const figures = columnsWith(table, "QUANTITY", "VALUE", "TOTAL_VALUE");
  const isOwn = isOwnInventory(table);

  let rows = table.below;
  const leaveOut = (why: string, applies: (row: Row, name: string) => boolean): void => {
    const out = new Set(rows.filter((row) => applies(row, cellOf(row, names))));
    noteRows(notes, [...out], (which) => `Left out, as ${why}: ${which}.`);
    rows = rows.filter((row) => !out.has(row));
  };
  noteRows(notes, table.above, (which) => `Left out above the header: ${which}.`);
  leaveOut("they are totals", (row, name) =>
    (name ? [name] : row.cells).some((cell) => TOTAL.test(cell)),
  );
  leaveOut(
    "they name nothing",
    (row, name) =>
      name === "" &&
      figures.every((column) => isBlank(cellOf(row, column)) || /^0+$/.test(cellOf(row, column))),
  );
  if (!isOwn) {
    leaveOut("coins belong in a ledger", (_, name) => COINS.test(name) || namesCoin(name));
    leaveOut("they are gone", (row) => isGone(cellOf(row, holders)));
    leaveOut(
      "they head a section",
      (row, name) => SECTION.test(name) && row.cells.filter(Boolean).length === 1,
    );
  }
  leaveOut("none are left", (row) =>
    columnsWith(table, "QUANTITY").some((column) => /^0+([.,]0+)?$/.test(cellOf(row, column))),
  );
  if (rows.length === 0) refuseFile("ledger.noRows", { row: table.header.number });

  const readThing = thingReader(table, rules, isOwn, notes);
  const items = yield* readEach(rows, (row) => {
    if (cellOf(row, names) === "")
      throw new UnreadableInput("it has figures, but names no thing. Name it, or call it Total.");
    return { row, item: readThing(row) };
  });
  const dates = readGameDates(table, rows, notes);
  return items.map(({ row, item }, at) => ({
    number: row.number,
    gameDate: dates[at] ?? "",
    memo: "",
    item,
    holder: cellOf(row, holders),
    isSecret: isOwn && secrets.length === 0 ? null : isSecret(row, secrets),
  }));
}
