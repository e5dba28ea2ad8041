import type { Queries } from "../../db/database.js";
import type { Prisma } from "../../db/models.js";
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
import { NOT_IMPORTING } from "../archive/unfinished.js";
import { withExternalId, type ExternalIdFilter } from "../documents/client-data.js";
import { type Campaign, toCampaign } from "../entities/campaign.js";
import { SPELL } from "../entities/spell.js";
import { WORKSHOP } from "../entities/workshop.js";
import { notFound } from "../errors.js";
import { type AccessToken, toAccessToken } from "../records.js";
import type { Session } from "../session.js";
import { readCampaignRules, type CampaignRules, campaignRules } from "../campaign-rules.js";
import { allInUse, type BatchRead, byId, entityById } from "./batch.js";
import { paged, type PageOrder } from "./lists.js";
import { foreignCursor, keyedById, type Page, pageOf, type PageRequest, walkOf } from "./pages.js";

export interface ArchivedFilter {
  archived: boolean;
}

export const campaignById = byId<Campaign>(async (db, id) =>
  (await db.campaign.findMany({ where: { id } })).map(toCampaign),
);

/** Oldest first. Campaigns share no sequence of events, so these go by the clock. */
export async function listCampaigns(
  { db, caller }: Session,
  request: PageRequest & ArchivedFilter & ExternalIdFilter,
): Promise<Page<Campaign>> {
  const asker = known(caller);
  const visible = asker.role === "ADMIN" ? NOT_IMPORTING : { id: asker.campaignId };
  const walk = walkOf(request);
  const sideOf = async (
    id: string | null,
    side: "gt" | "lt",
  ): Promise<Prisma.CampaignWhereInput> => {
    if (id === null) return {};
    const { createdAt } =
      (await db.read.campaign.findFirst({ where: { AND: [visible, { id }] } })) ?? {};
    if (!createdAt) throw foreignCursor();
    return { OR: [{ createdAt: { [side]: createdAt } }, { createdAt, id: { [side]: id } }] };
  };
  const [direction, ahead, behind] = walk.isBackward
    ? (["desc", "lt", "gt"] as const)
    : (["asc", "gt", "lt"] as const);
  const where = { ...visible, archived: request.archived, ...withExternalId(request) };
  const rows = await db.read.campaign.findMany({
    where: {
      ...where,
      AND: [await sideOf(walk.fromKey, ahead), await sideOf(walk.untilKey, behind)],
    },
    orderBy: [{ createdAt: direction }, { id: direction }],
    take: walk.size + 1,
  });
  return pageOf(keyedById(rows.map(toCampaign)), walk, () => db.read.campaign.count({ where }));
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
  const { value, problems } = overlayHouseRules(base, request.houseRules);
  return value
    ? {
        value: campaignRules(value, saved?.spells ?? [], saved?.workshops ?? []),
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
  paged({
    table: "accessToken",
    parent: "campaignId",
    direction: "asc",
    where: () => ({}),
    read: readTokens,
  }),
);
