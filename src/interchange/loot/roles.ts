// Gives each of a loot sheet's columns its role, from its heading and its cells.
import { coinNamed } from "../../rules/coins.js";
import { nameKey } from "../../rules/names.js";
import { rarityNamed } from "../characters/spellings.js";
import { isFigure, namesCoin } from "../spreadsheet/amounts.js";
import { readingsOf } from "../spreadsheet/dates.js";
import {
  COMMON_HEADINGS,
  coinInWord,
  doubtOfSecrets,
  headingWords,
  matchOf,
} from "../spreadsheet/headings.js";
import {
  assign,
  type Column,
  type ColumnRole,
  columnsWith,
  filledCells,
  type Table,
  type Verdict,
} from "../spreadsheet/table.js";

export const LOOT_ROLES: ColumnRole[] = [
  "NAME",
  "QUANTITY",
  "VALUE",
  "TOTAL_VALUE",
  "COIN",
  "HOLDER",
  "DATE",
  "RARITY",
  "MATERIAL",
  "USES",
  "MEMO",
  "SECRET",
  "IGNORED",
];

/** Each is matched against a heading's words, less any coin. */
const HEADINGS = {
  NAME: /^((magic )?(items?|things?|objects?|loot|treasure|gear|equipment)( name)?|what)$/,
  QUANTITY: /^(qty|quantity|count|how many|num)$/,
  TOTAL_VALUE:
    /^((sub)?total( value| worth| price| cost)?|(value|worth|price|cost) (of all|total)|sum)$/,
  VALUE:
    /^((unit |item |est |estimated |market |base )?(value|worth|price|cost)( each| ea| of one| per( unit| item| piece)?)?|each)$/,
  HOLDER:
    /^((carried|held|claimed|owned|kept|taken) by|(assigned|given|belongs) to|holder|owner|carrier|bearer|who( has it| holds it)?|character|player|pc)$/,
  DATE: new RegExp(
    [COMMON_HEADINGS.gameDate, COMMON_HEADINGS.date, COMMON_HEADINGS.session]
      .map(({ source }) => source)
      .join("|"),
  ),
  COIN: COMMON_HEADINGS.currency,
  RARITY: /^rarity$/,
  USES: /^(charges|uses)( left| remaining)?$/,
  SECRET: COMMON_HEADINGS.secret,
  MEMO: /^(notes?|description|desc|details?|comments?|remarks?|effects?|properties|(\w+ )?(weight|wt|id|page|level|xp)( lbs?| kg| each)?|lbs?|source|where|location|found \w+|type|category|ref)$/,
} satisfies Partial<Record<ColumnRole, RegExp>>;

/** A column that may say that a thing is no longer held. */
const GONE = /^(sold|used( up)?|consumed|spent|lost|gone|destroyed|stolen|traded|given away)\b/i;

/** A file has at most one column with each of these. */
const SINGLE: ColumnRole[] = ["NAME", "QUANTITY", "HOLDER", "COIN", "RARITY", "USES"];

export function isGone(cell: string): boolean {
  return GONE.test(cell);
}

function headedRole(heading: string): keyof typeof HEADINGS | undefined {
  const words = headingWords(heading);
  const rest = words.filter((word) => !coinInWord(word)).join(" ");
  return words.length > 0 && rest === "" ? "VALUE" : matchOf(HEADINGS, rest);
}

/** How much a row looks like a loot sheet's header. A title has one cell. */
export function rateHeader(cells: readonly string[]): number {
  if (cells.some(isFigure)) return 0;
  const known = cells.filter((cell) => headedRole(cell) ?? /^name$/i.test(cell)).length;
  const filled = cells.filter(Boolean).length;
  return known > 0 || filled > 1 ? 2 * known + filled : 0;
}

export function assignRoles(table: Table, isCharacter: (name: string) => boolean): void {
  for (const column of table.columns) {
    assign([column], roleByItself(column, filledCells(table.below, column), isCharacter));
  }
  if (columnsWith(table, "NAME").length === 0) {
    const texts = columnsWith(table, "MEMO").filter(
      (column) => !column.isChosen && !filledCells(table.below, column).every(isFigure),
    );
    const named = ["name", "description"].flatMap((key) =>
      texts.filter(({ heading }) => nameKey(heading) === key),
    );
    if (named.length > 0 || texts.length === 1) assign([...named, ...texts].slice(0, 1), "NAME");
    else assign(texts, { doubt: "may name the things" });
  }
  assign(
    columnsWith(table, "DATE")
      .sort((a, b) => Number(b.isChosen) - Number(a.isChosen))
      .slice(1),
    "MEMO",
  );
  for (const role of [...SINGLE, "VALUE", "TOTAL_VALUE"] as const) {
    const own = columnsWith(table, role);
    // A value may be given coin by coin.
    const isOne = SINGLE.includes(role)
      ? own.length <= 1
      : new Set(own.map(({ coin }) => coin)).size === own.length;
    if (!isOne) assign(own, { doubt: "seems to hold the same as another column" });
  }
}

function roleByItself(
  { heading }: Column,
  cells: readonly string[],
  isCharacter: (name: string) => boolean,
): Verdict {
  if (cells.length === 0) return "IGNORED";
  const role = headedRole(heading);
  const secrets = doubtOfSecrets(heading);
  if (secrets) return secrets;
  if (role && role !== "MEMO") return role;
  const marksRows = isGone(heading) && cells.some((cell) => !/^(no?|false|0)$/i.test(cell));
  if (marksRows || (!role && cells.some(isGone))) return { doubt: "may say which things are gone" };
  if (role) return role;
  if (cells.every((cell) => rarityNamed(cell))) return "RARITY";
  if (cells.every((cell) => coinNamed(cell.toLowerCase()))) return "COIN";
  if (cells.every((cell) => readingsOf(cell).length > 0)) return "DATE";
  if (cells.every(namesCoin)) return "VALUE";
  if (cells.some(isCharacter)) {
    return cells.every((cell) => isCharacter(cell) || /party|stash/i.test(cell))
      ? "HOLDER"
      : { doubt: "may say who holds each thing" };
  }
  const numbersTheRows = cells.length > 2 && cells.every((cell, at) => cell === String(at + 1));
  return cells.some(isFigure) && !numbersTheRows
    ? { doubt: "may hold a quantity or a value" }
    : "MEMO";
}
