// A lair is the traps of one place.
import { escapeMarkdown } from "../markdown.js";
import { type Copper, formatMoney, sumCopper } from "../money.js";
import { counted, inWords, listed } from "../wording.js";
import { countermeasures } from "./countermeasures.js";
import { fifthEditionStats } from "./fifth-edition/stat-block.js";
import { connectingDays, type TrapLink } from "./group.js";
import type { TrapStatus } from "./lifecycle.js";
import type { TrapQuote } from "./quote.js";
import { thirdEditionStats } from "./stat-block.js";

export interface LairTrap {
  name: string;
  status: TrapStatus;
  /** Null for a reader who may know only that the trap is there. */
  quote: TrapQuote | null;
  group?: PlaceInGroup | null;
}

export interface PlaceInGroup {
  groupId: string;
  name: string;
  link: TrapLink;
  /** The names of all its parts, in order, wherever they lie. */
  parts: readonly string[];
  /** This trap's place among them, from 0. */
  index: number;
}

/**
 * What two spellings of a place share, whatever their case, spacing or style of apostrophe. Other
 * punctuation counts, as does a space between digits: "Level -1" is not "Level 1", nor "1 2" "12".
 */
export function placeKey(location: string): string {
  return location
    .replace(/[‘’ʼ´`]/g, "'")
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/(?<!\d) | (?!\d)/g, "");
}

/** Of the traps whose figures the reader knows, with the days that connect each group that is all here. */
export function lairTotals(traps: readonly LairTrap[]): { cost: Copper; days: number } {
  const quotes = traps.flatMap(({ quote }) => quote ?? []);
  return {
    cost: sumCopper(quotes.map(({ cost }) => cost)),
    days: quotes.reduce((total, { days }) => total + days, daysToConnect(traps)),
  };
}

function daysToConnect(traps: readonly LairTrap[]): number {
  const found = new Map<string, TrapQuote[]>();
  let days = 0;
  for (const { group, quote } of traps) {
    if (!group || !quote) continue;
    const quotes = [...(found.get(group.groupId) ?? []), quote];
    found.set(group.groupId, quotes);
    if (quotes.length === group.parts.length) days += connectingDays(quotes, group.link);
  }
  return days;
}

/** A page of Markdown to run the place from. */
export function lairSheet(
  location: string,
  traps: readonly LairTrap[],
  { fifthEdition = false }: { fifthEdition?: boolean } = {},
): string {
  const paragraphs = [
    `# ${escapeMarkdown(location)}`,
    summaryOf(traps),
    ...traps.flatMap(({ name, status, quote, group }) => [
      `## ${escapeMarkdown(name)}`,
      `*Status: ${inWords(status)}*`,
      ...(group ? [escapeMarkdown(groupSentences(group))] : []),
      ...(quote ? figuresOf(quote, fifthEdition) : []),
    ]),
  ];
  return `${paragraphs.join("\n\n")}\n`;
}

function summaryOf(traps: readonly LairTrap[]): string {
  const count = `${counted(traps.length, "trap")}.`;
  const unknown = traps.filter(({ quote }) => !quote).length;
  if (unknown === traps.length) return count;
  const { cost, days } = lairTotals(traps);
  const caveat = unknown > 0 ? `, not counting ${counted(unknown, "trap")} of unknown design` : "";
  return `${count} In all ${formatMoney(cost)} and ${counted(days, "day")} of work${caveat}.`;
}

function groupSentences({ name, link, parts, index }: PlaceInGroup): string {
  const place = `Part ${index + 1} of ${parts.length} of ${name}.`;
  if (link === "INDEPENDENT")
    return `${place} It acts whatever ${listed(parts.toSpliced(index, 1))} may do.`;
  const [before, after] = [parts[index - 1], parts[index + 1]];
  return [place, before && `It acts only if ${before} succeeds.`, after && `It leads to ${after}.`]
    .filter(Boolean)
    .join(" ");
}

/** The countermeasures are third-edition rules, so a fifth-edition page has none. */
function figuresOf(quote: TrapQuote, fifthEdition: boolean): string[] {
  if (fifthEdition) return [escapeMarkdown(fifthEditionStats(quote))];
  const ways = countermeasures(quote).map(({ text }) => `- ${text}`);
  return [escapeMarkdown(thirdEditionStats(quote)), ...(ways.length > 0 ? [ways.join("\n")] : [])];
}
