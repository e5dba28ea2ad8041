import { UnreadableInput } from "./problems.js";
import { formatNumber, signed } from "./wording.js";

/** Dice going in: text as people type it ("2D6 + 1", "d8"), or a whole number. */
export type DiceInput = string | number;

export interface Dice {
  /** The sides of each die, largest first: 2d6 is [6, 6]. */
  dice: number[];
  modifier: number;
}

export const MAX_DICE = 100;
export const MAX_SIDES = 100;
export const MAX_MODIFIER = 1_000;
const MAX_LENGTH = 100;

const TERM = /^([+-]?)(?:(\d*)d(\d+)|(\d+))$/;

/** Reads a sum of dice and whole numbers, or throws `UnreadableInput` with the cause. */
export function parseDice(typed: DiceInput): Dice {
  const dice: number[] = [];
  let modifier = 0;
  for (const term of splitTerms(typed)) {
    const [whole, sign, count, sides, flat] = TERM.exec(term) ?? [];
    if (whole === undefined) {
      throw unreadable(typed, 'is not dice. Write it like "2d6", "1d4+1" or "3", with no words');
    }
    if (flat !== undefined) modifier += Number(whole);
    else if (sign === "-")
      throw unreadable(typed, "subtracts dice. Only a number can be taken off");
    else dice.push(...readDice(typed, count ? Number(count) : 1, Number(sides), dice.length));
  }
  if (Math.abs(modifier) > MAX_MODIFIER) {
    throw unreadable(typed, `has a fixed part beyond the limit of ${formatNumber(MAX_MODIFIER)}`);
  }
  if (dice.length + modifier < 0) throw unreadable(typed, "can come to less than 0");
  return { dice: dice.sort((a, b) => b - a), modifier };
}

export function formatDice({ dice, modifier }: Dice): string {
  if (dice.length === 0) return String(modifier);
  const terms = [...new Set(dice)].map(
    (sides) => `${dice.filter((each) => each === sides).length}d${sides}`,
  );
  return terms.join("+") + (modifier === 0 ? "" : signed(modifier));
}

/** The one spelling of dice that is stored and compared. */
export function canonicalDice(typed: DiceInput): string {
  return formatDice(parseDice(typed));
}

export function meanRoll({ dice, modifier }: Dice): number {
  return dice.reduce((total, sides) => total + (sides + 1) / 2, modifier);
}

export function highestRoll({ dice, modifier }: Dice): number {
  return dice.reduce((total, sides) => total + sides, modifier);
}

function splitTerms(typed: DiceInput): string[] {
  const text = String(typed);
  if (text.length > MAX_LENGTH) {
    throw new UnreadableInput(`Dice have at most ${MAX_LENGTH} characters.`);
  }
  return (
    text
      .normalize("NFKC")
      .toLowerCase()
      .replace(/[−–]/g, "-")
      // A space between two digits stays, so that "2 6" is not read as 26.
      .replace(/\s*([d+-])\s*/g, "$1")
      .replaceAll("d%", "d100")
      .trim()
      .split(/(?=[+-])/)
  );
}

function readDice(typed: DiceInput, count: number, sides: number, countSoFar: number): number[] {
  if (count < 1) throw unreadable(typed, "rolls no dice. Give at least one, or a plain number");
  if (countSoFar + count > MAX_DICE) throw unreadable(typed, `has more than ${MAX_DICE} dice`);
  if (sides < 1 || sides > MAX_SIDES) {
    throw unreadable(typed, `has a die with ${sides} sides. A die has 1 to ${MAX_SIDES}`);
  }
  return Array<number>(count).fill(sides);
}

function unreadable(typed: DiceInput, cause: string): UnreadableInput {
  return new UnreadableInput(`${typeof typed === "string" ? `"${typed}"` : typed} ${cause}.`);
}
