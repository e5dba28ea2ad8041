// An Adventurers League Log export: a row for each session, purchase or trade, with its items below it.
import { grouped } from "../../engine/collections.js";
import type { Steps } from "../../rules/steps.js";
import type { Notes } from "../notes.js";
import { copper, COPPER_PER } from "../../rules/money.js";
import { nameKey, thingKey } from "../../rules/names.js";
import { UnreadableInput } from "../../rules/problems.js";
import { rarityNamed } from "../characters/spellings.js";
import {
  type AmountReader,
  amountReaderFor,
  isBlank,
  withoutNoise,
} from "../spreadsheet/amounts.js";
import { isRealDate, readDates } from "../spreadsheet/dates.js";
import { type Grid, noteRows, quoted, readEach, type Row } from "../spreadsheet/grid.js";
import {
  assignByHeading,
  type ColumnChoice,
  type ColumnRole,
  type Table,
  tableOf,
} from "../spreadsheet/table.js";
import type { Ledger, LedgerRow, LoggedItem } from "./ledger.js";

const ROLES: Record<string, ColumnRole> = {
  adventure_title: "MEMO",
  session_num: "MEMO",
  date_played: "DATE",
  gp_gained: "AMOUNT",
  downtime_gained: "DAYS",
  notes: "MEMO",
  date_dmed: "DATE",
};

/** Play then unlocked an item, which had to be bought. The export doesn't say which ones were. */
const SEASON_8 = { from: "2018-08-30", until: "2019-09-17" };

const MARKS = ["type", "gp_gained", "downtime_gained"].map(nameKey);
/** As the site writes it, for a file that has lost that row. */
const ITEM_HEADER = "MAGIC ITEM,name,rarity,location_found,table,table_result,notes".split(",");

const DAYS = /^([-−+]?)(\d{1,7})(?:[.,](\d{1,2})0*)?$/;
/** A share of treasure, as the site stores it. */
const LONG_DECIMAL = /^-?\d{1,9}\.\d{3,}$/;

interface Entry extends Omit<LedgerRow, "days"> {
  /** Some seasons gave downtime by the half day. */
  hundredthsOfDays: number;
  /** A session, and no purchase or trade. */
  isPlay: boolean;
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

export function openLeagueLog(grid: Grid, choices: readonly ColumnChoice[]): Table {
  const roles = [...new Set(Object.values(ROLES)), "IGNORED" as const];
  // The site's columns mean one thing each, so all that the GM can do is to leave some out.
  const table = tableOf(grid, choices, roles, () => undefined);
  for (const column of table.columns) column.isChosen = column.role === "IGNORED";
  assignByHeading(table, ROLES);
  return table;
}

export function* readLeagueLog({ columns, below, delimiter }: Table, notes: Notes): Steps<Ledger> {
  const keys = columns.map(({ heading }) => nameKey(heading));
  const cellOf: CellOf = ({ cells }, heading) => {
    const at = keys.indexOf(nameKey(heading));
    return heading in ROLES && columns[at]?.role === "IGNORED" ? "" : (cells[at] ?? "");
  };
  notes.add(
    "This is an Adventurers League Log export. It lacks starting gold, and the gold and downtime that the site adds for levels gained in Seasons 8 and 9. Compare the result with the character's page there, and grant what is missing.",
  );
  const itemRows = yield* readItemRows(below, keys.indexOf("type"));
  const entryRows = below.filter((row) => isEntry(cellOf(row, "type")));
  const readGold = goldReaderFor(
    entryRows.map((row) => cellOf(row, "gp_gained")),
    delimiter,
    notes,
  );
  const entries = byDate(yield* readEntries(entryRows, itemRows, cellOf, readGold, notes), notes);
  const rows = inWholeDays(entries, notes);
  const items = stillHeld(entries, itemRows, notes);

  const withItems = new Set(itemRows.map(({ entryNumber }) => entryNumber));
  const moves = ({ amount, days }: LedgerRow): boolean => amount !== 0 || days !== 0;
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

function* readItemRows(rows: readonly Row[], typeColumn: number): Steps<ItemRow[]> {
  const isItemHeader = ({ cells }: Row): boolean => cells.some((cell) => /^rarity$/i.test(cell));
  const keys = (rows.find(isItemHeader)?.cells ?? ITEM_HEADER).map(nameKey);
  let entryNumber = 0;
  const itemRows = yield* readEach(rows, (row): ItemRow[] => {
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
  });
  return itemRows.flat();
}

function* readEntries(
  rows: readonly Row[],
  itemRows: readonly ItemRow[],
  cellOf: CellOf,
  readGold: AmountReader,
  notes: Notes,
): Steps<Entry[]> {
  const dates = readDates(
    rows.map((row) => cellOf(row, "date_played") || cellOf(row, "date_dmed")),
    notes,
  );
  const trades = grouped(
    itemRows.filter(({ isTraded }) => isTraded),
    ({ entryNumber }) => entryNumber,
  );
  const entries = yield* readEach(rows, (row) => {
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
      isPlay: !/^(purchase|trade)/i.test(cellOf(row, "type")),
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
function inWholeDays(entries: readonly Entry[], notes: Notes): LedgerRow[] {
  let carried = 0;
  const rows = entries.map(({ hundredthsOfDays, isPlay, ...entry }) => {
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
  const aboveAll = { number: 0, gameDate: "", memo: "", isPlay: false };
  const held: LoggedItem[] = [];
  const traded: string[] = [];
  const unlocked: string[] = [];
  for (const { number: entryNumber, gameDate, memo, isPlay } of [aboveAll, ...entries]) {
    for (const { number, name, rarity, notes: itemNotes } of gains.get(entryNumber) ?? []) {
      if (trades.get(thingKey(name))?.pop()) {
        traded.push(name);
        continue;
      }
      held.push({ number, name, rarity, notes: itemNotes, gameDate, memo });
      if (isPlay && gameDate >= SEASON_8.from && gameDate < SEASON_8.until) unlocked.push(name);
    }
  }
  notes.about(
    unlocked,
    (names) =>
      `In Season 8 an item was only unlocked until it was bought, and the file doesn't tell which were. Remove any of these that was never bought: ${names}.`,
  );
  notes.about(traded, (names) => `Gained and traded away, so left out: ${names}.`);
  notes.about(
    [...trades.values()].flat().map(({ name }) => name),
    (names) => `Traded away, but never gained in this log, so nothing was taken: ${names}.`,
  );
  return held;
}
