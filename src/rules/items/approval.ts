// Whether the item as a whole is the GM's call. Each part notes its own calls as it is resolved.
import { isRarer, type Rarity } from "../characters/tiers.js";
import { inWords } from "../wording.js";
import type { ItemDesign } from "./design.js";
import type { Findings } from "./findings.js";
import { isAsPublished, isSpellScroll, type Outline } from "./item-sorts.js";
import type { CraftingMethod } from "./rulesets/shape.js";

export function noteApproval(
  design: ItemDesign,
  outline: Outline,
  { approval }: CraftingMethod,
  openRarity: Rarity | null,
  findings: Findings,
): void {
  const { listedItem, spells } = outline;
  const rarity = inWords(outline.rarity);
  if (!listedItem) {
    if (approval !== "ALWAYS") return;
    findings.askGm(`The design is no listed item, and counts as ${rarity}.`, ["spells"]);
    return;
  }
  // A scroll that names no spell would spare its maker from knowing one.
  const isPlain = approval === "IF_ALTERED" && (spells.length > 0 || !isSpellScroll(outline));
  const isOpen = openRarity !== null && !isRarer(outline.rarity, openRarity);
  // Otherwise a common potion's listing would carry a Wish at its price.
  if ((isPlain || isOpen) && isAsPublished(design, outline)) return;
  findings.askGm(`The design makes the listed item "${listedItem.name}" (${rarity}).`, [
    listedItem.isRatedByCatalogue ? "listedItem" : "listedRarity",
  ]);
}
