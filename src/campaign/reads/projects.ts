import type { Queries } from "../../db/database.js";
import type * as rows from "../../db/models.js";
import type { ItemQuote } from "../../rules/items/quote.js";
import type { Page, PageRequest } from "./pages.js";
import { PROJECT_ACTIONS, type ProjectAction } from "../../rules/projects/lifecycle.js";
import type { Caller } from "../access/caller.js";
import { known } from "../access/identify.js";
import { actsFor, may, PROJECT_STEPS } from "../access/policy.js";
import type { Visibility } from "../access/visibility.js";
import { stored } from "../documents/stored.js";
import {
  type DowntimeLog,
  type Project,
  PROJECT_OMISSIONS,
  toCopper,
  toProject,
} from "../records.js";
import { type BatchRead, byId, byKey } from "./batch.js";
import { paged, type Stretch } from "./listing.js";

export const projectById = byId<Project>(async (db, id, visible) =>
  (await db.project.findMany({ where: { ...visible.project, id }, omit: PROJECT_OMISSIONS })).map(
    toProject,
  ),
);

export function nextProjectActions(caller: Caller, project: Project): ProjectAction[] {
  const asker = known(caller);
  return PROJECT_ACTIONS[project.status].filter((step) => {
    const { action, owner } = PROJECT_STEPS[step];
    return may(asker, action) && actsFor(asker, project[owner]);
  });
}

export interface ProjectFilter {
  status?: rows.ProjectStatus | null;
}

function projectsBy(
  parent: "campaignId" | "crafterId",
): BatchRead<Page<Project>, PageRequest & ProjectFilter> {
  return paged<Project, ProjectFilter>({
    direction: "desc",
    parentOf: (project) => project[parent],
    locate: (db, query) => db.project.findUnique(query),
    async find(db, parents, { onward, order }, visible, { status }) {
      const where = {
        AND: [visible.project, onward],
        [parent]: parents,
        status: status ?? undefined,
      };
      return (await db.project.findMany({ where, ...order, omit: PROJECT_OMISSIONS })).map(
        toProject,
      );
    },
  });
}

export const projectsOfCampaign = projectsBy("campaignId");
export const projectsOfCrafter = projectsBy("crafterId");

/** By project id. Whoever may see an item may read its quote, even if its maker is hidden. */
export const paidItemQuote = byId<ItemQuote & { id: string }>(async (db, id, visible) => {
  const projects = await db.project.findMany({
    where: {
      id,
      kind: "ITEM",
      OR: [{ id, ...visible.project }, { items: { some: visible.item } }],
    },
    select: { id: true, itemQuote: true },
  });
  return projects.map((project) => ({
    ...stored.itemQuote.unpack(project.itemQuote),
    id: project.id,
  }));
});

export async function readLogs(
  db: Queries,
  where: rows.Prisma.DowntimeLogWhereInput,
  visible: Visibility,
  order?: Stretch["order"],
): Promise<DowntimeLog[]> {
  const logs = await db.downtimeLog.findMany({
    where: { AND: where, project: { is: visible.project } },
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
  direction: "desc",
  parentOf: (log) => log.projectId,
  locate: (db, query) => db.downtimeLog.findUnique(query),
  find: (db, projectId, { onward, order }, visible) =>
    readLogs(db, { ...onward, projectId }, visible, order),
});

export const logOfEvent = byKey<DowntimeLog>(
  (db, eventId, visible) => readLogs(db, { eventId }, visible),
  (log) => log.eventId,
);
