import type { Queries } from "../../db/database.js";
import type * as rows from "../../db/models.js";
import { transitionsFrom, type TrapAction } from "../../rules/traps/lifecycle.js";
import type { TrapQuote } from "../../rules/traps/quote.js";
import type { Caller } from "../access/caller.js";
import { known } from "../access/identify.js";
import { isGm, may } from "../access/policy.js";
import { type Approval, approvalOf } from "../approval.js";
import { stored } from "../documents/stored.js";
import { type Trap, TRAP_OUTLINE, type TrapGroup } from "../records.js";
import { currentQuote } from "../trap-quote.js";
import { allByKey, byId } from "./batch.js";
import type { ArchiveFilter } from "./campaigns.js";
import { paged } from "./listing.js";

export const trapById = byId<Trap>((db, id, visible) =>
  db.trap.findMany({ where: { ...visible.trap, id }, select: TRAP_OUTLINE }),
);

export interface TrapFilter extends ArchiveFilter {
  status?: rows.TrapStatus | null;
}

export const trapsOfCampaign = paged<Trap, TrapFilter>({
  direction: "asc",
  parentOf: (trap) => trap.campaignId,
  locate: (db, query) => db.trap.findUnique(query),
  find: (db, campaignId, { onward, order }, visible, { archived, status }) =>
    db.trap.findMany({
      where: { AND: [visible.trap, onward], campaignId, archived, status: status ?? undefined },
      select: TRAP_OUTLINE,
      ...order,
    }),
});

export const trapsOfProject = allByKey<Trap & { projectId: string }>(
  async (db, projectId, visible) => {
    const links = await db.projectTrap.findMany({
      where: { projectId, trap: { is: visible.trap } },
      select: { projectId: true, trap: { select: TRAP_OUTLINE } },
      orderBy: { trap: { part: "asc" } },
    });
    return links.map((link) => ({ ...link.trap, projectId: link.projectId }));
  },
  (trap) => trap.projectId,
);

/** A trap as its designer, its builders and the GM know it. */
export interface TrapDossier extends Omit<rows.Trap, "quote"> {
  quote: TrapQuote;
  approval: Approval;
  /** It or its campaign is archived. */
  isFrozen: boolean;
  openProjectId: string | null;
}

async function readDossiers(
  db: Queries,
  where: rows.Prisma.TrapWhereInput,
): Promise<TrapDossier[]> {
  const traps = await db.trap.findMany({
    where,
    orderBy: [{ sequence: "asc" }, { part: "asc" }],
    include: {
      campaign: { select: { houseRules: true, archived: true } },
      projects: { where: { project: { status: "IN_PROGRESS" } }, select: { projectId: true } },
    },
  });
  return traps.map(({ campaign, projects, ...trap }) => {
    const houseRules = stored.houseRules.unpack(campaign.houseRules);
    const quote = currentQuote(trap, houseRules);
    const isToBeBuilt = transitionsFrom(trap.status, quote.reset).some(
      ({ action }) => action === "BUILD",
    );
    const approval = approvalOf(trap.verdict, isToBeBuilt ? quote.gmCalls : [], houseRules);
    const isFrozen = trap.archived || campaign.archived;
    return { ...trap, quote, approval, isFrozen, openProjectId: projects[0]?.projectId ?? null };
  });
}

export const dossierOfTrap = byId<TrapDossier>((db, id, visible) =>
  readDossiers(db, { ...visible.trapInFull, id }),
);

export const partsOfGroup = allByKey<TrapDossier>(
  (db, groupId, visible) => readDossiers(db, { ...visible.trapInFull, groupId }),
  (part) => part.groupId ?? "",
);

export const trapsAwaitingApproval = allByKey<TrapDossier>(
  async (db, campaignId, visible) => {
    const unreviewed = await readDossiers(db, {
      AND: visible.trapInFull,
      campaignId,
      verdict: "NONE",
      archived: false,
    });
    return unreviewed.filter(({ approval }) => approval === "WAITING");
  },
  (trap) => trap.campaignId,
);

export function nextTrapActions(caller: Caller, dossier: TrapDossier | null): TrapAction[] {
  if (!dossier || dossier.isFrozen) return [];
  const asker = known(caller);
  const lacksApproval = dossier.approval === "WAITING" || dossier.approval === "DECLINED";
  return transitionsFrom(dossier.status, dossier.quote.reset)
    .map(({ action }) => action)
    .filter((action) => action !== "PLACE" || may(asker, "placeTrap"))
    .filter((action) => action !== "BUILD" || isGm(asker) || !lacksApproval);
}

export const trapGroupById = byId<TrapGroup>((db, id, visible) =>
  db.trapGroup.findMany({ where: { ...visible.trapGroup, id } }),
);

export const trapGroupsOfCampaign = paged<TrapGroup>({
  direction: "asc",
  parentOf: (group) => group.campaignId,
  locate: (db, query) => db.trapGroup.findUnique(query),
  find: (db, campaignId, { onward, order }, visible) =>
    db.trapGroup.findMany({ where: { AND: [visible.trapGroup, onward], campaignId }, ...order }),
});
