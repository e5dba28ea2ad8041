// Replays a campaign's history and compares the outcome with what is stored. It holds a page of
// events at a time, and a few figures for each row of an entity.
import type { Queries } from "../../db/database.js";
import type * as rows from "../../db/models.js";
import { capitalized, counted } from "../../rules/wording.js";
import { authorize } from "../access/policy.js";
import { WHOLE } from "../campaign.js";
import { notFound, Refusal } from "../errors.js";
import { isId } from "../ids.js";
import { readWholeEvents } from "../reads/events.js";
import { pagesOf } from "../reads/walk.js";
import { Registry } from "../registry.js";
import { Secrets } from "../secrecy/secrets.js";
import type { Session } from "../session.js";
import { placeOfEvent, type Replay, type ReportOn } from "./findings.js";
import { SecretCheck } from "./secrets.js";
import { SubjectReplay } from "./subjects.js";
import { checkUndo } from "./undos.js";

const MAX_NAMED_DISCREPANCIES = 1_000;

export interface Verification {
  campaign: Pick<rows.Campaign, "id" | "name" | "eventCount" | "upgradePending">;
  /** A sentence for each, naming its place, up to `MAX_NAMED_DISCREPANCIES`. */
  discrepancies: string[];
  discrepancyCount: number;
}

const OUTLINE = { id: true, name: true, eventCount: true, upgradePending: true } as const;

/** Verifies one campaign or all. Each is read from a snapshot, so servers may go on writing. */
export async function verifyCampaigns(
  { db, registry, caller }: Session,
  campaignId?: string,
): Promise<Verification[]> {
  authorize(caller, "ADMIN", "verify campaigns");
  const ids =
    campaignId === undefined
      ? await db.read.campaign.findMany({
          where: WHOLE,
          select: { id: true },
          orderBy: { createdAt: "asc" },
        })
      : [{ id: campaignId }].filter(({ id }) => isId(id));
  const verifications: Verification[] = [];
  for (const where of ids) {
    await db.snapshot(async (tx) => {
      const campaign = await tx.campaign.findUnique({ where: { ...where, ...WHOLE }, select: OUTLINE });
      if (campaign) verifications.push(await verifyCampaign(tx, registry, campaign));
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
  registry: Registry,
  campaign: Verification["campaign"],
  onEvent?: (sequence: number) => void,
): Promise<Verification> {
  const outcome: Verification = { campaign, discrepancies: [], discrepancyCount: 0 };
  const on: ReportOn = (noun, name) => (fault) => {
    outcome.discrepancyCount += 1;
    if (outcome.discrepancyCount > MAX_NAMED_DISCREPANCIES) return;
    outcome.discrepancies.push(`${capitalized(noun)} ${name}: ${fault}.`);
  };
  const replays: Replay[] = [
    ...registry.replays.map((Kind) => new Kind()),
    new SubjectReplay(registry),
  ];
  const secrets = campaign.upgradePending
    ? null
    : new SecretCheck(new Secrets(tx, registry, campaign.id), on);

  let last = { sequence: 0, batchSequence: 0 };
  for await (const events of pagesOf({ campaignId: campaign.id }, (query) =>
    readWholeEvents(tx, query),
  )) {
    const undoneIds = events.flatMap(({ undoesId }) => undoesId ?? []);
    const originals = await readWholeEvents(tx, { where: { id: { in: undoneIds } } });
    for (const event of events) {
      const report = on("event", placeOfEvent(event));
      const undone = originals.find(({ id }) => id === event.undoesId);
      if (event.sequence !== last.sequence + 1)
        report(`event ${last.sequence + 1} should come here`);
      if (![event.sequence, last.batchSequence].includes(event.batchSequence)) {
        report(`its batch starts at event ${event.batchSequence}, which does not lead up to it`);
      }
      last = event;
      for (const each of replays) each.replay(event, report, undone);
      checkUndo(registry, event, undone, report);
      onEvent?.(event.sequence);
    }
    await secrets?.checkEvents(events);
  }
  if (last.sequence !== campaign.eventCount) {
    const report = on("campaign", campaign.id);
    report(
      `it counts ${counted(campaign.eventCount, "event")}, but the last is number ${last.sequence}`,
    );
  }

  for (const each of replays) await each.compare(tx, campaign.id, on);
  await secrets?.checkRows();
  return outcome;
}
