// What is held, oldest first, a batch at a time.
import { setImmediate as nextTurn } from "node:timers/promises";
import { pagesOf } from "../../engine/reads/walk.js";
import { visibleTo } from "../../engine/secrecy/visibility.js";
import type { Session } from "../../engine/session.js";
import { purseByOwnerId } from "../gold/reads.js";
import { type Export, mustSee, purseNames } from "../history/exports.js";
import { campaignById } from "../table/reads.js";
import { type DescribedItem, readDescribedItems } from "./stored-item.js";

const STASH = "Party stash";

export type NamedItem = DescribedItem & { ownerName: string };

export async function exportCampaignInventory(
  session: Session,
  id: string,
): Promise<Export<NamedItem>> {
  const campaign = await mustSee(session, campaignById, id, "campaignId");
  return {
    name: campaign.name,
    batches: itemsOf(session, await ownerNames(session, id), { campaignId: id }),
  };
}

export async function exportOwnerInventory(
  session: Session,
  id: string,
): Promise<Export<NamedItem>> {
  const purse = await mustSee(session, purseByOwnerId, id, "ownerId");
  const names = await ownerNames(session, purse.campaignId);
  return { name: names.get(id) ?? "", batches: itemsOf(session, names, { holderId: id }) };
}

async function ownerNames(session: Session, campaignId: string): Promise<Map<string, string>> {
  const names = await purseNames(session.db.read, { id: campaignId }, await visibleTo(session));
  return names.set(campaignId, STASH);
}

async function* itemsOf(
  session: Session,
  names: ReadonlyMap<string, string>,
  scope: { campaignId: string } | { holderId: string },
): AsyncGenerator<NamedItem[]> {
  const where = { ...(await visibleTo(session)), ...scope, status: "HELD" } as const;
  for await (const items of pagesOf(where, (query) => readDescribedItems(session.db.read, query))) {
    yield items.map((item) => ({ ...item, ownerName: names.get(item.holderId) ?? "" }));
    await nextTurn();
  }
}
