// An Adventurers League Log export: a row for each session, purchase or trade, with its items below it.
import { grouped } from "../../engine/collections.js";
import { copper, COPPER_PER } from "../../rules/money.js";
import { nameKey, thingKey } from "../../rules/names.js";
import { UnreadableInput } from "../../rules/problems.js";
import { rarityNamed } from "../characters/spellings.js";
import type { Notes } from "../notes.js";
import { type AmountReader, amountReaderFor, isBlank, withoutNoise } from "./amounts.js";
import type { ImportedRow } from "./dated-rows.js";
import { isRealDate, readDates } from "./dates.js";
import { checkWidths, type Grid, noteRows, quoted, readEach, type Row } from "./grid.js";
import type { LoggedItem } from "./logged-items.js";
import type { ImportedLedger } from "./post-ledger.js";

const MARKS = ["type", "gp_gained", "downtime_gained"].map(nameKey);
/** As the site writes it, for a file that has lost that row. */
const ITEM_HEADER = "MAGIC ITEM,name,rarity,location_found,table,table_result,notes".split(",");

const DAYS = /^([-−+]?)(\d{1,7})(?:[.,](\d{1,2})0*)?$/;
/** A share of treasure, as the site stores it. */
const LONG_DECIMAL = /^-?\d{1,9}\.\d{3,}$/;

interface Entry extends Omit<ImportedRow, "days"> {
  /** Some seasons gave downtime by the half day. */
  hundredthsOfDays: number;
}

interface ItemRow extends Omit<LoggedItem, "gameDate" | "memo"> {
  /** The row of the entry that it belongs to. */
  entryNumber: number;
  isTraded: boolean;
}

type CellOf = (row: Row, heading: string) => string;

export function isLeagueHeader(cells: readonly string[]): boolean {
  return (
    cells.some((cell) => /^gp.gained$/i.test(cell)) &&
    MARKS.every((mark) => cells.map(nameKey).includes(mark))
  );
}

export function readLeagueLog(
  { header, below, delimiter }: Grid,
  notes: Notes,
): Omit<ImportedLedger, "notes"> {
  checkWidths(below, header);
  const keys = header.cells.map(nameKey);
  const cellOf: CellOf = ({ cells }, heading) => cells[keys.indexOf(nameKey(heading))] ?? "";
  notes.add(
    'This is an Adventurers League Log export. Read "gp_gained" as the amount, "downtime_gained" as banked days, and its magic items. Levels, experience and renown were left out.',
  );
  const itemRows = readItemRows(below, keys.indexOf("type"));
  const entryRows = below.filter((row) => isEntry(cellOf(row, "type")));
  const readGold = goldReaderFor(
    entryRows.map((row) => cellOf(row, "gp_gained")),
    delimiter,
    notes,
  );
  const entries = byDate(readEntries(entryRows, itemRows, cellOf, readGold, notes), notes);
  const rows = inWholeDays(entries, notes);
  const items = stillHeld(entries, itemRows, notes);

  const withItems = new Set(itemRows.map(({ entryNumber }) => entryNumber));
  const moves = ({ amount, days }: ImportedRow): boolean => amount !== 0 || days !== 0;
  noteRows(
    notes,
    rows.filter((row) => !moves(row) && !withItems.has(row.number)),
    (which) => `Left out, as no gold, days or items move: ${which}.`,
  );
  return { opening: copper(0), rows: rows.filter(moves), log: { items } };
}

function isEntry(type: string): boolean {
  return nameKey(type).endsWith("logentry");
}

function readItemRows(rows: readonly Row[], typeColumn: number): ItemRow[] {
  const isItemHeader = ({ cells }: Row): boolean => cells.some((cell) => /^rarity$/i.test(cell));
  const keys = (rows.find(isItemHeader)?.cells ?? ITEM_HEADER).map(nameKey);
  let entryNumber = 0;
  return readEach(rows, (row): ItemRow[] => {
    const { number, cells } = row;
    const type = cells[typeColumn] ?? "";
    const cell = (heading: string): string => cells[keys.indexOf(heading)] ?? "";
    if (isEntry(type)) entryNumber = number;
    const isHeader = nameKey(type) === "type" || isItemHeader(row);
    if (isEntry(type) || isHeader) return [];
    const isTraded = nameKey(type) === "tradedmagicitem";
    if (!isTraded && nameKey(type) !== "magicitem") {
      throw new UnreadableInput(
        `${quoted(type)} is no type of row in an Adventurers League log. Remove the row, or export the log again.`,
      );
    }
    const [name, rarity, notes] = [cell("name"), rarityNamed(cell("rarity")), cell("notes")];
    return [{ number, entryNumber, isTraded, name, rarity, notes }];
  }).flat();
}

function readEntries(
  rows: readonly Row[],
  itemRows: readonly ItemRow[],
  cellOf: CellOf,
  readGold: AmountReader,
  notes: Notes,
): Entry[] {
  const dates = readDates(
    rows.map((row) => cellOf(row, "date_played") || cellOf(row, "date_dmed")),
    notes,
  );
  const trades = grouped(
    itemRows.filter(({ isTraded }) => isTraded),
    ({ entryNumber }) => entryNumber,
  );
  const entries = readEach(rows, (row) => {
    const session = cellOf(row, "session_num");
    const memo = [
      cellOf(row, "adventure_title"),
      session && `Session ${session}`,
      ...(trades.get(row.number) ?? []).map(({ name }) => `Traded away: ${name}`),
      cellOf(row, "notes"),
    ];
    return {
      number: row.number,
      memo: memo.filter(Boolean).join(" · "),
      amount: readGold(cellOf(row, "gp_gained")),
      hundredthsOfDays: readDays(cellOf(row, "downtime_gained")),
    };
  });
  return entries.map((entry, at) => ({ ...entry, gameDate: dates[at] ?? "" }));
}

/** The site writes every amount with a point, so beside a 120.0, 33.333 is no number of thousands. */
function goldReaderFor(cells: readonly string[], delimiter: string, notes: Notes): AmountReader {
  const read = amountReaderFor(cells, delimiter, notes);
  if (!cells.some((cell) => /^-?\d+\.(\d{1,2}|\d{4,})$/.test(cell))) return read;
  notes.about(
    cells.filter((cell) => LONG_DECIMAL.test(cell) && !/\.\d\d0+$/.test(cell)),
    (amounts) => `Rounded to the copper: ${amounts}.`,
  );
  return (cell) =>
    LONG_DECIMAL.test(cell) ? copper(Math.round(Number(cell) * COPPER_PER.gp)) : read(cell);
}

function readDays(cell: string): number {
  if (isBlank(cell)) return 0;
  const [, sign, whole, decimals = ""] = DAYS.exec(withoutNoise(cell)) ?? [];
  if (whole === undefined || /^[1-9]\d{0,2},\d{3}$/.test(cell)) {
    throw new UnreadableInput(
      `${quoted(cell)} under "downtime_gained" is no number of days. Write it like 10 or -2.5.`,
    );
  }
  const hundredths = Number(whole + decimals.padEnd(2, "0"));
  return sign === "" || sign === "+" ? hundredths : -hundredths;
}

/** An undated entry stays after the one above it. */
function byDate(entries: readonly Entry[], notes: Notes): Entry[] {
  let date = "";
  const sorted = entries
    .map((entry) => ({ entry, date: (date = isRealDate(entry.gameDate) ? entry.gameDate : date) }))
    .sort((a, b) => Number(a.date > b.date) - Number(a.date < b.date))
    .map(({ entry }) => entry);
  if (sorted.some((entry, at) => entry !== entries[at]))
    notes.add("The rows were put in order of date.");
  noteRows(
    notes,
    entries.filter(({ gameDate }) => gameDate === ""),
    (which) => `Undated, and kept after the row above: ${which}.`,
  );
  return sorted;
}

/** A part of a day is carried on until it makes a whole one. */
function inWholeDays(entries: readonly Entry[], notes: Notes): ImportedRow[] {
  let carried = 0;
  const rows = entries.map(({ hundredthsOfDays, ...entry }) => {
    const days = Math.floor((carried + hundredthsOfDays) / 100);
    carried += hundredthsOfDays - days * 100;
    return { ...entry, days };
  });
  if (carried > 0)
    notes.add(`Only whole days are banked, so the last ${carried / 100} of a day was left out.`);
  return rows;
}

/** A trade may be dated before the gain, so each takes the earliest item of its name. */
function stillHeld(
  entries: readonly Entry[],
  itemRows: readonly ItemRow[],
  notes: Notes,
): LoggedItem[] {
  const trades = grouped(
    itemRows.filter(({ isTraded }) => isTraded),
    ({ name }) => thingKey(name),
  );
  const gains = grouped(
    itemRows.filter(({ isTraded }) => !isTraded),
    ({ entryNumber }) => entryNumber,
  );
  const aboveAll = { number: 0, gameDate: "", memo: "" };
  const held: LoggedItem[] = [];
  const traded: string[] = [];
  for (const { number: entryNumber, gameDate, memo } of [aboveAll, ...entries]) {
    for (const { number, name, rarity, notes: itemNotes } of gains.get(entryNumber) ?? []) {
      if (trades.get(thingKey(name))?.pop()) traded.push(name);
      else held.push({ number, name, rarity, notes: itemNotes, gameDate, memo });
    }
  }
  notes.about(traded, (names) => `Gained and traded away, so left out: ${names}.`);
  notes.about(
    [...trades.values()].flat().map(({ name }) => name),
    (names) => `Traded away, but never gained in this log, so nothing was taken: ${names}.`,
  );
  return held;
}
