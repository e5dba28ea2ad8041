import type { HouseRules } from "../house-rules.js";
import { type Copper, sumCopper } from "../money.js";
import { problem } from "../problems.js";
import { type QuoteLine, type QuoteResult, type Ruling, totalOf } from "../quotes.js";
import { inWords } from "../wording.js";
import type { TrapDesignInput } from "./design.js";
import { timeLine } from "./price-lines.js";
import { quoteTrap, type TrapQuote } from "./quote.js";
import { ENCOUNTER_LEVEL } from "./rulings.js";
import { mostComplex } from "./size.js";
import { TRAP_TABLES } from "./tables/index.js";
import type { TrapTables } from "./tables/shape.js";

export const TRAP_LINKS = ["INDEPENDENT", "DEPENDENT"] as const;
export type TrapLink = (typeof TRAP_LINKS)[number];

export const MIN_PARTS = 2;
export const MAX_PARTS = 10;

export interface TrapGroupQuote {
  link: TrapLink;
  parts: TrapQuote[];
  /** One rating for independent traps; one for each part for dependent ones. */
  challengeRatings: number[];
  cost: Copper;
  upfrontCost: Copper;
  xpCost: number;
  days: number;
  lines: QuoteLine[];
  rulings: Ruling[];
}

export function quoteTrapGroup(
  parts: readonly TrapDesignInput[],
  link: TrapLink,
  houseRules: HouseRules,
): QuoteResult<TrapGroupQuote> {
  const wrongCount = problem(
    "trap.wrongPartCount",
    { min: MIN_PARTS, max: MAX_PARTS, count: parts.length },
    ["parts"],
  );
  if (parts.length > MAX_PARTS) return { quote: null, problems: [wrongCount] };
  const results = parts.map((part, index) => quoteTrap(part, houseRules, ["parts", index]));
  const problems = results.flatMap((result) => result.problems);
  if (parts.length < MIN_PARTS) return { quote: null, problems: [wrongCount, ...problems] };
  const quotes = results.flatMap(({ quote }) => quote ?? []);
  return { quote: quotes.length === parts.length ? combineTraps(quotes, link) : null, problems };
}

/** Joins traps that are already quoted, by the ruleset of the first. */
export function combineTraps(quotes: readonly TrapQuote[], link: TrapLink): TrapGroupQuote {
  const [first] = quotes;
  if (!first) throw new RangeError("Expected a group with parts, got none.");
  const tables = TRAP_TABLES[first.ruleset];
  const lines = [...quotes.map(partLine), ...linkLines(quotes, link, tables)];
  const ratings = quotes.map(({ challengeRating }) => challengeRating);
  const byEncounterLevel = link === "INDEPENDENT" && tables.independentTraps === "ENCOUNTER_LEVEL";
  const together = byEncounterLevel ? encounterLevel : highestAndHalfTheRest;
  const rulings = quotes
    .flatMap((quote) => quote.rulings)
    .concat(byEncounterLevel ? ENCOUNTER_LEVEL : []);
  return {
    link,
    parts: [...quotes],
    challengeRatings: link === "DEPENDENT" ? ratings : [together(ratings)],
    ...totalOf(lines),
    upfrontCost: sumCopper(quotes.map(({ upfrontCost }) => upfrontCost)),
    xpCost: quotes.reduce((total, { xpCost }) => total + xpCost, 0),
    lines,
    rulings: [...new Map(rulings.map((ruling) => [ruling.id, ruling])).values()],
  };
}

/** The days that a group takes beyond those of its parts. */
export function connectingDays(quotes: readonly TrapQuote[], link: TrapLink): number {
  const [first] = quotes;
  return first ? totalOf(linkLines(quotes, link, TRAP_TABLES[first.ruleset])).days : 0;
}

function partLine({ design, cost, days }: TrapQuote): QuoteLine {
  return { rule: "trap.group.part", label: design.name, cost, days };
}

function linkLines(
  quotes: readonly TrapQuote[],
  link: TrapLink,
  { building }: TrapTables,
): QuoteLine[] {
  const complexity = mostComplex([
    ...quotes.map((quote) => quote.complexity),
    link === "DEPENDENT" ? "DIFFICULT" : null,
  ]);
  if (building.by !== "SIZE" || complexity === null) return [];
  const label = `Connecting the parts of a ${inWords(complexity)} group`;
  return [timeLine("link", label, building.linkDays[complexity])];
}

/** A part below CR 0 adds nothing: one more trap never makes a room safer. */
function highestAndHalfTheRest(ratings: readonly number[]): number {
  const [highest = 0, ...rest] = ratings.toSorted((a, b) => b - a);
  return highest + Math.floor(rest.reduce((total, rating) => total + Math.max(0, rating), 0) / 2);
}

function encounterLevel(ratings: readonly number[]): number {
  const exponents = ratings.map((rating) => (rating === 1 ? 0 : rating));
  // Weighing each part against the heaviest keeps 2^(CR/2) from overflowing.
  const top = Math.max(...exponents);
  const weight = exponents.reduce((total, each) => total + 2 ** ((each - top) / 2), 0);
  return top + Math.round(2 * Math.log2(weight));
}
