// A design's limits. Together they keep every price below 2^53 copper and every time below 2^31 days.
import { z } from "zod";
import { parseCoins } from "../coins.js";
import { canonicalDice, type DiceInput } from "../dice.js";
import { issueOf } from "../issues.js";
import { gp } from "../money.js";
import { coinsText, readWith, wholeNumber } from "../validation.js";

export const MAX_DC = 100;
export const MAX_ATTACKS = 100;
/** On one target from all attacks together, without a pit. It bounds the work of `trapOdds`. */
export const MAX_DAMAGE = 1_000;
export const MAX_DEPTH_FEET = 500;
export const MAX_SPELLS = 10;
export const MAX_EFFECTS_PER_STAGE = 6;
const MAX_PRICE = gp(1_000_000);

export const dc = wholeNumber(1, MAX_DC);
export const attackBonus = wholeNumber(-20, 100);
export const spellLevel = wholeNumber(0, 9);

export const price = coinsText.refine(
  (text) => parseCoins(text) <= MAX_PRICE,
  issueOf("input.amountTooHigh", { maxCp: MAX_PRICE }),
);

export const diceText: z.ZodType<string, DiceInput> = z
  .union([z.number(), z.string()])
  .transform(readWith(canonicalDice));
