// The figures that people write into an item's name: a count, a price and the charges left.
// Each reader returns the name without its figure, so they may come in any order.
import { parseCoins } from "../coins.js";
import type { Copper } from "../money.js";
import { coinsText } from "../validation.js";

export interface Taken<Figure> {
  figure: Figure;
  rest: string;
}

export interface NamedCharges {
  /** As typed. */
  text: string;
  left: number;
  /** The 7 of "3/7 charges". */
  max: number | null;
}

export interface NamedPrice {
  /** As typed. */
  text: string;
  amount: Copper;
  /** Null where the name doesn't say. */
  of: "PIECE" | "LOT" | null;
}

export interface NamedCount {
  count: number;
  /** As in "3 rubies" and "three rubies", unlike "3 x Ruby" and "Ruby (3)". */
  form: "DIGITS_FIRST" | "WORD_FIRST" | "MULTIPLIER";
}

const UNIT = /(?:(?:charge|use|dose|bead|bean|card|pot)s?|pinch(?:es)?|ounces)/.source;
const LEFT = /(\d{1,4})(?: ?(?:\/|of|out of) ?(\d{1,4}))?/.source;
const CHARGES = [
  // Not the count of "3 Beads of Force", nor what is in a "Sack of 100 beans".
  String.raw`(?<=\S ?)(?:\bwith )?(?<![\w+/]|^\d+ ?[x×] |\bof )${LEFT} ?${UNIT}(?: left| remaining| max)?\b(?! of\b)`,
  String.raw`\b(?:charges|uses)(?: left| remaining)?:? ${LEFT}\b`,
  String.raw`(?<=[([])(\d{1,4})/(\d{1,4})(?=[)\]])`,
].map((pattern) => new RegExp(pattern, "i"));

export function takeCharges(name: string): Taken<NamedCharges> | null {
  const match = CHARGES.map((pattern) => pattern.exec(name)).find(Boolean);
  if (!match) return null;
  const [text, left, max] = match;
  const figure = { text, left: Number(left), max: max === undefined ? null : Number(max) };
  return { figure, rest: without(name, match) };
}

/** A metal is a coin only where no noun follows, unlike in "5 gold rings". */
const COIN =
  /[pgesc]ps?\b|(?<=\d)g\b|(?:platinum|gold|electrum|silver|copper)(?: pieces?\b| coins?\b|(?= ?(?:$|[,)\]]|each|apiece|total|worth)))/
    .source;
const A_COIN = new RegExp(String.raw`[\d,.]k? ?(?:${COIN})`, "i");
const AMOUNT = String.raw`(?<![\w+.]|\d,)(?:\d[\d,.]{0,20}k? ?(?:${COIN})(?: (?=\d))?){1,5}`;
const PRICE = new RegExp(
  String.raw`(?:(?<before>(?:\b(?:each |total )?(?:worth|valued at|value:?)|\b(?:total:?|each|at|for)|[@~=]) ?)|(?<holds>\b(?:of|with|containing|holding) ))?` +
    String.raw`(?<amount>${AMOUNT})` +
    String.raw`(?<after>(?: worth| value)?(?: ?(?:each|ea\b\.?|apiece|a piece|/ ?(?:each|ea\b)|per \w+|(?:in )?total|in all|for all|for the lot|altogether))?(?: of\b)?)`,
  "gi",
);

/** A name with two prices has none. */
export function takePrice(name: string): Taken<NamedPrice> | null {
  if (!A_COIN.test(name)) return null;
  const [match, other] = name.matchAll(PRICE);
  const { before = "", holds, amount = "", after = "" } = match?.groups ?? {};
  const coins = match && !other ? coinsText.safeParse(amount).data : undefined;
  if (!match || coins === undefined) return null;
  const words = `${before} ${after}`;
  const isOfLot = /total|all|lot|altogether|worth of/i.test(words);
  // In "3 100 gp rubies" the price describes one ruby.
  const isBeforeNoun = /^ \p{L}{2}/u.test(name.slice(match.index + match[0].length));
  const isOfPiece = /ea|piece|per|at|@/i.test(words) || isBeforeNoun;
  const of = isOfLot ? "LOT" : isOfPiece ? "PIECE" : null;
  // A "Pouch of 50 gp" is no empty pouch.
  const rest = holds ? name : without(name, match) || name;
  return { figure: { text: match[0], amount: parseCoins(coins), of }, rest };
}

const NUMBER_WORDS = new Map([
  ...`one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen`
    .split(/\s+/)
    .map((word, index) => [word, index + 1] as const),
  ..."twenty thirty forty fifty sixty seventy eighty ninety"
    .split(" ")
    .map((word, index) => [word, 10 * index + 20] as const),
]);
const GROUPS = new Map([
  ["dozen", 12],
  ["hundred", 100],
]);
const WORD = `(?:${[...NUMBER_WORDS.keys()].join("|")})`;
const WORDS = String.raw`((?:half an? |an? |${WORD} )?(?:dozen|hundred)|\w+ty[- ]${WORD}|${WORD})`;
const DIGITS = String.raw`([1-9]\d{0,2}(?:,\d{3})+|[1-9]\d*)`;
/** "50 feet of rope" and "two handed sword" are one thing each. */
const MEASURE =
  /(?:f(?:ee|oo)?t|inch(?:es)?|leagues?|lbs?|pounds?|oz|ounces?|gallons?|days?|handed|headed|person|man|[pgesc]p)\b/
    .source;

const COUNTS = (
  [
    ["MULTIPLIER", String.raw`^(?:${DIGITS} ?[x×*] |[x×]${DIGITS} |\(${DIGITS}x?\) )`],
    ["DIGITS_FIRST", String.raw`^${DIGITS} (?!${MEASURE})`],
    ["MULTIPLIER", String.raw`(?<=.)[([](?:[x×]|qty:?|quantity:?)? ?${DIGITS}[x×]?[)\]]`],
    ["MULTIPLIER", String.raw`(?<=\D)(?:(?: x|×| \*) ?|, | qty:? )${DIGITS}(?=$|,? [([])`],
    ["MULTIPLIER", String.raw` ${DIGITS}[x×]$`],
    ["MULTIPLIER", String.raw`(?<=\+\d)(?: [x×] ?|, )${DIGITS}$`],
    ["WORD_FIRST", String.raw`^${WORDS} (?!${MEASURE}|of\b)`],
  ] as const
).map(([form, pattern]) => ({ form, pattern: new RegExp(pattern, "i") }));

export function takeCount(name: string): Taken<NamedCount> | null {
  for (const { form, pattern } of COUNTS) {
    const match = pattern.exec(name);
    const rest = match && without(name, match);
    if (!rest) continue;
    const count = numberOf(match.slice(1).join(""));
    return count > 0 ? { figure: { count, form }, rest } : null;
  }
  return null;
}

function numberOf(text: string): number {
  if (/^\d/.test(text)) return Number(text.replaceAll(",", ""));
  const words = text.toLowerCase().split(/[- ]/);
  const units = words.reduce((sum, word) => sum + (NUMBER_WORDS.get(word) ?? 0), 0);
  const group = GROUPS.get(words.at(-1) ?? "");
  return group ? group * (words[0] === "half" ? 0.5 : units || 1) : units;
}

/** It also drops the brackets and commas that held only what was matched. */
function without(name: string, { 0: text, index }: RegExpExecArray): string {
  const before = name.slice(0, index).replace(/ ?(?:[,;:]| \p{Pd})? ?$/u, "");
  const after = name.slice(index + text.length).trimStart();
  const isFirst = /(?:^|[([])$/.test(before);
  const gap = isFirst || /^(?:$|[,;)\]])/.test(after) ? "" : " ";
  const joined = before + gap + (isFirst ? after.replace(/^(?:[,;:]|\p{Pd} ) ?/u, "") : after);
  return joined.replace(/ ?(?:\(\)|\[\])/, "").trim();
}
