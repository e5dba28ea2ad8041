// Which of a ruleset's methods makes a design, and where the price of its magic comes from.
import type { Tool } from "../characters/tools.js";
import type { Categorized } from "./categorized.js";
import type { Findings } from "./findings.js";
import { isSpellScroll, listedScrollLevel, type Outline } from "./item-sorts.js";
import type { ResolvedBase } from "./resolve-base.js";
import type { CraftingMethod, ItemRulesetTables, PriceBasis } from "./rulesets/shape.js";
import type { Price } from "./tables.js";

export type MagicPrice =
  | { basis: "NO_MAGIC" | "SPELLS" }
  | { basis: "RARITY" | "SCROLL_LEVEL" | "LISTED_ROW"; row: Price };

export function methodFor(
  outline: Outline,
  { methods, healingPotions }: ItemRulesetTables,
): CraftingMethod {
  const { listedItem, spells } = outline;
  if (listedItem && healingPotions.has(listedItem.name)) return methods.healingPotion;
  if (isSpellScroll(outline)) return methods.spellScroll;
  return listedItem || spells.length > 0 ? methods.magicItem : methods.mundane;
}

/** Any one of these serves. A tool that the GM chose always does. */
export function toolsOf(
  item: Categorized & { base: Pick<ResolvedBase, "chosenTool"> },
  method: CraftingMethod,
): Tool[] {
  const tools = method.tools(item);
  const { chosenTool } = item.base;
  return chosenTool === null || tools.includes(chosenTool) ? tools : [...tools, chosenTool];
}

/** None for an artifact that would go by its rarity, unless the table has given that a price. */
export function findMagicPrice(
  { spells, listedItem, rarity }: Outline,
  method: CraftingMethod,
  ruleset: ItemRulesetTables,
): MagicPrice | undefined {
  // A row for the Potion of Resistance serves for each of its variants.
  const ownRow =
    listedItem &&
    (ruleset.ownPriceOf(listedItem.name) ?? ruleset.ownPriceOf(listedItem.variantOf ?? ""));
  if (ownRow) return { basis: "LISTED_ROW", row: ownRow };

  const priceBy = (basis: PriceBasis): MagicPrice | undefined => {
    switch (basis) {
      case "NO_MAGIC":
        return { basis };
      case "SPELLS":
        return spells.length > 0 ? { basis } : undefined;
      case "RARITY":
        return byRow(basis, ruleset.rarities[rarity]);
      case "SCROLL_LEVEL":
        return byRow(basis, ruleset.scrolls[listedScrollLevel(listedItem?.name) ?? -1]);
      case "LISTED_ROW":
        return byRow(basis, ruleset.healingPotions.get(listedItem?.name ?? ""));
    }
  };
  return method.pricedBy.map(priceBy).find(Boolean);
}

export function resolveMagicPrice(
  outline: Outline,
  method: CraftingMethod,
  ruleset: ItemRulesetTables,
  findings: Findings,
): MagicPrice | null {
  const price = findMagicPrice(outline, method, ruleset);
  if (price) return price;
  const { listedItem } = outline;
  const listing = listedItem?.isRatedByCatalogue ? "listedItem" : "listedRarity";
  findings.refuse(
    "design.unpricedArtifact",
    { isPricedBySpells: method.pricedBy.includes("SPELLS") },
    [listedItem ? listing : "spells"],
  );
  return null;
}

function byRow<Basis>(basis: Basis, row?: Price): { basis: Basis; row: Price } | undefined {
  return row && { basis, row };
}
