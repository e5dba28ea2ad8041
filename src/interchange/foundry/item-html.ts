// An item's description as Foundry shows it. Users' text stays text.
import escapeHtml from "escape-html";
import { describeItem } from "../../rules/items/description.js";
import type { ItemQuote } from "../../rules/items/quote.js";

const WORD_JOINER = "\u2060";

/** Before the bracket of `@UUID[…]`, `&Reference[…]` and `[[/roll]]`, and inside a web address. */
const INSIDE_ENRICHER = /(?=\[)|(?<=:)(?=\/\/)|(?<=www)(?=\.)/gi;

export function descriptionHtml(quote: ItemQuote, isSpent: boolean): string {
  const { summary, entries } = describeItem(quote, isSpent);
  return [
    `<p><em>${html(summary)}</em></p>`,
    ...entries.map(({ title, text }) => `<p><strong>${html(title)}.</strong> ${html(text)}</p>`),
  ].join("");
}

/** A name is plain text, so entities would show, yet dnd5e puts it into some chat HTML as it is. */
export function inertName(name: string): string {
  return withoutEnrichers(name).replaceAll("<", "‹").replaceAll(">", "›");
}

function html(text: string): string {
  return escapeHtml(withoutEnrichers(text)).replace(/\r?\n/g, "<br>");
}

/** Foundry looks for enrichers after it has decoded entities, so an invisible character must part them. */
function withoutEnrichers(text: string): string {
  return text.replace(INSIDE_ENRICHER, WORD_JOINER);
}
