import { REGISTRY } from "../../campaign/features.js";
import type { Queries } from "../../db/database.js";
import { insert } from "../../db/insert.js";
import type * as rows from "../../db/models.js";
import { sqlNameOf } from "../../db/tables.js";
import { authorize } from "../../engine/access/policy.js";
import { WHOLE } from "../../engine/campaign.js";
import { CHUNK_SIZE } from "../../engine/collections.js";
import { discardAbandoned, discardCampaign, INSTALMENTS_TIMEOUT_MS } from "../../engine/discard.js";
import { type AnyRow, columnNames, type Entity } from "../../engine/entity.js";
import { Refusal } from "../../engine/errors.js";
import { NO_SECRET } from "../../engine/secrecy/insiders.js";
import { Secrets } from "../../engine/secrecy/secrets.js";
import { updateAllSecrets } from "../../engine/secrecy/update-secrets.js";
import type { Session } from "../../engine/session.js";
import { verifyCampaign } from "../../engine/verify/verify.js";
import { insertEvents } from "../../engine/write/store-events.js";
import { problem } from "../../rules/problems.js";
import type { Contents, PortableEvent } from "./contents.js";

/** The most that one refusal of an archive lists. */
export const MAX_PROBLEMS = 20;

/** Hears how many of the campaign's events have passed a stage. */
export type OnEvents = (stage: "Storing" | "Verifying", done: number, total: number) => void;

/**
 * Stores a campaign whose ids are new. Nobody can see it until it is whole and has verified.
 * `contents` must not wait for a network, as SQLite's lock is held between statements.
 */
export async function importCampaign(
  session: Session,
  { campaign: { treasuryCp, ...campaign }, recordsOf, events, repairs = [] }: Contents,
  onEvents?: OnEvents,
): Promise<void> {
  authorize(session.caller, "ADMIN", "import campaign");
  const { id, eventCount } = campaign;
  const store = async (tx: Queries): Promise<void> => {
    const data = { ...campaign, importingSince: new Date() };
    await tx.campaign.createMany({ data: data as rows.Prisma.CampaignCreateManyInput });
    await tx.purse.createMany({ data: { ownerId: id, campaignId: id, balanceCp: treasuryCp } });
    for (const entity of REGISTRY.entities) await storeRecords(tx, id, entity, recordsOf(entity));
    const secrets = new Secrets(tx, REGISTRY, id);
    await updateAllSecrets(secrets);
    await storeHistory(tx, secrets, id, events, (done) => onEvents?.("Storing", done, eventCount));
    for (const repair of repairs) await repair(tx, id);
    // Whoever logged work on a trap is in on it, which only the history tells.
    await updateAllSecrets(secrets);
    const { discrepancies } = await verifyCampaign(
      tx,
      REGISTRY,
      { ...campaign, upgradePending: false },
      (done) => onEvents?.("Verifying", done, eventCount),
    );
    if (discrepancies.length > 0) {
      throw new Refusal(
        discrepancies
          .slice(0, MAX_PROBLEMS)
          .map((each) => problem("archive.inconsistent", { detail: each }, [])),
      );
    }
    await tx.campaign.updateMany({ where: { id }, data: WHOLE });
  };
  await discardAbandoned(session);
  try {
    await session.db.writeInInstalments(store, { timeoutMs: INSTALMENTS_TIMEOUT_MS });
  } catch (error) {
    // If the database is failing, what is left goes later, as abandoned.
    await discardCampaign(session, id).catch(() => undefined);
    throw error;
  }
}

async function storeRecords(
  tx: Queries,
  campaignId: string,
  { table, secrecy, attachment }: Entity,
  records: AsyncIterable<AnyRow>,
): Promise<void> {
  const attached = attachment ? columnNames(attachment.fields) : [];
  for await (const batch of batchesOf(records, campaignId)) {
    const own = batch.map((record) => ({
      ...Object.fromEntries(Object.entries(record).filter(([field]) => !attached.includes(field))),
      ...(secrecy && { secretId: NO_SECRET }),
    }));
    await insert(tx, sqlNameOf(table), own as never[]);
    await attachment?.store(tx, batch);
  }
}

async function storeHistory(
  tx: Queries,
  secrets: Secrets,
  campaignId: string,
  history: AsyncIterable<PortableEvent>,
  onStored: (count: number) => void,
): Promise<void> {
  const entryCounts = new Map<string, number>();
  const nextPosition = (ownerId: string | null): number | null => {
    if (ownerId === null) return null;
    const position = (entryCounts.get(ownerId) ?? 0) + 1;
    entryCounts.set(ownerId, position);
    return position;
  };
  for await (const batch of batchesOf(history, campaignId)) {
    const events = batch.map(({ entries, effects, ...event }) => ({
      ...event,
      entries: entries.map((entry) => ({ ...entry, position: nextPosition(entry.ownerId) })),
      effects: effects.map(({ id, ...effect }) => ({ ...effect, subjectId: id })),
    }));
    await insertEvents(secrets, events);
    onStored(batch.at(-1)?.sequence ?? 0);
  }
  for (const [ownerId, entryCount] of entryCounts) {
    await tx.purse.updateMany({ where: { ownerId }, data: { entryCount } });
  }
}

async function* batchesOf<Row>(
  records: AsyncIterable<Row>,
  campaignId: string,
): AsyncGenerator<(Row & { campaignId: string })[]> {
  let batch = [];
  for await (const record of records) {
    batch.push({ ...record, campaignId });
    if (batch.length < CHUNK_SIZE) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}
