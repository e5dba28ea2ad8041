import type { Queries } from "../../db/database.js";
import {
  DEFAULT_HOUSE_RULES,
  type HouseRules,
  type HouseRulesInput,
  overlayHouseRules,
} from "../../rules/house-rules.js";
import type { Validated } from "../../rules/validation.js";
import { known } from "../access/identify.js";
import { authorize } from "../access/policy.js";
import { visibleTo } from "../access/visibility.js";
import { type Campaign, toCampaign } from "../entities/campaign.js";
import { SPELL } from "../entities/spell.js";
import { WORKSHOP } from "../entities/workshop.js";
import { notFound } from "../errors.js";
import { type AccessToken, toAccessToken } from "../records.js";
import type { Session } from "../session.js";
import { readTableRules, type TableRules, tableRules } from "../table-rules.js";
import { allInUse, type BatchRead, byId, entityById } from "./batch.js";
import { paged, type PageOrder } from "./lists.js";
import { foreignCursor, type Page, pageOf, type PageRequest, readPageRequest } from "./pages.js";

export interface ArchiveFilter {
  archived: boolean;
}

export const campaignById = byId<Campaign>(async (db, id) =>
  (await db.campaign.findMany({ where: { id } })).map(toCampaign),
);

/** Oldest first. Campaigns share no sequence of events, so these go by the clock. */
export async function listCampaigns(
  { db, caller }: Session,
  request: PageRequest & ArchiveFilter,
): Promise<Page<Campaign>> {
  const asker = known(caller);
  const visible = asker.role === "ADMIN" ? {} : { id: asker.campaignId };
  const { first, afterKey } = readPageRequest(request);
  const after =
    afterKey === null
      ? null
      : await db.read.campaign.findFirst({ where: { AND: [visible, { id: afterKey }] } });
  if (afterKey !== null && !after) throw foreignCursor();
  const later = after && {
    OR: [
      { createdAt: { gt: after.createdAt } },
      { createdAt: after.createdAt, id: { gt: after.id } },
    ],
  };
  const rows = await db.read.campaign.findMany({
    where: { ...visible, ...later, archived: request.archived },
    orderBy: [{ createdAt: "asc" }, { id: "asc" }],
    take: first + 1,
  });
  return pageOf(rows.map(toCampaign), first, ({ id }) => id);
}

export const rulesOfCampaign: BatchRead<TableRules | null> = async (session, ids) => {
  const campaigns = await campaignById(session, ids, undefined);
  const visible = await visibleTo(session);
  return Promise.all(
    campaigns.map(
      async (campaign) => campaign && readTableRules(session.db.read, campaign, visible),
    ),
  );
};

/** What a quote is priced under: the request's house rules, over the named campaign's, over the defaults. */
export function rulesForQuote(
  request: { campaignId?: string | null; houseRules?: HouseRulesInput | null },
  campaignRules: TableRules | null,
): Validated<TableRules> {
  if (request.campaignId != null && !campaignRules)
    return { value: null, problems: [notFound(["campaignId"])] };
  const base: HouseRules = campaignRules?.houseRules ?? DEFAULT_HOUSE_RULES;
  const { value, problems } = overlayHouseRules(base, request.houseRules);
  return value
    ? {
        value: tableRules(value, campaignRules?.spells ?? [], campaignRules?.workshops ?? []),
        problems: [],
      }
    : { value, problems };
}

export const spellById = entityById(SPELL);
export const workshopById = entityById(WORKSHOP);
export const workshopsOfCampaign = allInUse(WORKSHOP);

function forGm<Value, Args>(read: BatchRead<Value, Args>): BatchRead<Value, Args> {
  return (session, keys, args) => {
    authorize(session.caller, "GM", "list access tokens");
    return read(session, keys, args);
  };
}

async function readTokens(
  db: Queries,
  query: { where: object } & Partial<PageOrder>,
): Promise<AccessToken[]> {
  return (await db.accessToken.findMany({ ...query, omit: { hash: true } })).map(toAccessToken);
}

export const accessTokenById = forGm(byId((db, id) => readTokens(db, { where: { id } })));

export const accessTokensOfCampaign = forGm(
  paged({ table: "accessToken", parent: "campaignId", direction: "asc", find: readTokens }),
);
