// Replays a campaign's history and compares the outcome with what is stored. It holds a page of
// events at a time, and a few figures for each row of an entity.
import type { Queries } from "../../db/database.js";
import type * as rows from "../../db/models.js";
import { capitalized, counted } from "../../rules/wording.js";
import { authorize } from "../access/policy.js";
import { WHOLE } from "../campaign.js";
import { inChunks } from "../collections.js";
import { notFound, Refusal } from "../errors.js";
import { isId } from "../ids.js";
import { readWholeEvents } from "../reads/events.js";
import { pagesOf } from "../reads/walk.js";
import { Registry } from "../registry.js";
import { Secrets } from "../secrecy/secrets.js";
import type { Session } from "../session.js";
import { placeOfEvent, type Replay, type ReplayedEvent, type ReportOn } from "./findings.js";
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
      const campaign = await tx.campaign.findUnique({
        where: { ...where, ...WHOLE },
        select: OUTLINE,
      });
      if (campaign) verifications.push(await verifyCampaign(tx, registry, campaign));
    });
  }
  if (campaignId !== undefined && verifications.length === 0) {
    throw new Refusal([notFound(["campaignId"])]);
  }
  return verifications;
}

/** Verifies a campaign as `tx` sees it. */
export async function verifyCampaign(
  tx: Queries,
  registry: Registry,
  campaign: Verification["campaign"],
): Promise<Verification> {
  const verifier = new Verifier(tx, registry, campaign);
  const secrets = campaign.upgradePending
    ? null
    : new SecretCheck(new Secrets(tx, registry, campaign.id), verifier.on);
  for await (const events of pagesOf({ campaignId: campaign.id }, (query) =>
    readWholeEvents(tx, query),
  )) {
    await verifier.replay(events);
    await secrets?.checkEvents(events);
  }
  await verifier.compare();
  await secrets?.checkRows();
  return verifier.outcome;
}

/** Takes a campaign's whole history, a page at a time, and then compares it with what `tx` holds. */
export class Verifier {
  readonly outcome: Verification;
  private readonly replays: Replay[];
  private last = { sequence: 0, batchSequence: 0 };

  constructor(
    private readonly tx: Queries,
    private readonly registry: Registry,
    campaign: Verification["campaign"],
  ) {
    this.outcome = { campaign, discrepancies: [], discrepancyCount: 0 };
    this.replays = [...registry.replays.map((Kind) => new Kind()), new SubjectReplay(registry)];
  }

  readonly on: ReportOn = (noun, name) => (fault) => {
    const { outcome } = this;
    outcome.discrepancyCount += 1;
    if (outcome.discrepancyCount > MAX_NAMED_DISCREPANCIES) return;
    outcome.discrepancies.push(`${capitalized(noun)} ${name}: ${fault}.`);
  };

  /** The earlier pages must be stored, as an undo may reach back to them. */
  async replay(events: readonly ReplayedEvent[]): Promise<void> {
    const byId = new Map<string | null, ReplayedEvent>(events.map((event) => [event.id, event]));
    const undoneIds = events.flatMap(({ undoesId }) => undoesId ?? []);
    for (const id of inChunks(undoneIds.filter((each) => !byId.has(each)))) {
      for (const event of await readWholeEvents(this.tx, { where: { id } }))
        byId.set(event.id, event);
    }
    for (const event of events) {
      const { last } = this;
      const report = this.on("event", placeOfEvent(event));
      if (event.sequence !== last.sequence + 1)
        report(`event ${last.sequence + 1} should come here`);
      if (![event.sequence, last.batchSequence].includes(event.batchSequence)) {
        report(`its batch starts at event ${event.batchSequence}, which does not lead up to it`);
      }
      this.last = event;
      const undone = byId.get(event.undoesId);
      for (const each of this.replays) each.replay(event, report, undone);
      checkUndo(this.registry, event, undone, report);
    }
  }

  async compare(): Promise<void> {
    const { id, eventCount } = this.outcome.campaign;
    const { sequence } = this.last;
    if (sequence !== eventCount) {
      const report = this.on("campaign", id);
      report(`it counts ${counted(eventCount, "event")}, but the last is number ${sequence}`);
    }
    for (const each of this.replays) await each.compare(this.tx, id, this.on);
  }
}
