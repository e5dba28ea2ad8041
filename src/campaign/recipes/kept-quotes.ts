// A list of what a character can make prices up to 2,000 designs, nearly all of them the same for
// the next character and the next page. A quote follows from its design and its rules alone.
import { LRUCache } from "lru-cache";
import { sha256 } from "../../documents/hashes.js";
import { type ItemQuote, quoteItem } from "../../rules/items/quote.js";
import type { QuoteOf } from "../../rules/items/suggestions.js";
import type { QuoteResult } from "../../rules/quotes.js";
import type { CampaignRules } from "../table/rules.js";

const MAX_KEPT_RULES = 4;
const MAX_KEPT_QUOTES = 2_500;

type Quotes = LRUCache<string | object, QuoteResult<ItemQuote>>;

const quotesByRules = new LRUCache<string, Quotes>({
  max: MAX_KEPT_RULES,
  memoMethod: () => new LRUCache({ max: MAX_KEPT_QUOTES }),
});

/** `quoteItem`, whose answers are shared, and so must not be changed. */
export function keptQuotes(rules: CampaignRules): QuoteOf {
  const { houseRules, spells, workshops, ownItems } = rules;
  const quotes = quotesByRules.memo(
    sha256(JSON.stringify([houseRules, spells, workshops, ownItems.digest])),
  );
  return (key, design) => {
    const kept = quotes.get(key);
    if (kept) return kept;
    const fresh = quoteItem(design(), rules);
    quotes.set(key, fresh);
    return fresh;
  };
}
