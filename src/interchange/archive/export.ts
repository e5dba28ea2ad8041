import type { Queries } from "../../db/database.js";
import type * as rows from "../../db/models.js";
import { authorize, isInCampaign } from "../../engine/access/policy.js";
import { WHOLE } from "../../engine/campaign.js";
import { type AnyRow, columnNames, type Entity, modelOf, selecting } from "../../engine/entity.js";
import { notFound, Refusal } from "../../engine/errors.js";
import { isId } from "../../engine/ids.js";
import { readWholeEvents } from "../../engine/reads/events.js";
import { pagesOf } from "../../engine/reads/walk.js";
import { toCopper, type WholeEvent } from "../../engine/records.js";
import type { Session } from "../../engine/session.js";
import type { Contents, PortableEvent } from "./contents.js";

/** Lends `work` a whole campaign as it stood at one moment. The snapshot ends when `work` does. */
export async function exportCampaign<Outcome>(
  { db, caller }: Session,
  campaignId: string,
  work: (contents: Contents) => Promise<Outcome>,
): Promise<Outcome> {
  const asker = authorize(caller, "GM", "export campaign");
  const missing = new Refusal([notFound(["campaignId"])]);
  if (!isId(campaignId) || !isInCampaign(asker, campaignId)) throw missing;
  return db.snapshot(async (tx) => {
    const row = await tx.campaign.findUnique({
      where: { id: campaignId, ...WHOLE },
      omit: { upgradePending: true, importingSince: true },
    });
    if (!row) throw missing;
    const treasury = await tx.purse.findUniqueOrThrow({ where: { ownerId: campaignId } });
    return work({
      campaign: { ...row, treasuryCp: toCopper(treasury.balanceCp) },
      recordsOf: (entity) => recordsOf(tx, campaignId, entity),
      events: eventsOf(tx, campaignId),
    });
  });
}

async function* recordsOf(tx: Queries, campaignId: string, entity: Entity): AsyncGenerator<AnyRow> {
  const select = selecting([
    "id",
    "sequence",
    ...(entity.isUnversioned ? [] : ["version"]),
    ...columnNames(entity.fixed),
    ...columnNames(entity.changeable),
  ]);
  const pages = pagesOf({ campaignId }, (query) =>
    modelOf(tx, entity.table).findMany({ ...query, select }),
  );
  for await (const page of pages) {
    const attached = await entity.attachment?.read(tx, { in: page.map(({ id }) => id) });
    const attachedById = new Map(attached?.map((each) => [each.id, each]));
    for (const row of page) yield withPlainNumbers({ ...row, ...attachedById.get(row.id) });
  }
}

function withPlainNumbers(row: AnyRow): AnyRow {
  const columns = Object.entries(row).map(([column, value]) => [
    column,
    typeof value === "bigint" ? Number(value) : value,
  ]);
  return Object.fromEntries(columns) as AnyRow;
}

async function* eventsOf(tx: Queries, campaignId: string): AsyncGenerator<PortableEvent> {
  for await (const page of pagesOf({ campaignId }, (query) => readWholeEvents(tx, query)))
    yield* page.map(toEvent);
}

function toEvent({
  campaignId,
  secretId,
  entries,
  effects,
  log,
  ...event
}: WholeEvent): PortableEvent {
  return {
    ...event,
    entries: entries.map(({ kind, ownerId, amountCp, balanceAfterCp }) => ({
      kind,
      ownerId,
      amountCp: toCopper(amountCp),
      balanceAfterCp: balanceAfterCp === null ? null : toCopper(balanceAfterCp),
    })),
    effects: effects.map(({ subject, subjectId: id, days, before, after }) => ({
      subject,
      id,
      days,
      before,
      after,
    })),
    log: log && toLog(log),
  };
}

function toLog({ eventId, sequence, ...log }: rows.DowntimeLog): PortableEvent["log"] {
  return { ...log, goldSpentCp: toCopper(log.goldSpentCp) };
}
