// The gold that a ledger states above its header or beside it: what it starts with, or its sums.
import { type Copper, copper, sumCopper } from "../../rules/money.js";
import { UnreadableInput } from "../../rules/problems.js";
import type { Steps } from "../../rules/steps.js";
import { isFigure, namesCoin } from "../spreadsheet/amounts.js";
import { readerOfAmounts } from "../spreadsheet/cells.js";
import { readEach, refuseFile, type Row } from "../spreadsheet/grid.js";
import { coinInHeading } from "../spreadsheet/headings.js";
import { columnsWith, type Table } from "../spreadsheet/table.js";
import { MOVEMENTS } from "./directions.js";
import { hintOf, speaksOfMoney } from "./headings.js";
import { labelIn } from "./labels.js";
import type { Tally } from "./summaries.js";

/** "50 gp to start" and "Starting gold: 50 gp", all in one cell. */
const FIGURE_FIRST = /^(\d[\d,.]{0,15} ?(?:[pgesc]p|gold)) (\D{1,60})$/i;
const LABELLED = /^(\D{1,60}?)[:= ] ?(\d.*)$/;

export interface Statement {
  number: number;
  isOpening: boolean;
  amounts: Copper[];
}

export function* readPreamble(table: Table): Steps<Statement[]> {
  const rows = [...table.above, table.header];
  const read = readerOfAmounts(table, columnsWith(table, ...MOVEMENTS, "BALANCE"));
  const statements = yield* readEach(rows, (row) => {
    const figures = figuresIn(
      row,
      rows.find(({ number }) => number === row.number - 1),
    );
    const coinAt = (at: number): ReturnType<typeof coinInHeading> =>
      figures.length > 1 ? table.columns[at]?.coin : undefined;
    return [true, false].flatMap((isOpening) => {
      const amounts = figures
        .filter(({ labels }) => labels.some((label) => labelIn(label) === "opening") === isOpening)
        .map(({ figure, labels, at }) =>
          read(figure, labels.map(coinInHeading).find(Boolean) ?? coinAt(at)),
        );
      if (isOpening && sumCopper(amounts) < 0)
        throw new UnreadableInput("a purse can't start with less than nothing.");
      return amounts.length > 0 ? { number: row.number, isOpening, amounts } : [];
    });
  });
  return statements.flat();
}

/** The figures that are gold, by their own words or those above them or to their left. */
function figuresIn(
  { cells }: Row,
  above: Row | undefined,
): { figure: string; labels: string[]; at: number }[] {
  const isText = (cell: string): boolean => cell !== "" && !isFigure(cell);
  return cells.flatMap((cell, at) => {
    const [, inline, figure = cell] =
      (!isFigure(cell) && LABELLED.exec(cell.replace(FIGURE_FIRST, "$2: $1"))) || [];
    if (!isFigure(figure)) return [];
    const left = cells.slice(0, at).findLast(isText);
    const over = above?.cells[at] ?? "";
    const unit = cells[at + 1] ?? "";
    const isCoin = (text: string): boolean => hintOf(text) === "coin" && !text.includes(" ");
    const labels = inline ? [inline] : [...[unit, over].filter(isCoin), left ?? over];
    const isGold =
      namesCoin(figure) || labels.some((label) => labelIn(label) ?? speaksOfMoney(hintOf(label)));
    // A title may end in its year.
    const isTitle =
      inline !== undefined && !/[:=]/.test(cell) && !labelIn(inline) && !namesCoin(figure);
    return isGold && !isTitle && !labels.some((label) => labelIn(label) === "share")
      ? { figure, labels, at }
      : [];
  });
}

export function openingIn(statements: readonly Statement[]): Copper | null {
  const amounts = statements.filter(({ isOpening }) => isOpening).flatMap((each) => each.amounts);
  return amounts.length > 0 ? sumCopper(amounts) : null;
}

/** Gold that is neither the opening balance nor a sum of the rows may be missing from them. */
export function checkPreamble(statements: readonly Statement[], tally: Tally): void {
  const sums = statements.filter(({ isOpening }) => !isOpening);
  // A purse may be given coin by coin.
  if (tally.has(sumCopper(sums.flatMap(({ amounts }) => amounts)))) return;
  for (const { number, amounts } of sums) {
    const odd = amounts.find((amount) => !tally.has(amount));
    if (odd === undefined || tally.has(sumCopper(amounts))) continue;
    refuseFile("ledger.unclearSum", { row: number, statedCp: copper(odd), sumCp: tally.balance });
  }
}
