// Replays a campaign's history and compares the outcome with what is stored. It holds a page of
// events at a time, and a few figures for each character, project, item, trap and recipe.
import type { Queries } from "../../db/database.js";
import type * as rows from "../../db/models.js";
import { MAX_PARTS, MIN_PARTS } from "../../rules/traps/group.js";
import { counted } from "../../rules/wording.js";
import { authorize } from "../access/policy.js";
import { notFound, Refusal } from "../errors.js";
import { isId } from "../ids.js";
import { PROJECT_OMISSIONS } from "../records.js";
import type { Session } from "../session.js";
import type { ReportOn } from "./findings.js";
import { LedgerReplay } from "./ledger.js";
import { ProjectReplay } from "./projects.js";
import { SubjectReplay } from "./subjects.js";
import { checkUndo } from "./undos.js";
import { findWholeEvents, walk, type WholeEvent } from "./walk.js";

export const MAX_NAMED_DISCREPANCIES = 1_000;

export interface Verification {
  campaign: Pick<rows.Campaign, "id" | "name" | "eventCount">;
  /** A sentence for each, naming its place, up to `MAX_NAMED_DISCREPANCIES`. */
  discrepancies: string[];
  discrepancyCount: number;
}

const OUTLINE = { id: true, name: true, eventCount: true } as const;

/** Verifies one campaign or all. Each is read from a snapshot, so servers may go on writing. */
export async function verifyCampaigns(
  { db, caller }: Session,
  campaignId?: string,
): Promise<Verification[]> {
  authorize(caller, "verifyCampaigns");
  const ids =
    campaignId === undefined
      ? await db.read.campaign.findMany({ select: { id: true }, orderBy: { createdAt: "asc" } })
      : [{ id: campaignId }].filter(({ id }) => isId(id));
  const verifications: Verification[] = [];
  for (const where of ids) {
    await db.snapshot(async (tx) => {
      const campaign = await tx.campaign.findUnique({ where, select: OUTLINE });
      if (campaign) verifications.push(await verifyCampaign(tx, campaign));
    });
  }
  if (campaignId !== undefined && verifications.length === 0) {
    throw new Refusal([notFound(["campaignId"])]);
  }
  return verifications;
}

/** Verifies a campaign as `tx` sees it. `onEvent` hears the number of each event replayed. */
export async function verifyCampaign(
  tx: Queries,
  campaign: Verification["campaign"],
  onEvent?: (sequence: number) => void,
): Promise<Verification> {
  const outcome: Verification = { campaign, discrepancies: [], discrepancyCount: 0 };
  const on: ReportOn = (noun, name) => (fault) => {
    outcome.discrepancyCount += 1;
    if (outcome.discrepancyCount > MAX_NAMED_DISCREPANCIES) return;
    outcome.discrepancies.push(`${noun} ${name}: ${fault}.`);
  };
  const [ledger, subjects, projects] = [
    new LedgerReplay(),
    new SubjectReplay(),
    new ProjectReplay(),
  ];

  let last = 0;
  for await (const { undone, ...event } of eventsWithOriginals(tx, campaign.id)) {
    const report = on("Event", `${event.sequence} (${event.id})`);
    if (event.sequence !== last + 1) report(`event ${last + 1} should come here`);
    last = event.sequence;
    ledger.replay(event, report);
    subjects.replay(event, report);
    projects.replay(event, undone, report);
    checkUndo(event, undone, report);
    onEvent?.(last);
  }
  if (last !== campaign.eventCount) {
    const report = on("Campaign", campaign.id);
    report(`it counts ${counted(campaign.eventCount, "event")}, but the last is number ${last}`);
  }

  await ledger.compare(tx, campaign.id, on);
  await compareProjects(tx, campaign.id, subjects, projects, on);
  await compareItems(tx, campaign.id, subjects, on);
  await compareTraps(tx, campaign.id, subjects, on);
  for await (const recipe of walk(campaign.id, (page) => tx.recipe.findMany(page))) {
    subjects.compare("recipe", recipe, on("Recipe", recipe.id));
  }
  subjects.reportStrays(on);
  return outcome;
}

function eventsWithOriginals(
  tx: Queries,
  campaignId: string,
): AsyncIterable<WholeEvent & { undone: WholeEvent | undefined }> {
  return walk(campaignId, async (page) => {
    const events = await findWholeEvents(tx, page);
    const ids = events.flatMap(({ undoesId }) => undoesId ?? []);
    const originals = await findWholeEvents(tx, { where: { id: { in: ids } } });
    const byId = new Map<string | null, WholeEvent>(originals.map((each) => [each.id, each]));
    return events.map((event) => ({ ...event, undone: byId.get(event.undoesId) }));
  });
}

async function compareProjects(
  tx: Queries,
  campaignId: string,
  subjects: SubjectReplay,
  projects: ProjectReplay,
  on: ReportOn,
): Promise<void> {
  const stored = walk(campaignId, (page) =>
    tx.project.findMany({ ...page, omit: PROJECT_OMISSIONS }),
  );
  for await (const project of stored) {
    const report = on("Project", project.id);
    subjects.compare("project", project, report);
    projects.compare(project, report);
  }
}

async function compareItems(
  tx: Queries,
  campaignId: string,
  subjects: SubjectReplay,
  on: ReportOn,
): Promise<void> {
  const items = walk(campaignId, (page) =>
    tx.item.findMany({ ...page, include: { project: { select: { kind: true, status: true } } } }),
  );
  for await (const { project, ...item } of items) {
    const report = on("Item", item.id);
    subjects.compare("item", item, report);
    const isMade = item.status === "VOIDED" || project.status === "COMPLETED";
    if (project.kind !== "ITEM" || !isMade) report(`project ${item.projectId} can't have made it`);
  }
}

async function compareTraps(
  tx: Queries,
  campaignId: string,
  subjects: SubjectReplay,
  on: ReportOn,
): Promise<void> {
  const open = { where: { project: { status: "IN_PROGRESS" } } } as const;
  const traps = walk(campaignId, (page) =>
    tx.trap.findMany({ ...page, include: { projects: open } }),
  );
  for await (const { projects, ...trap } of traps) {
    const report = on("Trap", trap.id);
    subjects.compare("trap", trap, report);
    if (projects.length !== (trap.status === "UNDER_CONSTRUCTION" ? 1 : 0)) {
      report(`it is ${trap.status} with ${counted(projects.length, "open project")}`);
    }
  }
  const groups = walk(campaignId, (page) =>
    tx.trapGroup.findMany({ ...page, include: { parts: { select: { id: true } } } }),
  );
  for await (const { id, parts } of groups) {
    if (parts.length >= MIN_PARTS && parts.length <= MAX_PARTS) continue;
    on("Trap group", id)(`it has ${counted(parts.length, "part")}`);
  }
}
