import { DAMAGE_TYPES } from "./catalogue/damage-types.js";
import { UnreadableInput } from "./problems.js";
import { formatNumber, signed } from "./wording.js";

/** Dice going in: text as people type it ("2D6 + 1", "d8", "7 (2d6) fire"), or a whole number. */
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
/** The 3.5 rules have three more types of damage. */
const DAMAGE_WORD = `${DAMAGE_TYPES.join("|")}|electricity|sonic|nonlethal|damage|dmg|hp|hit points|points of`;
/** Words at the end of a term that leave the roll as it is: "fire damage", "(acid)". */
const DAMAGE_WORDS = new RegExp(
  String.raw`( ?[([]?(${DAMAGE_WORD})[)\]]?)+\.?(?= ?($|[+(-]))`,
  "gi",
);
/** Dice beside their average, as a stat block has them: "7 (2d6)", or "2d6 (7)". */
const AVERAGE_FIRST = /(?<=^|\+)(?<average>\d+) ?\((?<roll>[^()]*d[^()]*)\)(?=$|[+-])/g;
const AVERAGE_LAST = /^(?<roll>[^()]*d[^()]*)\((?<average>\d+)\)$/g;

/** Reads a sum of dice and whole numbers, or throws `UnreadableInput` with the cause. */
export function parseDice(typed: DiceInput): Dice {
  return sumOf(typed, withoutAverages(typed, plainText(typed)));
}

function sumOf(typed: DiceInput, text: string): Dice {
  const dice: number[] = [];
  let modifier = 0;
  for (const term of text.trim().split(/(?=[+-])/)) {
    const [whole, sign, count, sides, flat] = TERM.exec(term) ?? [];
    if (whole === undefined) {
      throw unreadable(typed, 'is not dice. Write it like "2d6", "1d4+1", "3d6 fire" or "3"');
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

function plainText(typed: DiceInput): string {
  const text = String(typed);
  if (text.length > MAX_LENGTH) {
    throw new UnreadableInput(`Dice have at most ${MAX_LENGTH} characters.`);
  }
  return (
    text
      .normalize("NFKC")
      .toLowerCase()
      .replace(/[−\p{Pd}]/gu, "-")
      .replace(/\s+/g, " ")
      .replace(/\b(plus|and)\b/g, "+")
      .replace(DAMAGE_WORDS, "")
      // A space between two digits stays, so that "2 6" is not read as 26.
      .replace(/\s*([d+-])\s*/g, "$1")
      .replaceAll("d%", "d100")
      .trim()
      .replace(/^\(([^()]*)\)$/, "$1")
  );
}

function withoutAverages(typed: DiceInput, text: string): string {
  let rest = text;
  for (const pattern of [AVERAGE_FIRST, AVERAGE_LAST]) {
    for (const { 0: whole, groups: { average = "", roll = "" } = {} } of rest.matchAll(pattern)) {
      const mean = meanRoll(sumOf(typed, roll));
      if (Math.abs(mean - Number(average)) >= 1) {
        throw unreadable(
          typed,
          `is ambiguous: ${roll.trim()} averages ${mean}, not ${average}. Give the dice or the number`,
        );
      }
      rest = rest.replace(whole, roll.trim());
    }
  }
  return rest;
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
