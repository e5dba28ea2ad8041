import type { Queries } from "../../db/database.js";
import { notFound } from "../../engine/errors.js";
import type { BatchRead } from "../../engine/reads/by-key.js";
import { type Visibility, visibleTo } from "../../engine/secrecy/visibility.js";
import type { Write } from "../../engine/write/write.js";
import type { CustomSpell } from "../../rules/catalogue/catalogue.js";
import { NO_OWN_ITEMS, OwnItems } from "../../rules/catalogue/own-items.js";
import {
  DEFAULT_HOUSE_RULES,
  type HouseRules,
  type HouseRulesInput,
  overlayHouseRules,
} from "../../rules/house-rules.js";
import { itemRules, type ItemRules } from "../../rules/items/item-rules.js";
import type { Validated } from "../../rules/validation.js";
import { MAGIC_ITEM, readOwnItems } from "./magic-item.js";
import { campaignById } from "./reads.js";
import { SPELL } from "./spell.js";
import { WORKSHOP } from "./workshop.js";

/** What an item is priced under at one table. */
export interface CampaignRules extends ItemRules {
  spells: CustomSpell[];
  ownItems: OwnItems;
}

/** What a table has saved for itself. */
type Saved = Pick<CampaignRules, "spells" | "workshops" | "ownItems">;

const NOTHING_SAVED: Saved = { spells: [], workshops: [], ownItems: NO_OWN_ITEMS };

function campaignRules(
  houseRules: HouseRules,
  { spells, workshops, ownItems }: Saved,
): CampaignRules {
  const catalogue = ownItems.over(itemRules(houseRules, spells).catalogue);
  return { houseRules, catalogue, workshops, spells, ownItems };
}

async function readSaved(db: Queries, campaignId: string, visible: Visibility): Promise<Saved> {
  const inUse = { campaignId, archived: false };
  const spells = await SPELL.read(db, { where: inUse });
  return {
    spells: spells.sort((a, b) => a.name.localeCompare(b.name, "en")),
    workshops: await WORKSHOP.read(db, { where: { ...inUse, ...visible } }),
    ownItems: await readOwnItems(db, campaignId),
  };
}

/** The rules as the caller of a write sees them, unless `visible` says otherwise. */
export async function rulesOfWrite(write: Write, visible?: Visibility): Promise<CampaignRules> {
  const { id, houseRules } = write.campaign;
  const seen = visible ?? (await write.visible());
  const saved = await write.batch.unit.recall(
    JSON.stringify(["saved rules", id, seen]),
    [SPELL.table, WORKSHOP.table, MAGIC_ITEM.table],
    () => readSaved(write.tx, id, seen),
  );
  return campaignRules(houseRules, saved);
}

export const rulesOfCampaign: BatchRead<CampaignRules | null> = async (session, ids) => {
  const campaigns = await campaignById(session, ids, undefined);
  const visible = await visibleTo(session);
  return Promise.all(
    campaigns.map(
      async (campaign) =>
        campaign &&
        campaignRules(campaign.houseRules, await readSaved(session.db.read, campaign.id, visible)),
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
    ? { value: campaignRules(value, saved ?? NOTHING_SAVED), problems: [] }
    : { value, problems };
}
