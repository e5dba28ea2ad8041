// What a migration can't do in SQL. A server does it before it answers anyone.
import type { Queries } from "../db/database.js";
import { executeAll } from "../db/pipeline.js";
import { updateStatements } from "../db/update.js";
import { readEvents } from "./reads/events.js";
import { pagesOf } from "./reads/walk.js";
import { Registry } from "./registry.js";
import { searchTextOf } from "./search-text.js";
import { Secrets } from "./secrecy/secrets.js";
import { updateAllSecrets } from "./secrecy/update-secrets.js";
import type { Session } from "./session.js";

const UPGRADE_TIMEOUT_MS = 60 * 60_000;

/** Gives the campaigns of an earlier release their secrets, and their events' words. */
export async function finishUpgrades({ db, registry }: Session): Promise<void> {
  const pending = await db.read.campaign.findMany({
    where: { upgradePending: true },
    select: { id: true },
  });
  for (const { id } of pending) {
    await db.write((tx) => upgrade(tx, registry, id), { timeoutMs: UPGRADE_TIMEOUT_MS });
  }
}

async function upgrade(tx: Queries, registry: Registry, campaignId: string): Promise<void> {
  // This takes the campaign's lock, and finds nothing if another server was first.
  const { count } = await tx.campaign.updateMany({
    where: { id: campaignId, upgradePending: true },
    data: { upgradePending: false },
  });
  if (count === 0) return;
  await updateAllSecrets(new Secrets(tx, registry, campaignId));
  for await (const events of pagesOf({ campaignId }, (query) => readEvents(tx, query))) {
    const words = events.map((event) => ({ id: event.id, searchText: searchTextOf(event) }));
    await executeAll(tx, updateStatements("Event", "id", words));
  }
}
