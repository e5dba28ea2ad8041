import type { Queries } from "../../db/database.js";
import type * as rows from "../../db/models.js";
import { stored } from "../../documents/stored.js";
import type { Caller } from "../../engine/access/caller.js";
import { known } from "../../engine/access/identify.js";
import { actsFor, hasRole } from "../../engine/access/policy.js";
import { type BatchRead, byId, byKey, entityById } from "../../engine/reads/by-key.js";
import { entityList, type NameFilter, paged } from "../../engine/reads/lists.js";
import type { PageOrder } from "../../engine/reads/order.js";
import type { Page, PageRequest } from "../../engine/reads/pages.js";
import { toCopper } from "../../engine/records.js";
import type { Visibility } from "../../engine/secrecy/visibility.js";
import type { ItemQuote } from "../../rules/items/quote.js";
import type { Copper } from "../../rules/money.js";
import { actionsOn, type ProjectAction } from "../../rules/projects/lifecycle.js";
import { workersOn } from "../../rules/time/plans.js";
import { withShownQuotes } from "../items/shown-quote.js";
import { type Project, PROJECT } from "./project.js";
import { PROJECT_STEPS } from "./rights.js";

export const projectById = entityById(PROJECT);

export function nextProjectActions(caller: Caller, project: Project): ProjectAction[] {
  const asker = known(caller);
  return actionsOn(project).filter((step) => {
    const { role, owner } = PROJECT_STEPS[step];
    const actorIds = step === "LOG" ? workersOn(project) : [project[owner]];
    return hasRole(asker, role) && actorIds.some((id) => actsFor(asker, id));
  });
}

export interface ProjectFilter extends NameFilter {
  status?: rows.ProjectStatus | null;
}

function projectsBy(
  parent: "campaignId" | "crafterId",
): BatchRead<Page<Project>, PageRequest & ProjectFilter> {
  return entityList(PROJECT, {
    parent,
    direction: "desc",
    where: ({ status }: ProjectFilter) => ({ status: status ?? undefined }),
  });
}

export const projectsOfCampaign = projectsBy("campaignId");
export const projectsOfCrafter = projectsBy("crafterId");

/** By the project's id. */
export const paidItemQuote = byId<ItemQuote & { id: string }>(async (db, id, visible) => {
  const projects = await db.project.findMany({
    where: { ...visible, id, kind: "ITEM" },
    select: { id: true, name: true, itemQuote: true },
  });
  const quoted = projects.map(({ id, name, itemQuote }) => ({
    projectId: id,
    name,
    quote: stored.itemQuote.unpack(itemQuote),
  }));
  const shown = await withShownQuotes(db, visible, quoted);
  return shown.map(({ projectId, quote }) => ({ ...quote, id: projectId }));
});

export async function readLogs(
  db: Queries,
  where: rows.Prisma.DowntimeLogWhereInput,
  visible: Visibility,
  order?: PageOrder,
): Promise<DowntimeLog[]> {
  const logs = await db.downtimeLog.findMany({
    where: { AND: where, project: visible },
    include: { event: { select: { undoneBy: { select: { id: true } } } } },
    ...order,
  });
  return logs.map(({ goldSpentCp, event, ...log }) => ({
    ...log,
    goldSpent: toCopper(goldSpentCp),
    undone: event.undoneBy !== null,
  }));
}

export const logsOfProject = paged<DowntimeLog>({
  table: "downtimeLog",
  parent: "projectId",
  direction: "desc",
  where: (project) => ({ project }),
  read: (db, { where, ...order }) => readLogs(db, where, {}, order),
});

export const logById = byId((db, id, visible) => readLogs(db, { id }, visible));

export const logOfEvent = byKey<DowntimeLog>(
  (db, eventId, visible) => readLogs(db, { eventId }, visible),
  (log) => log.eventId,
);

export type DowntimeLog = Omit<rows.DowntimeLog, "goldSpentCp"> & {
  goldSpent: Copper;
  undone: boolean;
};
