import type { Queries } from "../db/database.js";
import type { CustomSpell } from "../rules/catalogue/catalogue.js";
import type { HouseRules } from "../rules/house-rules.js";
import { itemRules, type ItemRules } from "../rules/items/item-rules.js";
import type { SavedWorkshop } from "../rules/items/workshops.js";
import type { Visibility } from "./access/visibility.js";
import type { Campaign } from "./entities/campaign.js";
import { SPELL } from "./entities/spell.js";
import { WORKSHOP } from "./entities/workshop.js";

/** What an item is priced under at one table. */
export interface CampaignRules extends ItemRules {
  spells: CustomSpell[];
}

export function campaignRules(
  houseRules: HouseRules,
  spells: CustomSpell[],
  workshops: readonly SavedWorkshop[],
): CampaignRules {
  return { spells, ...itemRules(houseRules, spells, workshops) };
}

export async function readCampaignRules(
  db: Queries,
  campaign: Campaign,
  visible: Visibility,
): Promise<CampaignRules> {
  const inUse = { campaignId: campaign.id, archived: false };
  const spells = await SPELL.read(db, { where: inUse });
  return campaignRules(
    campaign.houseRules,
    spells.sort((a, b) => a.name.localeCompare(b.name, "en")),
    await WORKSHOP.read(db, { where: { ...inUse, ...visible } }),
  );
}
