// A stored quote keeps the words that it was paid under. These give it the words that its reader
// should have, and change no figure.
import { catalogueFor } from "../catalogue/catalogue.js";
import { readItemName } from "../catalogue/item-names.js";
import { thingKey } from "../names.js";
import type { Notice } from "../problems.js";
import type { ItemQuote } from "./quote.js";

/** Under the name that its item or project has now. The old one may have been a secret. */
export function renamedQuote(quote: ItemQuote, name: string): ItemQuote {
  const { design } = quote;
  const old = design.name;
  const isOwnListing = quote.ownListing && thingKey(quote.listedName ?? "") === thingKey(old);
  if (name === old || isOwnListing) return quote;
  const { listedItem, base } = readItemName(old, catalogueFor(quote.edition));
  const published = listedItem ?? base;
  // A longsword that is now called Fang is still a longsword, and its quote says so anyway.
  if (published && thingKey(published.name) === thingKey(old)) {
    const isThatThing = [quote.listedName, quote.baseName].includes(published.name);
    return isThatThing ? quote : { ...quote, design: { ...design, name } };
  }
  const whole = (text: string): string => (thingKey(text) === thingKey(old) ? name : text);
  const within = (text: string): string => text.split(old).join(name);
  const reworded = (notice: Notice): Notice => ({ ...notice, message: within(notice.message) });
  return {
    ...quote,
    design: {
      ...design,
      name,
      base: { ...design.base, name: whole(design.base.name) },
      listedItem: design.listedItem && whole(design.listedItem),
    },
    baseName: whole(quote.baseName),
    listedName: quote.listedName && whole(quote.listedName),
    lines: quote.lines.map((line) => ({ ...line, label: within(line.label) })),
    gmCalls: quote.gmCalls.map(reworded),
    warnings: quote.warnings.map(reworded),
  };
}

/** The lines that name something of the maker's: their rule, the part that names it, and its stand-in. */
const PRIVATE_LINES = [
  ["item.workshop", /^.*(?=: )/, "A workshop"],
  ["item.supply", /^.*(?=, )/, "A supply"],
  ["item.upgrade", /^.*/, "Less the item as it was"],
] as const;

/** For a reader from whom the making is secret: with no name of a workshop, a supply or an earlier item. */
export function withoutMaking(quote: ItemQuote): ItemQuote {
  const { design } = quote;
  const lines = quote.lines.map((line) => {
    const [, name, standIn = ""] = PRIVATE_LINES.find(([rule]) => line.rule.startsWith(rule)) ?? [];
    return name ? { ...line, label: line.label.replace(name, standIn) } : line;
  });
  const workshop = design.workshop && { ...design.workshop, name: null };
  return {
    ...quote,
    design: { ...design, workshop, savedWorkshop: null, ingredients: [] },
    lines,
    gmCalls: [],
    warnings: [],
  };
}
