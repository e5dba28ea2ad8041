// Whether the item as a whole is the GM's call. Each part notes its own calls as it is resolved.
import type { Catalogue } from "../catalogue/catalogue.js";
import type { ItemRules } from "./item-rules.js";
import { type ListedItem, namesakeOf } from "./resolve-listed-item.js";
import { isRarer } from "../characters/tiers.js";
import { inWords } from "../wording.js";
import type { ItemDesign } from "./design.js";
import type { Findings } from "./findings.js";
import { isAsPublished, isSpellScroll, type Outline } from "./item-sorts.js";
import type { CraftingMethod } from "./rulesets/shape.js";

export function noteApproval(
  design: ItemDesign,
  outline: Outline,
  { approval }: CraftingMethod,
  { houseRules: { openRarity }, catalogue }: Pick<ItemRules, "houseRules" | "catalogue">,
  findings: Findings,
): void {
  const { listedItem, spells } = outline;
  const rarity = inWords(outline.rarity);
  if (!listedItem) {
    if (approval !== "ALWAYS") return;
    findings.askGm(`The design is no listed item, and counts as ${rarity}.`, ["spells"]);
    return;
  }
  // A scroll that names no spell would spare its maker from knowing one, and its components.
  const isBlankScroll = spells.length === 0 && isSpellScroll(outline);
  const isOpen = openRarity !== null && !isRarer(outline.rarity, openRarity);
  // Otherwise a common potion's listing would carry a Wish at its price.
  if ((approval === "IF_ALTERED" || isOpen) && !isBlankScroll && isAsPublished(design, outline)) {
    noteOtherName(design.name, listedItem, catalogue, findings);
    return;
  }
  findings.askGm(`The design makes the listed item "${listedItem.name}" (${rarity}).`, [
    listedItem.isRatedByCatalogue ? "listedItem" : "listedRarity",
  ]);
}

/** A common potion must not pass for a supreme one. */
function noteOtherName(
  name: string,
  listedItem: ListedItem,
  catalogue: Catalogue,
  findings: Findings,
): void {
  const namesake = namesakeOf(name, catalogue);
  if (!namesake || [listedItem.name, listedItem.variantOf].includes(namesake.name)) return;
  findings.askGm(
    `The design has the name of the listed item "${namesake.name}", but makes "${listedItem.name}".`,
    ["name"],
  );
}
