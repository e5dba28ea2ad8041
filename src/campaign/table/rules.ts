import type { Queries } from "../../db/database.js";
import type { Campaign } from "../../engine/campaign.js";
import { notFound } from "../../engine/errors.js";
import type { BatchRead } from "../../engine/reads/by-key.js";
import { type Visibility, visibleTo } from "../../engine/secrecy/visibility.js";
import type { CustomSpell } from "../../rules/catalogue/catalogue.js";
import { NO_OWN_ITEMS, OwnItems } from "../../rules/catalogue/own-items.js";
import {
  DEFAULT_HOUSE_RULES,
  type HouseRules,
  type HouseRulesInput,
  overlayHouseRules,
} from "../../rules/house-rules.js";
import { itemRules, type ItemRules } from "../../rules/items/item-rules.js";
import type { SavedWorkshop } from "../../rules/items/workshops.js";
import type { Validated } from "../../rules/validation.js";
import { readOwnItems } from "./magic-item.js";
import { campaignById } from "./reads.js";
import { SPELL } from "./spell.js";
import { WORKSHOP } from "./workshop.js";

/** What an item is priced under at one table. */
export interface CampaignRules extends ItemRules {
  spells: CustomSpell[];
  ownItems: OwnItems;
}

export function campaignRules(
  houseRules: HouseRules,
  spells: CustomSpell[],
  workshops: readonly SavedWorkshop[],
  ownItems = NO_OWN_ITEMS,
): CampaignRules {
  const rules = itemRules(houseRules, spells, workshops);
  return { ...rules, spells, ownItems, catalogue: ownItems.over(rules.catalogue) };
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
    await readOwnItems(db, campaign.id),
  );
}

export const rulesOfCampaign: BatchRead<CampaignRules | null> = async (session, ids) => {
  const campaigns = await campaignById(session, ids, undefined);
  const visible = await visibleTo(session);
  return Promise.all(
    campaigns.map(
      async (campaign) => campaign && readCampaignRules(session.db.read, campaign, visible),
    ),
  );
};

/** What a quote is priced under: the request's house rules, over the named campaign's, over the defaults. */
export function rulesForQuote(
  request: { campaignId?: string | null; houseRules?: HouseRulesInput | null },
  saved: CampaignRules | null,
): Validated<CampaignRules> {
  if (request.campaignId != null && !saved)
    return { value: null, problems: [notFound(["campaignId"])] };
  const base: HouseRules = saved?.houseRules ?? DEFAULT_HOUSE_RULES;
  const { value, problems } = overlayHouseRules(base, request.houseRules, saved?.ownItems);
  return value
    ? {
        value: campaignRules(value, saved?.spells ?? [], saved?.workshops ?? [], saved?.ownItems),
        problems: [],
      }
    : { value, problems };
}
