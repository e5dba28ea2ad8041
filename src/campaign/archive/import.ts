import type { Queries } from "../../db/database.js";
import { insert } from "../../db/insert.js";
import type * as rows from "../../db/models.js";
import { problem } from "../../rules/problems.js";
import { capitalized } from "../../rules/wording.js";
import { NO_SECRET } from "../access/insiders.js";
import { authorize } from "../access/policy.js";
import { Secrets } from "../access/secrets.js";
import { updateAllSecrets } from "../access/update-secrets.js";
import { CHUNK_SIZE } from "../collections.js";
import { type AnyRow, columnNames, type Entity } from "../entities/entity.js";
import { ENTITIES } from "../entities/index.js";
import { Refusal } from "../errors.js";
import type { Session } from "../session.js";
import { verifyCampaign } from "../verify/verify.js";
import { insertEvents, withSecrets } from "../write/store-events.js";
import type { Contents, PortableEvent } from "./contents.js";
import {
  discardAbandonedImports,
  discardImport,
  IMPORT_TIMEOUT_MS,
  NOT_IMPORTING,
} from "./unfinished.js";

/** The most that one refusal of an archive lists. */
export const MAX_PROBLEMS = 20;

/** Hears how many of the campaign's events have passed a stage. */
export type OnEvents = (stage: "Storing" | "Verifying", done: number, total: number) => void;

/**
 * Stores a campaign whose ids are new. Nobody can see it until it is whole and has verified.
 * `contents` must not wait for a network, as SQLite's lock is held between statements.
 */
export async function importCampaign(
  { db, caller }: Session,
  { campaign: { treasuryCp, ...campaign }, recordsOf, events }: Contents,
  onEvents?: OnEvents,
): Promise<void> {
  authorize(caller, "ADMIN", "import campaign");
  const { id, eventCount } = campaign;
  const store = async (tx: Queries): Promise<void> => {
    const data = { ...campaign, importingSince: new Date() };
    await tx.campaign.createMany({ data: data as rows.Prisma.CampaignCreateManyInput });
    await tx.purse.createMany({ data: { ownerId: id, campaignId: id, balanceCp: treasuryCp } });
    for (const entity of ENTITIES) await storeRecords(tx, id, entity, recordsOf(entity));
    const secrets = new Secrets(tx, id);
    await updateAllSecrets(tx, secrets, id);
    await storeHistory(tx, secrets, id, events, (done) => onEvents?.("Storing", done, eventCount));
    // Whoever logged work on a trap is in on it, which only the history tells.
    await updateAllSecrets(tx, secrets, id);
    const { discrepancies } = await verifyCampaign(
      tx,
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
    await tx.campaign.updateMany({ where: { id }, data: NOT_IMPORTING });
  };
  await discardAbandonedImports(db);
  try {
    await db.writeInInstalments(store, { timeoutMs: IMPORT_TIMEOUT_MS });
  } catch (error) {
    // If the database is failing, what is left goes later, as abandoned.
    await discardImport(db, id).catch(() => undefined);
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
    await insert(tx, capitalized(table) as never, own as never[]);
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
    await insertEvents(tx, await withSecrets(secrets, events));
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
