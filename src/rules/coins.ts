import { COPPER_PER, type Copper, copper, type Denomination, formatMoney, gp } from "./money.js";
import { UnreadableInput } from "./problems.js";

/** An amount going in: a number of gold pieces (12.5), or coins as people write them ("3 gp 5 sp"). */
export type Coins = number | string;

export const MAX_AMOUNT: Copper = gp(1_000_000_000);
const MAX_LENGTH = 100;

const SPELLINGS: Record<Denomination, RegExp> = {
  pp: /^(p|pps?|plat|platinums?)$/,
  gp: /^(g|gps?|golds?)$/,
  ep: /^(e|eps?|electrums?)$/,
  sp: /^(s|sps?|silvers?)$/,
  cp: /^(c|cps?|coppers?)$/,
};
const COINS = Object.keys(SPELLINGS) as Denomination[];

const MULTIPLES: Record<string, bigint> = { k: 1_000n, thousand: 1_000n, million: 1_000_000n };

const FRACTION = /^(?:(\d+) )?(\d+)\/(\d+)$/;
const FIGURE = /(?:\d+ )?\d+\/\d+|\.?\d+(?:[.,]\d+|[ ']\d{3}(?!\d))*/;
/** "5 kg" is a weight. */
const MULTIPLE = /k(?!g\b)|thousand|million/;
/** A number, its coin, and whatever joins it to the next: "1.5k gold pieces, and ". */
const TERM = new RegExp(
  String.raw`(${FIGURE.source})(?: ?(${MULTIPLE.source}))? ?(\p{L}*)(?: (?:pieces?|pcs?|coins?))?\.?(?:[ ,;+&]|and\b)*`,
  "guy",
);

/** The ways to write a number: each captures the whole part, then the fraction. */
const NOTATIONS = [
  /^(\d*)(?:\.(\d+))?$/,
  /^([1-9]\d{0,2}(?:[, ']\d{3})+)(?:\.(\d+))?$/,
  /^(\d+|[1-9]\d{0,2}(?:[. ]\d{3})+)(?:,(\d{1,2}))?$/,
];
/** As `formatMoney` writes an amount, and as most people type one. */
const PLAIN =
  /^(?=\d)(?:([1-9]\d{0,2}(?:,\d{3}){0,3}|\d{1,12}) gp)?(?: ?(\d{1,12}) sp)?(?: ?(\d{1,12}) cp)?$/;
const DECIMAL_OR_THOUSANDS = /^[1-9]\d{0,2}\.\d{3}$/;

/** Reads an amount exactly, or throws `UnreadableInput` with the cause. */
export function parseCoins(coins: Coins): Copper {
  const amount =
    typeof coins === "number" ? readGoldPieces(coins) : (readPlain(coins) ?? readText(coins));
  if (amount > MAX_AMOUNT) {
    throw unreadable(coins, `is above the limit of ${formatMoney(MAX_AMOUNT)}`);
  }
  return copper(amount);
}

/** The one spelling of an amount that is stored and compared. */
export function canonicalCoins(coins: Coins): string {
  return formatMoney(parseCoins(coins));
}

function readGoldPieces(gold: number): number {
  if (Number.isNaN(gold)) throw unreadable(gold, "is not an amount");
  if (gold < 0) throw unreadable(gold, "is negative");
  // Fifteen digits drop the noise of binary fractions: 0.29 × 100 is 28.999999999999996.
  const amount = Number((gold * COPPER_PER.gp).toPrecision(15));
  if (amount % 1 > 0) throw unreadable(gold, "is finer than a copper piece (0.01 gp)");
  return amount;
}

/** An amount is read again at each layer that it passes, so the usual spelling has a quick way. */
function readPlain(text: string): number | null {
  const match = PLAIN.exec(text);
  if (!match) return null;
  const gold = Number(match[1]?.replaceAll(",", "") ?? 0);
  return gold * COPPER_PER.gp + Number(match[2] ?? 0) * COPPER_PER.sp + Number(match[3] ?? 0);
}

function readText(typed: string): number {
  if (typed.length > MAX_LENGTH) {
    throw new UnreadableInput(`An amount has at most ${MAX_LENGTH} characters.`);
  }
  const text = plainText(typed);
  if (/(^| )[-−–—] ?\.?\d/.test(text)) throw unreadable(typed, "is negative");
  const terms = [...text.replace(/^\+ ?/, "").matchAll(TERM)];
  if (terms.length === 0 || !text.endsWith(terms.map(([whole]) => whole).join(""))) {
    throw unreadable(typed, 'is not an amount. Write it like "1,500 gp" or "3 gp 5 sp"');
  }
  const amounts = new Map<Denomination, number>();
  for (const [, figure = "", multiple = "", word = ""] of terms) {
    const coin = word === "" && terms.length === 1 ? "gp" : readCoin(typed, figure, word);
    if (amounts.has(coin)) throw unreadable(typed, `names ${coin} twice. Give each coin once`);
    const [numerator, denominator] = readFigure(typed, figure, `${multiple} ${coin}`);
    const scaled = numerator * (MULTIPLES[multiple] ?? 1n) * BigInt(COPPER_PER[coin]);
    if (scaled % denominator !== 0n) throw unreadable(typed, "is finer than a copper piece");
    amounts.set(coin, Number(scaled / denominator));
  }
  return [...amounts.values()].reduce((total, amount) => total + amount);
}

/** Lower case and single spaces, with "1½" as "1 1/2" and "g.p." as "gp". */
function plainText(typed: string): string {
  const text = typed.replace(/[¼-¾⅐-⅞]/g, (fraction) => ` ${fraction.normalize("NFKC")}`);
  // Normalizing would turn 10² into 102.
  if (/\p{No}/u.test(text)) throw unreadable(typed, "has a raised digit. Use plain digits");
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll("’", "'")
    .replaceAll("⁄", "/")
    .replace(/\s+/g, " ")
    .replace(/(?<!\p{L})([pgesc])\. ?p(?!\p{L})/gu, "$1p")
    .trim();
}

/** The coin that a lower-case word names, if any. */
export function coinNamed(word: string): Denomination | undefined {
  return COINS.find((coin) => SPELLINGS[coin].test(word));
}

function readCoin(typed: string, figure: string, word: string): Denomination {
  const coin = coinNamed(word);
  if (coin) return coin;
  const cause =
    word === "" ? `does not say which coin ${figure} is` : `has no coin called "${word}"`;
  throw unreadable(typed, `${cause}. The coins are ${COINS.join(", ")}`);
}

type Ratio = [numerator: bigint, denominator: bigint];

function readFigure(typed: string, figure: string, unit: string): Ratio {
  if (FRACTION.test(figure)) return readFraction(typed, figure);
  if (DECIMAL_OR_THOUSANDS.test(figure)) {
    const readings = `${figure.replace(".", "")}${unit} or ${Number(figure)}${unit}`;
    throw unreadable(typed, `is ambiguous: it could mean ${readings}. Write the one you mean`);
  }
  const match = NOTATIONS.map((notation) => notation.exec(figure)).find(Boolean);
  if (!match) throw unreadable(typed, `groups the digits of ${figure} in an unclear way`);
  const [, whole = "", decimals = ""] = match;
  return [BigInt(whole.replace(/\D/g, "") + decimals), 10n ** BigInt(decimals.length)];
}

function readFraction(typed: string, figure: string): Ratio {
  const [, whole = 0, top = 0, bottom = 0] = FRACTION.exec(figure) ?? [];
  // "11/2" is more likely 1½ than 5½.
  if (BigInt(top) >= BigInt(bottom)) {
    throw unreadable(typed, 'has an unclear fraction. Write it like "1 1/2 gp" or "1.5 gp"');
  }
  return [BigInt(whole) * BigInt(bottom) + BigInt(top), BigInt(bottom)];
}

function unreadable(coins: Coins, cause: string): UnreadableInput {
  return new UnreadableInput(`${typeof coins === "string" ? `"${coins}"` : coins} ${cause}.`);
}
