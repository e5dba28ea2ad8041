import type { Queries } from "../db/database.js";
import type { Catalogue, CustomSpell } from "../rules/catalogue/catalogue.js";
import type { HouseRules } from "../rules/house-rules.js";
import { catalogueUnder } from "../rules/items/rulesets/index.js";
import type { Campaign } from "./entities/campaign.js";
import { SPELL } from "./entities/spell.js";

/** What an item is priced under at one table. */
export interface TableRules {
  houseRules: HouseRules;
  spells: CustomSpell[];
  catalogue: Catalogue;
}

export function tableRules(houseRules: HouseRules, spells: CustomSpell[]): TableRules {
  return { houseRules, spells, catalogue: catalogueUnder(houseRules, spells) };
}

export async function readTableRules(db: Queries, campaign: Campaign): Promise<TableRules> {
  const spells = await SPELL.read(db, { where: { campaignId: campaign.id, archived: false } });
  return tableRules(
    campaign.houseRules,
    spells.sort((a, b) => a.name.localeCompare(b.name, "en")),
  );
}
