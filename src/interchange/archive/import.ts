import { setImmediate as nextTurn } from "node:timers/promises";
import { REGISTRY } from "../../campaign/features.js";
import type { Queries } from "../../db/database.js";
import { insertStatements } from "../../db/insert.js";
import type * as rows from "../../db/models.js";
import { Pipeline } from "../../db/pipeline.js";
import { sqlNameOf } from "../../db/tables.js";
import { authorize } from "../../engine/access/policy.js";
import { WHOLE } from "../../engine/campaign.js";
import { discardAbandoned, discardCampaign, INSTALMENTS_TIMEOUT_MS } from "../../engine/discard.js";
import { type AnyRow, columnNames, type Entity } from "../../engine/entity.js";
import { Refusal } from "../../engine/errors.js";
import { NO_SECRET } from "../../engine/secrecy/insiders.js";
import { Secrets } from "../../engine/secrecy/secrets.js";
import { updateAllSecrets } from "../../engine/secrecy/update-secrets.js";
import type { Session } from "../../engine/session.js";
import type { ReplayedEvent } from "../../engine/verify/findings.js";
import { Verifier } from "../../engine/verify/verify.js";
import { rowsOfEvents } from "../../engine/write/store-events.js";
import { problem } from "../../rules/problems.js";
import type { Contents, PortableEvent } from "./contents.js";

/** The most that one refusal of an archive lists. */
export const MAX_PROBLEMS = 20;

const RECORDS_PER_TURN = 10;
const RECORDS_PER_PAGE = 200;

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
    await secrets.rememberAll();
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
  const pipeline = new Pipeline(tx);
  for await (const page of inPages(records)) {
    const whole = page.map((record) => Object.assign({}, record, implied));
    const own = attachment ? whole.map((record) => without(attached, record)) : whole;
    await pipeline.send(insertStatements(sqlNameOf(table), own as AnyRow[]));
    await attachment?.store(tx, whole);
  }
  await pipeline.drain();
}

function without(fields: readonly string[], record: object): object {
  return Object.fromEntries(Object.entries(record).filter(([field]) => !fields.includes(field)));
}

/** Gives each page once it is on its way to the database. */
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
  const pipeline = new Pipeline(tx);
  for await (const page of inPages(history)) {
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
        before,
        after,
      })),
    }));
    for (const [table, rows] of await rowsOfEvents(secrets, events))
      await pipeline.send(insertStatements(sqlNameOf(table), rows));
    yield events;
  }
  await pipeline.drain();
  for (const [ownerId, entryCount] of entryCounts) {
    await tx.purse.updateMany({ where: { ownerId }, data: { entryCount } });
  }
}

async function* inPages<Row>(records: AsyncIterable<Row>): AsyncGenerator<Row[]> {
  const page: Row[] = [];
  for await (const record of records) {
    // Lets the database's answers in, and other requests.
    if (page.push(record) % RECORDS_PER_TURN === 0) await nextTurn();
    if (page.length === RECORDS_PER_PAGE) yield page.splice(0);
  }
  if (page.length > 0) yield page;
}
