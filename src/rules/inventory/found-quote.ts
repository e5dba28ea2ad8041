// The quote of an item that was not made here. It describes the item, for no gold and no days.
import type { Equipment } from "../catalogue/equipment.js";
import type { MagicItem } from "../catalogue/magic-items.js";
import type { Rarity } from "../characters/tiers.js";
import type { BaseKind } from "../items/bases.js";
import { itemDesignSchema } from "../items/design.js";
import { listingOf, publishedPowers } from "../items/finished-item.js";
import { DEFAULT_HOUSE_RULES } from "../house-rules.js";
import { itemRules, type ItemRules } from "../items/item-rules.js";
import { marketValueOf } from "../items/market-value.js";
import type { ItemQuote } from "../items/quote.js";
import { listedItemOf } from "../items/resolve-listed-item.js";
import { rulesetInForce } from "../items/rulesets/index.js";
import { baseOfListedItem, usualKindOf } from "../items/suggested-bases.js";
import { copper } from "../money.js";

/** What is known of a thing that has no design. */
export interface Facts {
  name: string;
  listedItem: MagicItem | null;
  base: Equipment | null;
  /** Null where nobody says. */
  rarity: Rarity | null;
  requiresAttunement: boolean;
}

function unpriced(): Pick<
  ItemQuote,
  "cost" | "days" | "workweeks" | "lines" | "rulings" | "gmCalls" | "warnings"
> {
  const notes = { lines: [], rulings: [], gmCalls: [], warnings: [] };
  return { cost: copper(0), days: 0, workweeks: 0, ...notes };
}

export function withoutPrice(quote: ItemQuote): ItemQuote {
  return { ...quote, ...unpriced() };
}

export function quoteOfFacts(facts: Facts, { houseRules, catalogue }: ItemRules): ItemQuote {
  const { name, listedItem, base: piece, requiresAttunement } = facts;
  const rarity = facts.rarity ?? "MUNDANE";
  const usual = listedItem?.category === "SCROLL" ? SCROLL : usualBaseOf(listedItem);
  const base = {
    name: piece?.name ?? usual?.name ?? name,
    kind: piece?.kind ?? usual?.kind ?? usualKindOf(name) ?? "OTHER",
  };
  const tier = rulesetInForce(houseRules).tiers[rarity];
  const valued = {
    base: {
      ...base,
      category: piece?.category ?? null,
      tools: [],
      listPrice: piece?.price ?? copper(0),
    },
    listedItem: listedItem && listedItemOf(listedItem.name, rarity, catalogue.edition, listedItem),
    spells: [],
    tier,
  };
  const hasValue = rarity !== "MUNDANE" || (!listedItem && piece?.price != null);
  return {
    ...unpriced(),
    design: itemDesignSchema.parse({
      name,
      base,
      listedItem: listedItem?.name,
      listedRarity: rarity === "MUNDANE" || listedItem?.rarity ? null : rarity,
    }),
    edition: catalogue.edition,
    ruleset: houseRules.itemRuleset,
    marketValue: hasValue ? marketValueOf(valued) : null,
    totalSpellLevels: 0,
    tier,
    tools: [],
    requirements: {
      arcana: false,
      baseTools: [],
      baseMinimumBonus: 0,
      spells: "NOT_NEEDED",
      schoolArcana: false,
    },
    baseName: base.name,
    baseKind: base.kind,
    ...listingOf(listedItem),
    requiresAttunement,
    spells: [],
    charges: null,
    powers: publishedPowers(valued.listedItem, valued.base, catalogue.edition),
    rechargesAt: null,
    weightPounds: piece?.weightPounds ?? null,
    usesWielderDc: false,
    silvered: false,
    unbreakable: false,
    sentience: null,
    properties: [],
  };
}

/** What the party knows of an unidentified item: no more than its name says. */
export function plainQuote(name: string): ItemQuote {
  const facts = { name, listedItem: null, base: null, rarity: null, requiresAttunement: false };
  return quoteOfFacts(facts, itemRules(DEFAULT_HOUSE_RULES));
}

export const SCROLL = { name: "Scroll", kind: "SCROLL" } as const;

function usualBaseOf(listedItem: MagicItem | null): { name: string; kind: BaseKind } | undefined {
  const usual = listedItem ? baseOfListedItem(listedItem) : undefined;
  return usual && { name: usual.noun, kind: usual.kind };
}
