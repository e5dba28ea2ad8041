import type { CustomSpell } from "../../rules/catalogue/catalogue.js";
import {
  DEFAULT_HOUSE_RULES,
  type HouseRules,
  type HouseRulesInput,
  overlayHouseRules,
} from "../../rules/house-rules.js";
import { foreignCursor, type Page, pageOf, type PageRequest, readPageRequest } from "./pages.js";
import type { Validated } from "../../rules/validation.js";
import { authorize } from "../access/policy.js";
import { visibleTo } from "../access/visibility.js";
import { stored } from "../documents/stored.js";
import { notFound } from "../errors.js";
import { type AccessToken, type Campaign, toAccessToken, toCampaign } from "../records.js";
import type { Session } from "../session.js";
import { readTableRules, type TableRules, tableRules } from "../table-rules.js";
import { type BatchRead, byId } from "./batch.js";
import { paged } from "./listing.js";

export interface ArchiveFilter {
  archived: boolean;
}

export const campaignById = byId<Campaign>(async (db, id, visible) =>
  (await db.campaign.findMany({ where: { AND: [visible.campaign, { id }] } })).map(toCampaign),
);

/** Oldest first. Campaigns share no sequence of events, so these go by the clock. */
export async function listCampaigns(
  { db, caller }: Session,
  request: PageRequest & ArchiveFilter,
): Promise<Page<Campaign>> {
  const visible = visibleTo(caller).campaign;
  const { first, afterKey } = readPageRequest(request);
  const after =
    afterKey === null
      ? null
      : await db.read.campaign.findFirst({ where: { AND: [visible, { id: afterKey }] } });
  if (afterKey !== null && !after) throw foreignCursor();
  const onward = after && {
    OR: [
      { createdAt: { gt: after.createdAt } },
      { createdAt: after.createdAt, id: { gt: after.id } },
    ],
  };
  const rows = await db.read.campaign.findMany({
    where: { ...visible, ...onward, archived: request.archived },
    orderBy: [{ createdAt: "asc" }, { id: "asc" }],
    take: first + 1,
  });
  return pageOf(rows.map(toCampaign), first, ({ id }) => id);
}

export const rulesOfCampaign: BatchRead<TableRules | null> = async (session, ids) => {
  const campaigns = await campaignById(session, ids, undefined);
  return Promise.all(
    campaigns.map(async (campaign) => campaign && readTableRules(session.db.read, campaign)),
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
    ? { value: tableRules(value, campaignRules?.spells ?? []), problems: [] }
    : { value, problems };
}

export const spellById = byId<CustomSpell & { id: string }>(async (db, id, visible) => {
  const rows = await db.campaignSpell.findMany({ where: { id, campaign: visible.campaign } });
  return rows.map((row) => ({ ...stored.spell.unpack(row.spell), id: row.id }));
});

function forGm<Value, Args>(read: BatchRead<Value, Args>): BatchRead<Value, Args> {
  return (session, keys, args) => {
    authorize(session.caller, "listAccessTokens");
    return read(session, keys, args);
  };
}

export const accessTokenById = forGm(
  byId<AccessToken>(async (db, id, visible) =>
    (
      await db.accessToken.findMany({
        where: { id, campaign: visible.campaign },
        omit: { hash: true },
      })
    ).map(toAccessToken),
  ),
);

export const accessTokensOfCampaign = forGm(
  paged<AccessToken>({
    direction: "asc",
    parentOf: (token) => token.campaignId,
    locate: (db, query) => db.accessToken.findUnique(query),
    async find(db, campaignId, { onward, order }, visible) {
      const where = { ...onward, campaignId, campaign: visible.campaign };
      return (await db.accessToken.findMany({ where, ...order, omit: { hash: true } })).map(
        toAccessToken,
      );
    },
  }),
);
