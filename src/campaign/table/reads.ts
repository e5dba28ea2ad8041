import type { Prisma } from "../../db/models.js";
import { type ExternalIdFilter, withExternalId } from "../../documents/client-data.js";
import { known } from "../../engine/access/identify.js";
import { type Campaign, WHOLE, toCampaign } from "../../engine/campaign.js";
import { byId } from "../../engine/reads/by-key.js";
import type { ArchivedFilter } from "../../engine/reads/lists.js";
import {
  foreignCursor,
  keyedById,
  type Page,
  pageOf,
  type PageRequest,
  walkOf,
} from "../../engine/reads/pages.js";
import type { Session } from "../../engine/session.js";

export const campaignById = byId<Campaign>(async (db, id) =>
  (await db.campaign.findMany({ where: { id, ...WHOLE } })).map(toCampaign),
);

/** Oldest first. Campaigns share no sequence of events, so these go by the clock. */
export async function listCampaigns(
  { db, caller }: Session,
  request: PageRequest & ArchivedFilter & ExternalIdFilter,
): Promise<Page<Campaign>> {
  const asker = known(caller);
  const visible = asker.role === "ADMIN" ? WHOLE : { id: asker.campaignId };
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
