import type { Catalogue } from "../catalogue/catalogue.js";
import type { HouseRules } from "../house-rules.js";
import type { SavedWorkshop } from "./workshops.js";

/** All that one table has chosen or saved which bears on an item's quote. */
export interface ItemRules {
  houseRules: HouseRules;
  catalogue: Catalogue;
  workshops: readonly SavedWorkshop[];
}
