// What a ledger's heading says that its column holds.
import { coinNamed } from "../../rules/coins.js";
import type { Denomination } from "../../rules/money.js";

/** A total may be each row's or a running one, which only its figures tell. */
const MONEY_WORDS = {
  balance: /^(balance|bal|running|remaining|left|cumulative|ending|closing)$/,
  out: /^(out|outgoings?|outflows?|expenses?|expenditures?|debits?|spent|spend|spending|costs?|withdrawals?|withdrawn?|loss|losses|lost|purchases?|bought|buy|payments?|removed?)$/,
  in: /^(in|incomes?|incomings?|inflows?|credits?|gains?|gained|earned|earnings|received|deposits?|deposited|revenue|found|sales?|sold|sell|add|added)$/,
  total: /^(totals?|sum)$/,
  amount: /^(amounts?|amt|change|net|value|delta|money|cash|funds|coins)$/,
};
const FILLERS = /^(of|the|pieces?|party|new|current|after|paid)$/;

/** Each is matched against the whole heading. */
const TEXT_HEADINGS = {
  gameDate: /^(in )?(game|world|campaign) (date|day)$/,
  date: /^((real|session|transaction) )?(date|day|when|time|timestamp)( played| time| utc)?$/,
  session: /^session( no| number)?$/,
  note: /^(descriptions?|desc|notes?|memo|what|what for|for|details?|reason|comments?|items?|summary|transaction|entry|event|purpose|remarks?)$/,
  quantity: /^(qty|quantity|count)$/,
  /** The balance before a row, which the row above has given. */
  opening: /^(starting|opening|previous) (balance|total|gold|gp)$/,
  currency: /^(currency|coin|coin type|denomination|unit)$/,
  type: /^((transaction )?type|kind|direction|category|action|in out|debit credit|credit debit)$/,
};

export type MoneyRole = keyof typeof MONEY_WORDS | "coin";

/** "unclear" speaks of gold among other things, as "Gold owed" does. */
export type Role = MoneyRole | keyof typeof TEXT_HEADINGS | "unclear" | "other";

export interface Column {
  index: number;
  heading: string;
  role: Role;
  /** That of a bare number. */
  coin: Denomination;
}

const LONGEST_HEADING = 60;
const FIGURE = /^[-+(]?\d[\d.,\s]*([pgesc]p)?$/i;

export function readHeading(heading: string, index: number): Column {
  const words = wordsOf(heading);
  const coin = words.map(coinIn).find(Boolean);
  return { index, heading, role: roleOf(heading, words), coin: coin ?? "gp" };
}

export function hasRole(...roles: Role[]): (column: Column) => boolean {
  return ({ role }) => roles.includes(role);
}

/** How much a row looks like a ledger's header. A summary block has figures, or no dates and notes. */
export function rateHeader(cells: readonly string[]): number {
  const columns = cells.map(readHeading);
  // A total may stand beside the header, past an empty cell.
  const isBeside = (at: number): boolean =>
    cells[at - 2] === "" && columns.slice(at - 1, at).some(hasRole("total", "balance"));
  if (cells.some((cell, at) => FIGURE.test(cell) && !isBeside(at))) return 0;
  const known = columns.filter(({ role }) => role !== "other");
  if (!known.some(hasRole("amount", "coin", "in", "out", "total", "balance", "unclear"))) return 0;
  const isDescribed = known.some(hasRole("gameDate", "date", "session", "note"));
  return known.length + (isDescribed ? cells.length : 0) + cells.filter(Boolean).length / 100;
}

/** Which way a word such as "Expense" says that gold went. */
export function directionOf(cell: string): "in" | "out" | undefined {
  const word = cell.toLowerCase();
  if (word === "+") return "in";
  if (/^([-−]|paid)$/.test(word)) return "out";
  return (["in", "out"] as const).find((direction) => MONEY_WORDS[direction].test(word));
}

function wordsOf(heading: string): string[] {
  if (heading.length > LONGEST_HEADING) return [];
  const words: string[] =
    heading
      .replace(/(?<=[a-z]{2})(?=[A-Z][a-z])/g, " ")
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  // The "in" of "Amount in gp" is no direction.
  return words.filter((word, at) => !(word === "in" && at > 0 && coinIn(words[at + 1] ?? "")));
}

function coinIn(word: string): Denomination | undefined {
  return word.length > 1 ? coinNamed(word) : undefined;
}

function roleOf(heading: string, words: readonly string[]): Role {
  if (/^(\+ ?\/? ?[-−]|±)$/.test(heading)) return "amount";
  // "+" and "GP -", but not "GP +/-".
  const sign = heading.replace(/[\p{L} ()]/gu, "");
  if (heading.length <= LONGEST_HEADING && /^[-−+]$/.test(sign) && words.every(coinIn)) {
    return sign === "+" ? "in" : "out";
  }
  const phrase = words.join(" ");
  const [text] = Object.entries(TEXT_HEADINGS).find(([, pattern]) => pattern.test(phrase)) ?? [];
  if (text) return text as Role;
  if (/^(amount )?paid$/.test(phrase)) return "out";

  const roles = (Object.keys(MONEY_WORDS) as (keyof typeof MONEY_WORDS)[]).filter((role) =>
    words.some((word) => MONEY_WORDS[role].test(word)),
  );
  const [role = words.some(coinIn) ? "coin" : "other"] = roles;
  const isKnown = (word: string): boolean =>
    coinIn(word) !== undefined ||
    [FILLERS, ...Object.values(MONEY_WORDS)].some((pattern) => pattern.test(word));
  if (role === "other") return role;
  if (!words.every(isKnown)) return "unclear";
  // "Gain/Loss" is one signed amount.
  return role === "out" && roles.includes("in") ? "amount" : role;
}
