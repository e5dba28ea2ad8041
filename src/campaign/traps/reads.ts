import type { Queries } from "../../db/database.js";
import type * as rows from "../../db/models.js";
import { stored } from "../../documents/stored.js";
import type { Caller } from "../../engine/access/caller.js";
import { known } from "../../engine/access/identify.js";
import { isGm } from "../../engine/access/policy.js";
import { allByKey, type BatchRead, byId, entityById } from "../../engine/reads/by-key.js";
import { type ArchivedFilter, entityList, type NameFilter } from "../../engine/reads/lists.js";
import type { Insiders } from "../../engine/secrecy/insiders.js";
import { visibleRows } from "../../engine/secrecy/visibility.js";
import { transitionsFrom, type TrapAction } from "../../rules/traps/lifecycle.js";
import type { TrapQuote } from "../../rules/traps/quote.js";
import { type Approval, approvalOf } from "../approvals/approval.js";
import { currentQuote } from "./quote.js";
import { TRAP_GROUP } from "./trap-group.js";
import { type Trap, TRAP, TRAP_OUTLINE } from "./trap.js";

export const trapById = entityById(TRAP);

export interface TrapFilter extends ArchivedFilter, NameFilter {
  status?: rows.TrapStatus | null;
  /** Each as it is stored. */
  locations?: string[];
}

export const trapsOfCampaign = entityList(TRAP, {
  parent: "campaignId",
  direction: "asc",
  where: ({ archived, status, locations }: TrapFilter) => ({
    archived,
    status: status ?? undefined,
    location: locations && { in: locations },
  }),
});

export const trapsOfProject = allByKey<Trap & { projectId: string }>(
  async (db, projectId, visible) => {
    const links = await db.projectTrap.findMany({
      where: { projectId, trap: { is: visibleRows(TRAP, visible) } },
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
  readDossiers(db, { ...visible, id }),
);

/** By a trap's id: the characters whose players see it whole. Null for anyone but the GM. */
export const insidersOfTrap: BatchRead<string[] | null> = async (session, ids) => {
  if (!isGm(known(session.caller))) return ids.map(() => null);
  const { read: db } = session.db;
  const traps = await db.trap.findMany({
    where: { id: { in: [...ids] } },
    select: { id: true, secretId: true },
  });
  const secrets = await db.secret.findMany({
    where: { id: { in: traps.map(({ secretId }) => secretId) } },
  });
  const insiders = new Map(secrets.map(({ id, insiders }) => [id, (insiders as Insiders).flat()]));
  const byTrap = new Map(traps.map(({ id, secretId }) => [id, insiders.get(secretId)]));
  return ids.map((id) => byTrap.get(id) ?? []);
};

export const partsOfGroup = allByKey<TrapDossier>(
  (db, groupId, visible) => readDossiers(db, { ...visible, groupId }),
  (part) => part.groupId ?? "",
);

export const trapsAwaitingApproval = allByKey<TrapDossier>(
  async (db, campaignId, visible) => {
    const unreviewed = await readDossiers(db, {
      ...visible,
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
  const lacksApproval = ["WAITING", "DECLINED", "USED"].includes(dossier.approval);
  return transitionsFrom(dossier.status, dossier.quote.reset)
    .map(({ action }) => action)
    .filter((action) => action !== "PLACE" || isGm(asker))
    .filter((action) => action !== "BUILD" || isGm(asker) || !lacksApproval);
}

export const trapGroupById = entityById(TRAP_GROUP);

export const trapGroupsOfCampaign = entityList(TRAP_GROUP, {
  parent: "campaignId",
  direction: "asc",
});
