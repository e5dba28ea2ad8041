import { setImmediate as nextTurn } from "node:timers/promises";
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
import type { ReplayedEvent } from "../../engine/verify/findings.js";
import { Verifier } from "../../engine/verify/verify.js";
import { insertEvents } from "../../engine/write/store-events.js";
import { problem } from "../../rules/problems.js";
import type { Contents, PortableEvent } from "./contents.js";

/** The most that one refusal of an archive lists. */
export const MAX_PROBLEMS = 20;

const RECORDS_PER_TURN = 10;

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
    const verifier = new Verifier(tx, REGISTRY, { ...campaign, upgradePending: false });
    for await (const page of storeHistory(secrets, events)) {
      await verifier.replay(page);
      onEvents?.("Storing", page.at(-1)?.sequence ?? 0, eventCount);
    }
    for (const repair of repairs) await repair(tx, id);
    // Whoever logged work on a trap is in on it, which only the history tells.
    await updateAllSecrets(secrets);
    onEvents?.("Verifying", 0, eventCount);
    await verifier.compare();
    onEvents?.("Verifying", eventCount, eventCount);
    const { discrepancies } = verifier.outcome;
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
  const implied = { campaignId, ...(secrecy && { secretId: NO_SECRET }) };
  for await (const page of pagesAhead(records)) {
    const whole = page.map((record) => Object.assign({}, record, implied));
    const own = attachment ? whole.map((record) => without(attached, record)) : whole;
    await insert(tx, sqlNameOf(table), own as never[]);
    await attachment?.store(tx, whole);
  }
}

function without(fields: readonly string[], record: object): object {
  return Object.fromEntries(Object.entries(record).filter(([field]) => !fields.includes(field)));
}

/** Gives each page once it is stored. */
async function* storeHistory(
  secrets: Secrets,
  history: AsyncIterable<PortableEvent>,
): AsyncGenerator<ReplayedEvent[]> {
  const { tx, campaignId } = secrets;
  const entryCounts = new Map<string, number>();
  const nextPosition = (ownerId: string | null): number | null => {
    if (ownerId === null) return null;
    const position = (entryCounts.get(ownerId) ?? 0) + 1;
    entryCounts.set(ownerId, position);
    return position;
  };
  for await (const page of pagesAhead(history)) {
    const events = page.map((event) => ({
      campaignId,
      ...event,
      entries: event.entries.map(({ kind, ownerId, amountCp, balanceAfterCp }) => ({
        kind,
        ownerId,
        sequence: event.sequence,
        day: event.day,
        position: nextPosition(ownerId),
        amountCp: BigInt(amountCp),
        balanceAfterCp: balanceAfterCp === null ? null : BigInt(balanceAfterCp),
      })),
      log: event.log && {
        ...event.log,
        sequence: event.sequence,
        goldSpentCp: BigInt(event.log.goldSpentCp),
      },
      effects: event.effects.map(({ id, subject, days, before, after }) => ({
        subjectId: id,
        subject,
        days,
        before: asStored(before),
        after: asStored(after),
      })),
    }));
    await insertEvents(secrets, events);
    yield events;
  }
  for (const [ownerId, entryCount] of entryCounts) {
    await tx.purse.updateMany({ where: { ownerId }, data: { entryCount } });
  }
}

/** JSON has no `undefined`, so what is verified must have none. */
function asStored(patch: rows.Prisma.JsonValue): rows.Prisma.JsonValue {
  return patch && (JSON.parse(JSON.stringify(patch)) as rows.Prisma.JsonValue);
}

/** Reads each page while the one before is being stored, so that neither waits for the other. */
async function* pagesAhead<Row>(records: AsyncIterable<Row>): AsyncGenerator<Row[]> {
  const iterator = records[Symbol.asyncIterator]();
  const readPage = async (): Promise<Row[]> => {
    const page = [];
    while (page.length < CHUNK_SIZE) {
      const next = await iterator.next();
      if (next.done) break;
      // Lets the database's answers in, and other requests.
      if (page.push(next.value) % RECORDS_PER_TURN === 0) await nextTurn();
    }
    return page;
  };
  let ahead = readPage();
  try {
    for (let page; (page = await ahead).length > 0;) {
      ahead = readPage();
      // Its failure is thrown in its turn.
      ahead.catch(() => undefined);
      yield page;
    }
  } finally {
    await Promise.allSettled([ahead]);
  }
}
