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

/** A number, its coin, and whatever joins it to the next: "1,500 gold pieces, and ". */
const TERM =
  /(\.?\d+(?:[.,]\d+|[ ']\d{3}(?!\d))*) ?(\p{L}*)(?: (?:pieces?|coins?))?\.?(?:[ ,;+&]|and\b)*/guy;

/** The ways to write a number: each captures the whole part, then the fraction. */
const NOTATIONS = [
  /^(\d*)(?:\.(\d+))?$/,
  /^([1-9]\d{0,2}(?:[, ']\d{3})+)(?:\.(\d+))?$/,
  /^(\d+|[1-9]\d{0,2}(?:[. ]\d{3})+)(?:,(\d{1,2}))?$/,
];
const CANONICAL = /^(?=\d)(?:([1-9]\d{0,2}(?:,\d{3}){0,3}) gp)?(?: ?(\d) sp)?(?: ?(\d) cp)?$/;
const DECIMAL_OR_THOUSANDS = /^[1-9]\d{0,2}\.\d{3}$/;

/** Reads an amount exactly, or throws `UnreadableInput` with the cause. */
export function parseCoins(coins: Coins): Copper {
  const amount =
    typeof coins === "number" ? readGoldPieces(coins) : (readCanonical(coins) ?? readText(coins));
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

/** An amount is read again at each layer that it passes, by then in this spelling, so this is quick. */
function readCanonical(text: string): number | null {
  const match = CANONICAL.exec(text);
  if (!match) return null;
  const [, gold = "0", silver = 0, rest = 0] = match;
  return (
    Number(gold.replaceAll(",", "")) * COPPER_PER.gp + Number(silver) * COPPER_PER.sp + Number(rest)
  );
}

function readText(typed: string): number {
  if (typed.length > MAX_LENGTH) {
    throw new UnreadableInput(`An amount has at most ${MAX_LENGTH} characters.`);
  }
  // Normalizing would turn 10² into 102.
  if (/\p{No}/u.test(typed)) throw unreadable(typed, "has a power or a fraction. Use plain digits");
  const text = typed
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll("’", "'")
    .replace(/\s+/g, " ")
    .trim();
  if (/(^| )[-−–] ?\.?\d/.test(text)) throw unreadable(typed, "is negative");
  const terms = [...text.replace(/^\+ ?/, "").matchAll(TERM)];
  if (terms.length === 0 || !text.endsWith(terms.map(([whole]) => whole).join(""))) {
    throw unreadable(typed, 'is not an amount. Write it like "1,500 gp" or "3 gp 5 sp"');
  }
  const amounts = new Map<Denomination, number>();
  for (const [, figure = "", word = ""] of terms) {
    const coin = word === "" && terms.length === 1 ? "gp" : readCoin(typed, figure, word);
    if (amounts.has(coin)) throw unreadable(typed, `names ${coin} twice. Give each coin once`);
    amounts.set(coin, readFigure(typed, figure, coin));
  }
  return [...amounts.values()].reduce((total, amount) => total + amount);
}

function readCoin(typed: string, figure: string, word: string): Denomination {
  const coins = Object.keys(SPELLINGS) as Denomination[];
  const coin = coins.find((each) => SPELLINGS[each].test(word));
  if (coin) return coin;
  const cause =
    word === "" ? `does not say which coin ${figure} is` : `has no coin called "${word}"`;
  throw unreadable(typed, `${cause}. The coins are ${coins.join(", ")}`);
}

function readFigure(typed: string, figure: string, coin: Denomination): number {
  if (DECIMAL_OR_THOUSANDS.test(figure)) {
    const readings = `${figure.replace(".", "")} ${coin} or ${Number(figure)} ${coin}`;
    throw unreadable(typed, `is ambiguous: it could mean ${readings}. Write the one you mean`);
  }
  const match = NOTATIONS.map((notation) => notation.exec(figure)).find(Boolean);
  if (!match) throw unreadable(typed, `groups the digits of ${figure} in an unclear way`);
  const [, whole = "", fraction = ""] = match;
  const scaled = BigInt(whole.replace(/\D/g, "") + fraction) * BigInt(COPPER_PER[coin]);
  const scale = 10n ** BigInt(fraction.length);
  if (scaled % scale !== 0n) throw unreadable(typed, "is finer than a copper piece");
  return Number(scaled / scale);
}

function unreadable(coins: Coins, cause: string): UnreadableInput {
  return new UnreadableInput(`${typeof coins === "string" ? `"${coins}"` : coins} ${cause}.`);
}
