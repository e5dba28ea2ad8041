import type { Queries } from "../../db/database.js";
import type { Campaign } from "../../engine/campaign.js";
import { type BatchRead, entityById } from "../../engine/reads/by-key.js";
import { type ArchivedFilter, entityList } from "../../engine/reads/lists.js";
import type { Market } from "../../rules/shops/prices.js";
import { campaignById } from "../table/reads.js";
import { SHOP } from "./shop.js";

export const shopById = entityById(SHOP);

export const shopsOfCampaign = entityList(SHOP, {
  parent: "campaignId",
  direction: "asc",
  where: ({ archived }: ArchivedFilter) => ({ archived }),
});

/** Only a shop that charges less than a thing's value can lower another's offer. */
export async function readMarket(db: Queries, { id, houseRules }: Campaign): Promise<Market> {
  const where = { campaignId: id, open: true, archived: false, pricePercent: { lt: 100 } };
  return { openShops: await SHOP.read(db, { where }), downtimeMode: houseRules.downtimeMode };
}

export const marketOfCampaign: BatchRead<Market | null> = async (session, ids) => {
  const campaigns = await campaignById(session, ids, undefined);
  return Promise.all(campaigns.map(async (each) => each && readMarket(session.db.read, each)));
};
