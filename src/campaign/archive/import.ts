import type { Queries } from "../../db/database.js";
import type { Prisma } from "../../db/models.js";
import { nameKey } from "../../rules/names.js";
import { problem } from "../../rules/problems.js";
import { authorize } from "../access/policy.js";
import { Refusal } from "../errors.js";
import type { Session } from "../session.js";
import { stored } from "../stored.js";
import { verifyCampaign } from "../verify/verify.js";
import type { Contents, PortableEffect, Records } from "./contents.js";

const BATCH_SIZE = 500;
const IMPORT_TIMEOUT_MS = 60 * 60_000;
const MAX_PROBLEMS = 20;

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
    await tx.character.createMany({ data: batch.map(({ balanceCp, ...row }) => row) });
    await tx.purse.createMany({
      data: batch.map(({ id, balanceCp }) => ({
        ownerId: id,
        characterId: id,
        campaignId,
        balanceCp,
      })),
    });
  }
  for await (const batch of batchesOf(spells, campaignId)) {
    await tx.campaignSpell.createMany({
      data: batch.map((row) => ({ ...row, nameKey: nameKey(stored.spell.unpack(row.spell).name) })),
    });
  }
  for await (const data of batchesOf(recipes, campaignId)) await tx.recipe.createMany({ data });
  for await (const data of batchesOf(trapGroups, campaignId)) {
    await tx.trapGroup.createMany({ data });
  }
  for await (const data of batchesOf(traps, campaignId)) await tx.trap.createMany({ data });
  for await (const batch of batchesOf(projects, campaignId)) {
    await tx.project.createMany({
      data: batch.map(({ traps: _, ...row }) => ({
        ...row,
        itemQuote: row.itemQuote ?? undefined,
      })),
    });
    await tx.projectTrap.createMany({
      data: batch.flatMap((row) => row.traps.map((site) => ({ ...site, projectId: row.id }))),
    });
  }
  for await (const data of batchesOf(items, campaignId)) await tx.item.createMany({ data });
}

async function storeHistory(
  tx: Queries,
  campaignId: string,
  events: AsyncIterable<Records["events"]>,
  onStored: (count: number) => void,
): Promise<void> {
  const entryCounts = new Map<string, number>();
  const nextPosition = (ownerId: string): number => {
    const position = (entryCounts.get(ownerId) ?? 0) + 1;
    entryCounts.set(ownerId, position);
    return position;
  };
  for await (const batch of batchesOf(events, campaignId)) {
    await tx.event.createMany({ data: batch.map(({ entries, effects, log, ...row }) => row) });
    await tx.ledgerEntry.createMany({
      data: batch.flatMap(({ id: eventId, entries }) =>
        entries.map((entry, line) => {
          const position = entry.ownerId === null ? null : nextPosition(entry.ownerId);
          return { ...entry, eventId, line, position };
        }),
      ),
    });
    await tx.effect.createMany({
      data: batch.flatMap(({ id: eventId, effects }) =>
        effects.map((effect, line) => ({ ...columnsOf(effect), eventId, line })),
      ),
    });
    await tx.downtimeLog.createMany({
      data: batch.flatMap(({ id: eventId, sequence, log }) =>
        log ? { ...log, eventId, sequence } : [],
      ),
    });
    onStored(batch.at(-1)?.sequence ?? 0);
  }
  for (const [ownerId, entryCount] of entryCounts) {
    await tx.purse.updateMany({ where: { ownerId }, data: { entryCount } });
  }
}

function columnsOf(effect: PortableEffect): Omit<Prisma.EffectCreateManyInput, "eventId" | "line"> {
  if (effect.subject === "character") return { characterId: effect.id, days: effect.days };
  const { subject, id, before, after } = effect;
  // Prisma takes null for JSON's null, and leaves the column empty for undefined.
  return { [`${subject}Id`]: id, before: before ?? undefined, after: after ?? undefined };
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
