import { type Catalogue, catalogueFor } from "../catalogue/catalogue.js";
import type { CustomSpell } from "../catalogue/custom-spell.js";
import type { HouseRules } from "../house-rules.js";
import { ITEM_RULESET_TABLES } from "./rulesets/index.js";
import type { SavedWorkshop } from "./workshops.js";

/** All that one table has chosen or saved which bears on an item's quote. */
export interface ItemRules {
  houseRules: HouseRules;
  catalogue: Catalogue;
  workshops: readonly SavedWorkshop[];
}

/** The catalogue is the chosen one, with the table's own spells and the ruleset's equipment. */
export function itemRules(
  houseRules: HouseRules,
  spells: readonly CustomSpell[] = [],
  workshops: readonly SavedWorkshop[] = [],
): ItemRules {
  const { equipment } = ITEM_RULESET_TABLES[houseRules.itemRuleset];
  return {
    houseRules,
    catalogue: catalogueFor(houseRules.catalogue, spells, equipment),
    workshops,
  };
}
