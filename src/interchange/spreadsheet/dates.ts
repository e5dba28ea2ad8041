// A spreadsheet respells real dates as it saves them, so they are kept as YYYY-MM-DD. Any other
// text, such as "3 Thaw", is kept as written.
import type { Notes } from "../notes.js";
import { quoted } from "./grid.js";

const MONTHS =
  "january february march april may june july august september october november december".split(
    " ",
  );

const WEEKDAY = /^(mon|tues?|wed(nes)?|thu(rs)?|fri|sat(ur)?|sun)(day)?\.?,? /i;
const TIME = /[ T](\d\d?):(\d\d)(?::[\d.]+)? ?([ap]m)? ?(?:Z|UTC|[+-]\d\d:?\d\d)?$/i;
const YEAR_FIRST = /^(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)$/;
const DAY_AND_NAME =
  /^(?<day>\d\d?)(?:st|nd|rd|th|\.)?[- ](?<month>[a-z]{3,9})\.?,?[- ](?<year>\d{4}|\d\d)$/i;
const NAME_AND_DAY = /^(?<month>[a-z]{3,9})\.? (?<day>\d\d?)(?:st|nd|rd|th)?,? (?<year>\d{4})$/i;
const DAY_FIRST = /^(?<day>\d\d?)[-/.](?<month>\d\d?)[-/.](?<year>\d{4}|\d\d)$/;
const MONTH_FIRST = /^(?<month>\d\d?)[-/](?<day>\d\d?)[-/](?<year>\d{4}|\d\d)$/;
const CLEAR_SPELLINGS = [YEAR_FIRST, DAY_AND_NAME, NAME_AND_DAY];

/** A date that lost its format is a count of days. These are the years 2009 to 2064. */
const SERIAL = /^[45]\d{4}$/;
const SERIAL_EPOCH = Date.UTC(1899, 11, 30);
const DAY_MS = 86_400_000;

const LONGEST_DATE = 50;

export function isRealDate(date: string): boolean {
  return /^\d{4}-\d\d-\d\d/.test(date);
}

/** The real dates that a cell may mean: two for 3/4/2024, and none for "3 Thaw". */
export function readingsOf(cell: string): string[] {
  return [DAY_FIRST, MONTH_FIRST].flatMap(
    (order) => readDate(cell, [...CLEAR_SPELLINGS, order]) ?? [],
  );
}

/** Reads a column. Whether 3/4/2024 is in March is told by its other dates, or else left open. */
export function readDates(cells: readonly string[], notes?: Notes): string[] {
  if (cells.every((cell) => cell === "" || SERIAL.test(cell))) {
    return cells.map((cell) => cell && isoDay(new Date(SERIAL_EPOCH + Number(cell) * DAY_MS)));
  }
  const readings = cells.map((cell) => ({
    cell,
    dayFirst: readDate(cell, [...CLEAR_SPELLINGS, DAY_FIRST]),
    monthFirst: readDate(cell, [...CLEAR_SPELLINGS, MONTH_FIRST]),
  }));
  const isDayFirst = readings.some(({ dayFirst, monthFirst }) => dayFirst && !monthFirst);
  const isMonthFirst = readings.some(({ dayFirst, monthFirst }) => monthFirst && !dayFirst);
  if (isDayFirst !== isMonthFirst) {
    return readings.map((each) => (isDayFirst ? each.dayFirst : each.monthFirst) ?? each.cell);
  }
  const unclear = readings.find(({ dayFirst, monthFirst }) => dayFirst !== monthFirst);
  if (!unclear) return readings.map(({ cell, dayFirst }) => dayFirst ?? cell);
  notes?.add(
    `Dates such as ${quoted(unclear.cell)} are kept as written, as the file doesn't show whether the day or the month comes first.`,
  );
  return [...cells];
}

function readDate(cell: string, spellings: readonly RegExp[]): string | null {
  if (cell.length > LONGEST_DATE) return null;
  const text = cell.replace(/\s+/g, " ").replace(WEEKDAY, "");
  const bare = text.replace(TIME, "");
  const parts = spellings.map((spelling) => spelling.exec(bare)?.groups).find(Boolean);
  if (!parts) return null;
  const { year = "", month = "", day = "" } = parts;
  const monthIndex = /\d/.test(month)
    ? Number(month) - 1
    : MONTHS.findIndex((name) => name.startsWith(month.toLowerCase()));
  // `Date.UTC` would take the year 0024 for 1924.
  const date = new Date(0);
  date.setUTCFullYear(Number(year.padStart(4, "20")), monthIndex, Number(day));
  const time = timeOf(text);
  return date.getUTCMonth() === monthIndex && time !== null ? isoDay(date) + time : null;
}

function isoDay(date: Date): string {
  return date.toISOString().slice(0, 10);
}

/** Midnight is what a spreadsheet adds to a date that has no time. Null if no clock shows it. */
function timeOf(text: string): string | null {
  const [, hour = "0", minute = "00", half] = TIME.exec(text) ?? [];
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  if (hours > 23 || Number(minute) > 59) return null;
  const time = `${String(hours).padStart(2, "0")}:${minute}`;
  return time === "00:00" ? "" : ` ${time}`;
}
