// Which of a file's rows an earlier import brought.
import { type Copper, copper, formatMoney } from "../../rules/money.js";
import { nameKey } from "../../rules/names.js";
import { counted } from "../../rules/wording.js";
import { readingsOf } from "./dates.js";
import { quoted, refuseFile } from "./grid.js";

/** What a row did to a purse, a bank of days or an inventory. */
export interface Move {
  unit: "cp" | "days" | "pieces";
  amount: number;
  /** The row's memo, or its item's name. */
  label: string;
  gameDate: string;
}

/** One file: its first import, and those that added its new rows. */
export interface EarlierImport {
  eventIds: string[];
  opening: Copper;
  moves: Move[];
}

type FileMove = Move & { number: number };

/** Two moves are alike if this is the same for both. Null is like nothing. */
type Likeness = (move: Move, label: string, date: string) => string | null;

const SAME: Likeness = ({ unit, amount }, label, date) => `${unit} ${amount} ${label} ${date}`;

/** A row may have been corrected since, or misread then: in its sign, its amount, its note or its date. */
const NEARLY_SAME: Likeness[] = [
  ({ unit, amount }, label, date) => `${unit} ${Math.abs(amount)} ${label} ${date}`,
  ({ unit }, label, date) => (label && date ? `${unit} ${label} ${date}` : null),
  ({ unit, amount }, _, date) => (date ? `${unit} ${Math.abs(amount)} ${date}` : null),
];

/** Fewer rows than this may be alike by chance. */
const TELLING_ROWS = 3;

/**
 * A file continues each earlier import that it repeats whole, and is refused if it repeats one only
 * mostly. Unless it `growsAnywhere`, its new rows must all be at one end.
 */
export function findRepeats(
  moves: readonly FileMove[],
  earlier: readonly EarlierImport[],
  { growsAnywhere }: { growsAnywhere: boolean },
): { repeated: Set<Move>; continued: EarlierImport[] } {
  const repeated = new Set<Move>();
  const continued: EarlierImport[] = [];
  let fresh = moves;
  const longestFirst = earlier
    .filter((each) => each.moves.length > 0)
    .sort((a, b) => b.moves.length - a.moves.length);
  for (const each of longestFirst) {
    const pairs = pair(fresh, each.moves, SAME);
    if (pairs.size < each.moves.length) continue;
    continued.push(each);
    for (const move of pairs.keys()) repeated.add(move);
    fresh = fresh.filter((move) => !repeated.has(move));
  }

  for (const each of longestFirst.filter((other) => !continued.includes(other))) {
    // A file that was imported again on purpose has left a second copy.
    const isCopy = pair([...repeated], each.moves, SAME).size * 2 > each.moves.length;
    const alike = Math.max(
      ...NEARLY_SAME.map((likeness) => pair(fresh, each.moves, likeness).size),
    );
    const isMost =
      alike * 2 > each.moves.length || (alike >= TELLING_ROWS && alike * 2 > fresh.length);
    if (isMost && !isCopy) refuseFirstDifference(fresh, each.moves);
  }

  const [first] = fresh;
  if (first && repeated.size > 0 && !growsAnywhere) {
    const areRepeats = (some: readonly Move[]): boolean => some.every((move) => repeated.has(move));
    const grewAtTop = repeated.size >= TELLING_ROWS && areRepeats(moves.slice(-repeated.size));
    if (!grewAtTop && !areRepeats(moves.slice(0, repeated.size))) {
      refuseFile("spreadsheet.changed", { row: first.number, earlier: "" });
    }
  }
  return { repeated, continued };
}

/** Gives moves of the file the places of earlier moves that they are like, each place once. */
function pair(
  moves: readonly Move[],
  earlier: readonly Move[],
  likeness: Likeness,
): Map<Move, number> {
  const places = new Map<string | null, number[]>();
  for (const [place, move] of [...earlier.entries()].reverse()) {
    // An undated row got the campaign's date, and 3/4/2024 stayed as written until a later row told its month.
    for (const date of new Set([move.gameDate, ...spellingsOf(move), ""])) {
      const key = likeness(move, labelOf(move), dateKey(date));
      if (key !== null)
        places
          .set(key, places.get(key) ?? [])
          .get(key)
          ?.push(place);
    }
  }
  const pairs = new Map<Move, number>();
  const taken = new Set<number>();
  const datedFirst = moves.toSorted(
    (a, b) => Number(a.gameDate === "") - Number(b.gameDate === ""),
  );
  for (const move of datedFirst) {
    const open = places.get(likeness(move, labelOf(move), dateKey(move.gameDate))) ?? [];
    let place = open.pop();
    while (place !== undefined && taken.has(place)) place = open.pop();
    if (place === undefined) continue;
    pairs.set(move, place);
    taken.add(place);
  }
  return pairs;
}

function spellingsOf({ gameDate }: Move): string[] {
  return /^\d\d?[-/.]/.test(gameDate) ? readingsOf(gameDate) : [];
}

/** Only the start is compared, since a long text is stored cut short. */
function dateKey(date: string): string {
  return date.slice(0, 50);
}

/** The first of a memo's parts, so that a column which was added since makes no difference. */
function labelOf({ label }: Move): string {
  return nameKey(label.slice(0, 100).split(" · ", 1)[0] ?? "");
}

function refuseFirstDifference(moves: readonly FileMove[], earlier: readonly Move[]): never {
  const pairs = pair(moves, earlier, SAME);
  const taken = new Set(pairs.values());
  const gap = earlier.findIndex((_, place) => !taken.has(place));
  const differing = moves.find((move) => (pairs.get(move) ?? Infinity) > gap);
  const row = differing?.number ?? (moves.at(-1)?.number ?? 0) + 1;
  const missing = earlier[gap];
  return refuseFile("spreadsheet.changed", { row, earlier: missing ? describe(missing) : "" });
}

function describe({ unit, amount, label }: Move): string {
  const size = unit === "cp" ? formatMoney(copper(amount)) : counted(amount, unit.slice(0, -1));
  return label === "" ? size : `${quoted(label)} with ${size}`;
}
