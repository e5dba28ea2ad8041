import type { Queries } from "../../db/database.js";
import { insert } from "../../db/insert.js";
import type { Effect } from "../../db/models.js";
import { spellKey } from "../../rules/catalogue/catalogue.js";
import { problem } from "../../rules/problems.js";
import { authorize } from "../access/policy.js";
import { stored } from "../documents/stored.js";
import { Refusal } from "../errors.js";
import type { Session } from "../session.js";
import { verifyCampaign } from "../verify/verify.js";
import { NO_EFFECT } from "../write/effects.js";
import type { Contents, PortableEffect, Records } from "./contents.js";

const BATCH_SIZE = 500;
const IMPORT_TIMEOUT_MS = 60 * 60_000;
/** The most that one refusal of an archive lists. */
export const MAX_PROBLEMS = 20;

const NO_REQUEST = { requestKey: null, requestHash: null, resultIds: null };

/** Hears how many of the campaign's events have passed a stage. */
export type OnEvents = (stage: "Storing" | "Verifying", done: number, total: number) => void;

/**
 * Stores a campaign whose ids are new, in one transaction that commits only if it verifies.
 * On SQLite that holds up every other write, so `contents` must not wait for a network.
 */
export async function importCampaign(
  { db, caller }: Session,
  { campaign: { treasuryCp, ...campaign }, sections }: Contents,
  onEvents?: OnEvents,
): Promise<void> {
  authorize(caller, "importCampaign");
  const { id, eventCount } = campaign;
  const store = async (tx: Queries): Promise<void> => {
    await tx.campaign.createMany({ data: campaign });
    await tx.purse.createMany({ data: { ownerId: id, campaignId: id, balanceCp: treasuryCp } });
    await storeThings(tx, id, sections);
    await storeHistory(tx, id, sections.events, (done) => onEvents?.("Storing", done, eventCount));
    const { discrepancies } = await verifyCampaign(tx, campaign, (done) =>
      onEvents?.("Verifying", done, eventCount),
    );
    if (discrepancies.length === 0) return;
    throw new Refusal(
      discrepancies.slice(0, MAX_PROBLEMS).map((each) => problem("INVALID_INPUT", each, [])),
    );
  };
  await db.write(store, { timeoutMs: IMPORT_TIMEOUT_MS });
}

async function storeThings(
  tx: Queries,
  campaignId: string,
  { characters, spells, recipes, trapGroups, traps, projects, items }: Contents["sections"],
): Promise<void> {
  for await (const batch of batchesOf(characters, campaignId)) {
    const purses = batch.map(({ id, balanceCp }) => ({
      ownerId: id,
      characterId: id,
      campaignId,
      balanceCp,
    }));
    await tx.character.createMany({ data: batch.map(({ balanceCp, ...row }) => row) });
    await tx.purse.createMany({ data: purses });
  }
  for await (const batch of batchesOf(spells, campaignId)) {
    await tx.campaignSpell.createMany({
      data: batch.map((row) => ({
        ...row,
        nameKey: spellKey(stored.spell.unpack(row.spell).name),
      })),
    });
  }
  for await (const batch of batchesOf(recipes, campaignId)) await insert(tx, "Recipe", batch);
  for await (const batch of batchesOf(trapGroups, campaignId)) await insert(tx, "TrapGroup", batch);
  for await (const batch of batchesOf(traps, campaignId)) await insert(tx, "Trap", batch);
  for await (const batch of batchesOf(projects, campaignId)) {
    const terms = batch.map(({ traps: _, ...row }) => row);
    const sites = batch.flatMap((row) => row.traps.map((site) => ({ ...site, projectId: row.id })));
    await insert(tx, "Project", terms);
    await insert(tx, "ProjectTrap", sites);
  }
  for await (const batch of batchesOf(items, campaignId)) await insert(tx, "Item", batch);
}

async function storeHistory(
  tx: Queries,
  campaignId: string,
  history: AsyncIterable<Records["events"]>,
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
    const events = batch.map(({ entries, effects, log, ...event }) => ({
      ...event,
      ...NO_REQUEST,
    }));
    const entries = batch.flatMap(({ id: eventId, entries }) =>
      entries.map((entry, line) => ({
        ...entry,
        eventId,
        line,
        position: nextPosition(entry.ownerId),
      })),
    );
    const effects = batch.flatMap(({ id: eventId, effects }) =>
      effects.map((effect, line) => ({ ...NO_EFFECT, ...columnsOf(effect), eventId, line })),
    );
    const logs = batch.flatMap(({ id: eventId, sequence, log }) =>
      log ? { ...log, eventId, sequence } : [],
    );
    await insert(tx, "Event", events);
    await insert(tx, "LedgerEntry", entries);
    await insert(tx, "Effect", effects);
    await insert(tx, "DowntimeLog", logs);
    onStored(batch.at(-1)?.sequence ?? 0);
  }
  for (const [ownerId, entryCount] of entryCounts) {
    await tx.purse.updateMany({ where: { ownerId }, data: { entryCount } });
  }
}

function columnsOf(effect: PortableEffect): Partial<Effect> {
  if (effect.subject === "character") return { characterId: effect.id, days: effect.days };
  const { subject, id, before, after } = effect;
  return { [`${subject}Id`]: id, before, after };
}

async function* batchesOf<Row>(
  records: AsyncIterable<Row>,
  campaignId: string,
): AsyncGenerator<(Row & { campaignId: string })[]> {
  let batch = [];
  for await (const record of records) {
    batch.push({ ...record, campaignId });
    if (batch.length < BATCH_SIZE) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}
