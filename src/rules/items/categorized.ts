import type { EquipmentCategory, MagicItemCategory } from "../catalogue/categories.js";
import type { ItemPowers } from "../catalogue/item-powers.js";
import type { Tool } from "../characters/tools.js";
import type { BaseKind } from "./bases.js";

/** Enough of an item to tell its category and its tools. */
export interface Categorized {
  base: { name: string; kind: BaseKind; category: EquipmentCategory | null; tools: Tool[] };
  listedItem: {
    category: MagicItemCategory | null;
    variantOf: string | null;
    powers?: ItemPowers | null;
    own?: { consumable: boolean } | null;
  } | null;
}
