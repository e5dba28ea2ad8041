// A list of what a character can make prices up to 2,000 designs, nearly all of them the same for
// the next character and the next page. A quote follows from its design and rules, which are its key.
import { LRUCache } from "lru-cache";
import { sha256 } from "../../documents/hashes.js";
import type { ItemDesignInput } from "../../rules/items/design.js";
import { type ItemQuote, quoteItem } from "../../rules/items/quote.js";
import type { QuoteResult } from "../../rules/quotes.js";
import type { CampaignRules } from "../table/rules.js";

const MAX_KEPT_CHARACTERS = 1_000_000;

/** A quote's memory follows the length of its design. */
const quotes = new LRUCache<string, QuoteResult<ItemQuote>>({
  maxSize: MAX_KEPT_CHARACTERS,
  sizeCalculation: (_, key) => key.length,
});

/** `quoteItem`, whose answers are shared, and so must not be changed. */
export function keptQuotes(
  rules: CampaignRules,
): (design: ItemDesignInput) => QuoteResult<ItemQuote> {
  const rulesKey = sha256(
    JSON.stringify([rules.houseRules, rules.spells, rules.workshops, rules.ownItems.digest]),
  );
  return (design) => {
    const key = rulesKey + JSON.stringify(design);
    const kept = quotes.get(key);
    if (kept) return kept;
    const fresh = quoteItem(design, rules);
    quotes.set(key, fresh);
    return fresh;
  };
}
