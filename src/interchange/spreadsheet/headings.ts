// What every kind of spreadsheet's headings have in common.
import { coinNamed } from "../../rules/coins.js";
import type { Denomination } from "../../rules/money.js";
import { wordsIn } from "./amounts.js";

const LONGEST_HEADING = 60;

/** Each is matched against all of a heading's words. */
export const COMMON_HEADINGS = {
  gameDate: /^(in )?(game|world|campaign) (date|day)$/,
  date: /^((real|session|transaction) )?(date|day|when|time|timestamp)( played| time| utc| found| acquired)?$/,
  session: /^session( no| number| found)?$/,
  quantity: /^(qty|quantity|count|how many)$/,
  currency: /^(currency|coin|coin type|denomination|unit)$/,
  secret: /^(secret|hidden|private|[gd]m only)$/,
};

/** A column whose text would be shown to the players, though it seems to be kept from them. */
export function doubtOfSecrets(heading: string): { doubt: string } | undefined {
  const isForGm =
    /^(([gd]m|secret|hidden|private)( s| only)? (notes?|comments?|info|details?)|notes? (for )?(the )?[gd]m( only)?|secrets|curse[ds]?|(un)?identified( as)?|(true|real|actual) (name|item|value))$/;
  return isForGm.test(headingWords(heading).join(" "))
    ? { doubt: "may hold the GM's secrets, which the players would read" }
    : undefined;
}

export function headingWords(heading: string): string[] {
  if (heading.length > LONGEST_HEADING) return [];
  const words = wordsIn(heading.replace(/(?<=[a-z]{2})(?=[A-Z][a-z])/g, " "));
  // The "in" of "Amount in gp" is no direction.
  return words.filter((word, at) => !(word === "in" && at > 0 && coinInWord(words[at + 1] ?? "")));
}

/** A single letter is a coin only as a whole heading, since "D/C" has no copper. */
export function coinInHeading(heading: string): Denomination | undefined {
  return coinNamed(heading.toLowerCase()) ?? headingWords(heading).map(coinInWord).find(Boolean);
}

export function coinInWord(word: string): Denomination | undefined {
  return word.length > 1 ? coinNamed(word) : undefined;
}

/** The first of the patterns that the text matches. */
export function matchOf<Key extends string>(
  patterns: Record<Key, RegExp>,
  text: string,
): Key | undefined {
  return (Object.keys(patterns) as Key[]).find((key) => patterns[key].test(text));
}
