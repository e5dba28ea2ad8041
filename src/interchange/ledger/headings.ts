// What a ledger's heading suggests. `roles.ts` weighs that against the column's cells.
import { isFigure } from "../spreadsheet/amounts.js";
import {
  coinInHeading,
  coinInWord,
  COMMON_HEADINGS,
  headingWords,
  matchOf,
} from "../spreadsheet/headings.js";

/** A heading whose words are of several kinds is of the first. */
const MONEY_WORDS = {
  opening: /^(starting|start|opening|previous|initial|beginning)$/,
  balance:
    /^(balance|bal|running|remaining|left|cumulative|ending|closing|current|hand|purse|wallet)$/,
  out: /^(out|outgoings?|outflows?|expenses?|expenditures?|debits?|spent|spend|spending|costs?|withdrawals?|withdrawn?|withdrew|loss|losses|lost|lose|purchase[sd]?|bought|buy|payments?|removed?|subtract(ed)?|deduct(ed)?|minus)$/,
  in: /^(in|incomes?|incomings?|inflows?|credits?|gains?|gained|earn|earned|earnings|receive|received|deposits?|deposited|revenue|found|sales?|sold|sell|add|added|plus)$/,
  total: /^(totals?|sum)$/,
  amount: /^(amounts?|amt|change|net|value|price|delta|money|cash|funds|coins)$/,
};
const FILLERS = /^(of|the|on|pieces?|party|new|after|paid|each|unit|per)$/;

const TEXT_HEADINGS = {
  ...COMMON_HEADINGS,
  note: /^(descriptions?|desc|notes?|memo|what|what for|for|details?|reason|comments?|items?|summary|transaction|entry|event|purpose|remarks?)$/,
  type: /^((transaction )?type|kind|direction|category|action|d c|c d|dr cr|cr dr)$/,
  /** Neither these names nor these figures bear on the gold. */
  aside:
    /^(who|whom|(\w+ )?(by|to|from|at|name)|players?|characters?|pc|member|person|npc|hero|adventurer|finder|looter|recipient|giver|user|owner|holder|[gd]m|payee|payer|vendor|merchant|shop|where|place|location|town|source|quest|adventure|chapter|(\w+ )?(xp|exp|experience|level|weight|days|downtime|renown|id|no|number)( gained| lbs?)?|lvl|lbs?|hours|page|ref|row|line|year|month|week)$/,
};

/** "coin" is a bare coin, as "GP" is. "money" speaks of gold among other things, as "Gold owed" does. */
export type Hint =
  keyof typeof MONEY_WORDS | keyof typeof TEXT_HEADINGS | "coin" | "money" | "unknown";

export function hintOf(heading: string): Hint {
  if (/^(\+ ?\/? ?[-−]|±)$/.test(heading)) return "amount";
  if (heading === "#") return "aside";
  const words = headingWords(heading);
  // "+" and "GP -", but not "GP +/-".
  const sign = /^[\p{L} (]{0,20}([-−+])[\p{L} )]{0,20}$/u.exec(heading)?.[1];
  if (sign && words.every(coinInWord)) return sign === "+" ? "in" : "out";
  const phrase = words.join(" ");
  if (/^(amount )?paid$/.test(phrase)) return "out";
  return matchOf(TEXT_HEADINGS, phrase) ?? moneyHintOf(heading, words);
}

function moneyHintOf(heading: string, words: readonly string[]): Hint {
  const kinds = words.map((word) => matchOf(MONEY_WORDS, word));
  const first = (Object.keys(MONEY_WORDS) as typeof kinds).find((kind) => kinds.includes(kind));
  if (!first && !coinInHeading(heading)) return "unknown";
  const isKnown = (word: string, at: number): boolean =>
    kinds[at] !== undefined || coinInWord(word) !== undefined || FILLERS.test(word);
  if (words.length > 1 && !words.every(isKnown)) return "money";
  // "Gain/Loss" is one signed amount.
  return first === "out" && kinds.includes("in") ? "amount" : (first ?? "coin");
}

export function speaksOfMoney(hint: Hint): boolean {
  return hint in MONEY_WORDS || hint === "coin" || hint === "money";
}

/** How much a row looks like a ledger's header. A summary block has figures, or no dates and notes. */
export function rateHeader(cells: readonly string[]): number {
  const hints = cells.map(hintOf);
  // A total may stand beside the header, past an empty cell.
  const isBeside = (at: number): boolean =>
    cells[at - 2] === "" && hints.slice(at - 1, at).some(speaksOfMoney);
  if (cells.some((cell, at) => isFigure(cell) && !isBeside(at))) return 0;
  // With the wrong delimiter, a whole entry is one cell.
  const headings = hints.filter((_, at) => /^\D+$/.test(cells[at] ?? ""));
  const known = headings.filter((hint) => hint !== "unknown");
  const hasMoney = known.some(speaksOfMoney);
  if (!hasMoney && headings.length < 2) return 0;
  const isDescribed = known.some((hint) => ["gameDate", "date", "session", "note"].includes(hint));
  return (hasMoney && isDescribed ? 1_000 : 0) + 2 * headings.length + known.length;
}
