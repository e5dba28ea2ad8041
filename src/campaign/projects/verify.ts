// What each project was paid and refunded, by the ledger, and its progress, by its logs.
import type { Queries } from "../../db/database.js";
import type * as rows from "../../db/models.js";
import type { PatchOf } from "../../engine/entity.js";
import { pagesOf } from "../../engine/reads/walk.js";
import {
  inCopper,
  purseEntries,
  type Replay,
  type ReplayedEvent,
  type Report,
  type ReportOn,
  totalOfEntries,
} from "../../engine/verify/findings.js";
import { counted } from "../../rules/wording.js";
import { PROJECT } from "./project.js";

interface Tally {
  paidCp: bigint;
  feeCp: bigint;
  /** Net of refunds that were undone. */
  refundedCp: bigint;
  payerIds: string[];
  loggedDays: number;
  /** The income of its logs, less what they spent. */
  earnedCp: bigint;
}

export class ProjectReplay implements Replay {
  private readonly tallies = new Map<string, Tally>();

  replay(event: ReplayedEvent, report: Report, undone?: ReplayedEvent): void {
    if (event.kind !== "UNDO") checkLog(event, report);
    this.countLog(event, 1);
    if (undone) this.countLog(undone, -1);

    const payments = event.kind === "UNDO" ? [] : purseEntries(event, "PROJECT_PAYMENT");
    const refunds = purseEntries(event, "REFUND");
    const fees = event.kind === "PROJECT_STARTED" ? purseEntries(event, "TRANSFER") : [];
    if (payments.length + refunds.length + fees.length === 0) return;
    const projectId = event.effects.find((effect) => effect.subject === "project")?.subjectId;
    if (projectId == null) {
      report("it pays for or refunds no project");
      return;
    }
    const tally = this.tallyOf(projectId);
    tally.paidCp -= totalOfEntries(payments);
    tally.feeCp += totalOfEntries(fees.filter(({ amountCp }) => amountCp > 0));
    tally.refundedCp += totalOfEntries(refunds);
    const ownerIds = [...payments, ...refunds].flatMap(({ ownerId }) => ownerId ?? []);
    tally.payerIds = [...new Set([...tally.payerIds, ...ownerIds])];
  }

  private countLog(event: ReplayedEvent, sign: 1 | -1): void {
    if (!event.log) return;
    const { projectId, progressDays, goldSpentCp } = event.log;
    const tally = this.tallyOf(projectId);
    tally.loggedDays += sign * progressDays;
    tally.earnedCp += BigInt(sign) * (totalOfEntries(purseEntries(event, "INCOME")) - goldSpentCp);
  }

  async compare(tx: Queries, campaignId: string, on: ReportOn): Promise<void> {
    const omit = { itemQuote: true } as const;
    for await (const page of pagesOf({ campaignId }, (query) =>
      tx.project.findMany({ ...query, omit }),
    )) {
      for (const project of page) this.compareProject(project, on("project", project.id));
    }
  }

  private compareProject(project: Omit<rows.Project, "itemQuote">, report: Report): void {
    const { id, status, daysDone, daysRequired } = project;
    const { paidCp, feeCp, refundedCp, payerIds, loggedDays, earnedCp } = this.tallyOf(id);
    this.tallies.delete(id);
    if (project.paidCp !== paidCp) {
      report(`its payment is ${inCopper(project.paidCp)}, but the ledger has ${inCopper(paidCp)}`);
    }
    if (project.feeCp !== feeCp) {
      report(`its fee is ${inCopper(project.feeCp)}, but the ledger has ${inCopper(feeCp)}`);
    }
    for (const payerId of payerIds.filter((each) => each !== project.payerId)) {
      report(`its payer is ${project.payerId}, but the ledger has ${payerId}`);
    }
    const dueCp = status === "CANCELLED" ? (paidCp * BigInt(project.refundPercent)) / 100n : 0n;
    if (refundedCp !== dueCp) {
      report(`its refund should be ${inCopper(dueCp)}, but the ledger has ${inCopper(refundedCp)}`);
    }
    if (daysDone !== loggedDays) {
      report(`it has ${counted(daysDone, "day")} done, but its logs give ${loggedDays}`);
    }
    const dueEarningsCp = BigInt(loggedDays) * (project.incomePerDayCp - project.costPerDayCp);
    if (earnedCp > dueEarningsCp && loggedDays === daysDone) {
      report(
        `its days net at most ${inCopper(dueEarningsCp)}, but the ledger has ${inCopper(earnedCp)}`,
      );
    }
    if (status === "COMPLETED" ? daysDone !== daysRequired : daysDone >= daysRequired) {
      report(`it is ${status} with ${daysDone} of ${counted(daysRequired, "day")} done`);
    }
  }

  private tallyOf(id: string): Tally {
    const tally = this.tallies.get(id) ?? {
      paidCp: 0n,
      feeCp: 0n,
      refundedCp: 0n,
      payerIds: [],
      loggedDays: 0,
      earnedCp: 0n,
    };
    this.tallies.set(id, tally);
    return tally;
  }
}

/** A log tells of the same progress, gold and days as the rest of its event. */
function checkLog(event: ReplayedEvent, report: Report): void {
  const { log, effects } = event;
  for (const { subject, subjectId: projectId, before, after } of effects) {
    if (subject !== "project") continue;
    const gained = daysDoneIn(after) - daysDoneIn(before);
    const logged = log?.projectId === projectId ? log.progressDays : 0;
    if (gained === logged) continue;
    report(`it advances project ${projectId} by ${counted(gained, "day")}, but logs ${logged}`);
  }
  const spentCp = -totalOfEntries(purseEntries(event, "DOWNTIME_EXPENSE"));
  const loggedCp = log?.goldSpentCp ?? 0n;
  if (spentCp !== loggedCp && event.kind !== "DOWNTIME_SPENT") {
    report(`it spends ${inCopper(spentCp)} on downtime, but logs ${inCopper(loggedCp)}`);
  }
  if (!log && purseEntries(event, "INCOME").length > 0) report("it has income, but logs no work");
  if (!log) return;
  const worker = effects.find(({ subjectId }) => subjectId === log.characterId);
  const isOnProject = effects.some(({ subjectId }) => subjectId === log.projectId);
  if (!worker || !isOnProject || log.sequence !== event.sequence) {
    report("its log is of another character, project or event");
  } else if (worker.days !== 0 && worker.days !== -log.days) {
    report(`it spends ${counted(-worker.days, "banked day")}, but logs ${log.days}`);
  }
  if (log.progressDays !== 0 && log.progressDays !== log.days) {
    report(`it logs ${counted(log.progressDays, "day")} of progress in ${log.days} of work`);
  }
}

function daysDoneIn(patch: unknown): number {
  return (patch as PatchOf<typeof PROJECT> | null)?.daysDone ?? 0;
}
