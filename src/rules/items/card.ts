import { escapeMarkdown } from "../markdown.js";
import { describeItem } from "./description.js";
import type { ItemQuote } from "./quote.js";

/** The finished item as a Markdown card that a GM can hand over. */
export function itemCard(quote: ItemQuote, name = quote.design.name, isSpent = false): string {
  const { summary, entries } = describeItem(quote, isSpent);
  const paragraphs = [
    `## ${escapeMarkdown(name)}`,
    `*${escapeMarkdown(summary)}*`,
    ...entries.map(({ title, text }) => `**${escapeMarkdown(title)}.** ${escapeMarkdown(text)}`),
  ];
  return `${paragraphs.join("\n\n")}\n`;
}
