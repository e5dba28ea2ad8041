import { describeItem } from "./description.js";
import type { ItemQuote } from "./quote.js";

/** What starts Markdown, HTML or an automatic link within a line. */
const MARKUP = /[\\`*_~[\]<>&#|$@]|:(?=\S)|(?<=www)\./gi;

/** The finished item as a Markdown card that a GM can hand over. */
export function itemCard(quote: ItemQuote, name = quote.design.name): string {
  const { summary, entries } = describeItem(quote);
  const paragraphs = [
    `## ${escape(name)}`,
    `*${escape(summary)}*`,
    ...entries.map(({ title, text }) => `**${escape(title)}.** ${escape(text)}`),
  ];
  return `${paragraphs.join("\n\n")}\n`;
}

/** Text is kept on one line, after our own markup, so it can't open a list or a block. */
function escape(text: string): string {
  return text.replace(/\s+/g, " ").replace(MARKUP, "\\$&");
}
