import type { Queries } from "../db/database.js";
import type { Catalogue, CustomSpell } from "../rules/catalogue/catalogue.js";
import type { HouseRules } from "../rules/house-rules.js";
import { catalogueUnder } from "../rules/items/rulesets/index.js";
import { stored } from "./documents/stored.js";
import type { Campaign } from "./records.js";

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
  const rows = await db.campaignSpell.findMany({
    where: { campaignId: campaign.id },
    orderBy: { nameKey: "asc" },
  });
  return tableRules(
    campaign.houseRules,
    rows.map(({ spell }) => stored.spell.unpack(spell)),
  );
}
