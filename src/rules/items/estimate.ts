// What a candidate for a suggestion would take, read from the tables at a fraction of a quote's work.
import { rarityOfSpellLevels, type Tier } from "../characters/tiers.js";
import type { Tool } from "../characters/tools.js";
import { copper } from "../money.js";
import { Findings } from "./findings.js";
import type { ItemRules } from "./item-rules.js";
import { priceByRarity } from "./price-magic.js";
import { resolveBase, type ResolvedBase } from "./resolve-base.js";
import type { ListedItem } from "./resolve-listed-item.js";
import { findMagicPrice, methodFor, toolsOf } from "./resolve-method.js";
import { rulesetInForce } from "./rulesets/index.js";
import type { SuggestedBase } from "./suggested-bases.js";
import { type ChargePool, infusionPrice, type Price, type Usage } from "./tables.js";

export interface Candidate {
  base: SuggestedBase;
  listedItem: ListedItem | null;
  spell: { level: number; usage: Usage; uses: number | null; chargePool: ChargePool } | null;
}

export interface Estimate extends Price {
  basePrice: Price;
  /** Whether the spell's components come on top of `cost`. */
  paysComponents: boolean;
  tier: Tier;
  tools: Tool[];
  needsArcana: boolean;
}

/** The estimate is null for a candidate that the ruleset can't make. */
export function estimator({
  houseRules,
  catalogue,
}: ItemRules): (candidate: Candidate) => Estimate | null {
  const ruleset = rulesetInForce(houseRules);
  const bases = new Map<SuggestedBase, ResolvedBase | null>();
  const resolved = (suggested: SuggestedBase): ResolvedBase | null => {
    if (!bases.has(suggested)) {
      bases.set(suggested, resolveBase(suggested.input, catalogue, ruleset, new Findings()));
    }
    return bases.get(suggested) ?? null;
  };

  return ({ base: suggested, listedItem, spell }) => {
    const base = resolved(suggested);
    if (!base) return null;
    const rarity = listedItem?.rarity ?? rarityOfSpellLevels(spell?.level ?? 0);
    const outline = { baseKind: base.kind, spells: spell ? [spell] : [], listedItem, rarity };
    const method = methodFor(outline, ruleset);
    const magic = findMagicPrice(outline, method, ruleset);
    if (!magic) return null;

    const item = { base, listedItem };
    const full =
      "row" in magic
        ? magic.row
        : spell && infusionPrice(spell, spell.chargePool, ruleset.scrolls, houseRules);
    if (!full) return null;
    const { cost, days } = magic.basis === "RARITY" ? priceByRarity(full, item, 1) : full;
    return {
      cost: copper(base.price + cost),
      days,
      basePrice: { cost: base.price, days: 0 },
      paysComponents: magic.basis === "SPELLS",
      tier: ruleset.tiers[rarity],
      tools: toolsOf(item, method),
      needsArcana: method.needsArcana,
    };
  };
}
