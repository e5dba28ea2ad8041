// `forgebook/rules`: pricing with no server, in Node or a browser.
// Whatever is exported here must go on working in every later release, so internals stay out.
import { type CustomSpellInput, customSpellSchema } from "./catalogue/catalogue.js";
import {
  DEFAULT_HOUSE_RULES,
  type HouseRules,
  type HouseRulesInput,
  overlayHouseRules,
} from "./house-rules.js";
import type { ItemDesignInput } from "./items/design.js";
import { itemRules } from "./items/item-rules.js";
import { type ItemQuote, quoteItem as priceItem } from "./items/quote.js";
import type { QuoteResult } from "./quotes.js";
import { type TrapDesignInput, trapDesignSchema } from "./traps/design.js";
import {
  quoteTrapGroup as priceTrapGroup,
  type TrapGroupQuote,
  type TrapLink,
} from "./traps/group.js";
import {
  type PublishedTrap,
  type PublishedTrapFilter,
  searchPublishedTraps,
} from "./traps/published/library.js";
import { quoteTrap as priceTrap, type TrapQuote } from "./traps/quote.js";
import { validate } from "./validation.js";

export type { Coins } from "./coins.js";
export { itemCard } from "./items/card.js";
export { type Copper, formatMoney } from "./money.js";
export type { Notice, Problem, ProblemCode } from "./problems.js";
export type { QuoteLine, Ruling } from "./quotes.js";
export { type TrapSeverity, trapSeverity } from "./traps/fifth-edition/severity.js";
export { type FifthEditionTrap, fifthEditionTrap } from "./traps/fifth-edition/trap.js";
export { lairSheet, lairTotals, type LairTrap } from "./traps/lair.js";
export type {
  CustomSpellInput,
  HouseRulesInput,
  ItemDesignInput,
  ItemQuote,
  PublishedTrap,
  PublishedTrapFilter,
  QuoteResult,
  TrapDesignInput,
  TrapGroupQuote,
  TrapLink,
  TrapQuote,
};

export interface QuoteOptions {
  /** Where the table departs from the defaults. */
  houseRules?: HouseRulesInput | null;
}

export interface ItemQuoteOptions extends QuoteOptions {
  /** The table's own spells. */
  spells?: readonly CustomSpellInput[];
}

const spellsSchema = customSpellSchema.array();

/** Prices an item. The design is GraphQL's `ItemDesignInput`; amounts come back in copper. */
export function quoteItem(
  design: ItemDesignInput,
  options: ItemQuoteOptions = {},
): QuoteResult<ItemQuote> {
  const { value: spells, problems } = validate(spellsSchema, options.spells ?? [], ["spells"]);
  if (!spells) return { quote: null, problems };
  return under(options, (houseRules) => priceItem(design, itemRules(houseRules, spells)));
}

/** Rates and prices a trap. The design is GraphQL's `TrapDesignInput`. */
export function quoteTrap(
  design: TrapDesignInput,
  options: QuoteOptions = {},
): QuoteResult<TrapQuote> {
  return under(options, (houseRules) => priceTrap(design, houseRules));
}

export function quoteTrapGroup(
  parts: readonly TrapDesignInput[],
  link: TrapLink,
  options: QuoteOptions = {},
): QuoteResult<TrapGroupQuote> {
  return under(options, (houseRules) => priceTrapGroup(parts, link, houseRules));
}

/** The 3.5 SRD's sample traps. Each design is a copy, which the caller may edit. */
export function publishedTraps(filter?: PublishedTrapFilter | null): PublishedTrap[] {
  return searchPublishedTraps(filter).map((trap) => ({
    ...trap,
    design: trapDesignSchema.parse(trap.design),
  }));
}

function under<Quote>(
  options: QuoteOptions,
  price: (houseRules: HouseRules) => QuoteResult<Quote>,
): QuoteResult<Quote> {
  const { value, problems } = overlayHouseRules(DEFAULT_HOUSE_RULES, options.houseRules);
  return value ? price(value) : { quote: null, problems };
}
