// One row of a loot sheet as a thing. The row's own figures come before those in its name.
import { readItemName } from "../../rules/catalogue/item-names.js";
import { identifyItem, type NewItem } from "../../rules/inventory/new-item.js";
import { canStack } from "../../rules/inventory/spending.js";
import { allowancesOf, type Spent, spentAfter } from "../../rules/inventory/uses.js";
import type { ItemRules } from "../../rules/items/item-rules.js";
import { MATERIALS } from "../../rules/items/material-table.js";
import { type Copper, formatMoney, scaleCopper } from "../../rules/money.js";
import { nameKey } from "../../rules/names.js";
import { UnreadableInput } from "../../rules/problems.js";
import { MAX_NOTE_LENGTH } from "../../rules/validation.js";
import { rarityNamed } from "../characters/spellings.js";
import { type Notes, shortened } from "../notes.js";
import type { AmountReader } from "../spreadsheet/amounts.js";
import { coinOfRow, quantityOfRow, readerOfAmounts } from "../spreadsheet/cells.js";
import { quoted, type Row } from "../spreadsheet/grid.js";
import {
  cellOf,
  type ColumnRole,
  columnsWith,
  sumOfCells,
  type Table,
  textOf,
} from "../spreadsheet/table.js";

/** What people write for a value that nobody knows. */
const UNKNOWN = /^(\?+|unknown|tbd|priceless|varies)$/i;
/** A share of a copper, which Forgebook's export has for cheap things in bundles. */
const LONG_DECIMAL = /(?<=^\d+[.,]\d\d)\d+$/;
const NOTES = /^(notes?|description|desc|details?|comments?|remarks?|)$/i;

/** `isOwn` is for Forgebook's export, whose names hold no counts. */
export function thingReader(
  table: Table,
  rules: ItemRules,
  isOwn: boolean,
  notes: Notes,
): (row: Row) => NewItem {
  const [values, totals, memos] = [
    columnsWith(table, "VALUE"),
    columnsWith(table, "TOTAL_VALUE"),
    columnsWith(table, "MEMO"),
  ];
  const readAmount = readerOfAmounts(table, [...values, ...totals], notes);
  const read: AmountReader = (cell, coin) =>
    readAmount(isOwn ? cell.replace(LONG_DECIMAL, "") : cell, coin);
  const [plain, labelled] = [
    memos.filter(({ heading }) => NOTES.test(heading)),
    memos.filter(({ heading }) => !NOTES.test(heading)),
  ];
  if (values.length > 0 && totals.length === 0)
    notes.add("Each value is taken as that of one piece.");

  return (whole) => {
    const row = { ...whole, cells: whole.cells.map((cell) => (UNKNOWN.test(cell) ? "" : cell)) };
    const cell = (role: ColumnRole): string => cellOf(row, columnsWith(table, role)[0]);
    const name = cellOf(whole, columnsWith(table, "NAME")[0]);
    const { count, base } = readItemName(name, rules.catalogue);
    const written = quantityOfRow(row, columnsWith(table, "QUANTITY")[0]);
    // "Arrows (20)" is a bundle, unless the row counts the 20 as well.
    const lots = written === count ? 1 : (written ?? 1);
    const pieces = lots * (count ?? 1);
    const coin = coinOfRow(row, columnsWith(table, "COIN")[0]);
    const priced = written ?? (base ? 1 : pieces);
    const worth = worthOfAll(
      sumOfCells(row, values, read, coin),
      sumOfCells(row, totals, read, coin),
      priced,
    );

    const { value: item, problems } = identifyItem(
      {
        name,
        quantity: lots,
        value: worth === null ? null : formatMoney(scaleCopper(worth, 1, pieces, "down")),
        notes: shortened(textOf(row, plain, labelled), MAX_NOTE_LENGTH),
        material: MATERIALS.find((each) => nameKey(each) === nameKey(cell("MATERIAL"))),
      },
      rules,
      { rarity: rarityNamed(cell("RARITY")) },
    );
    if (!item) throw new UnreadableInput(problems.map(({ message }) => message).join(" "));
    const isBelowCopper = worth !== null && worth > 0 && worth < pieces;
    return {
      ...item,
      ...(isOwn && { name, quantity: written ?? 1 }),
      // The catalogue knows what such a piece is worth more exactly.
      ...(isBelowCopper && { value: null }),
      spent: spentOf(item, cell("USES")),
    };
  };
}

/** `count` is how many things the value may be that of one of. */
function worthOfAll(value: Copper | null, total: Copper | null, count: number): Copper | null {
  if ((value ?? 0) < 0 || (total ?? 0) < 0) throw new UnreadableInput("a value can't be negative.");
  // A formula gives 0 for a value that is blank.
  if (value === null) return total === 0 ? null : total;
  if (!Number.isSafeInteger(value * count)) throw new UnreadableInput("its value is too large.");
  const product = scaleCopper(value, count, 1, "down");
  if (total === null || total === product || total === value) return total ?? product;
  throw new UnreadableInput(
    `its total is given as ${formatMoney(total)}, but ${count} at ${formatMoney(value)} come to ${formatMoney(product)}.`,
  );
}

/** "5", "5/7", or as Forgebook writes it: "Charges: 5 of 7; Fly: 0 of 1". */
function spentOf({ quote, spent, name }: NewItem, cell: string): Spent {
  const allowances = canStack(quote) ? [] : allowancesOf(quote);
  if (cell === "" || allowances.length === 0) return spent;
  const left = cell.split(";").map((part) => Number(/\d+/.exec(part.replace(/.*:/, ""))?.[0]));
  if (left.some((count, at) => count > (allowances[at]?.max ?? Infinity))) {
    throw new UnreadableInput(`${quoted(cell)} is more uses than ${quoted(name)} can have.`);
  }
  return spentAfter(quote, [], ({ max }, at) =>
    Number.isInteger(left[at]) ? max - Number(left[at]) : 0,
  );
}
