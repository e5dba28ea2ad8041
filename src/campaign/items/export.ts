// What is held, oldest first, a batch at a time.
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Where } from "../../engine/entity.js";
import { pageOrder } from "../../engine/reads/order.js";
import { pagesOf } from "../../engine/reads/walk.js";
import { visibleTo } from "../../engine/secrecy/visibility.js";
import type { Session } from "../../engine/session.js";
import { OF_PARTY, purseByOwnerId } from "../gold/reads.js";
import { type Export, mustSee, purseNames } from "../history/exports.js";
import { campaignById } from "../table/reads.js";
import { type DescribedItem, readShownItems } from "./stored-item.js";

const STASH = "Party stash";

export type NamedItem = DescribedItem & { ownerName: string };

export async function exportCampaignInventory(
  session: Session,
  id: string,
): Promise<Export<NamedItem>> {
  const campaign = await mustSee(session, campaignById, id, "campaignId");
  return {
    name: campaign.name,
    batches: itemsOf(session, await ownerNames(session, id), { campaignId: id, holder: OF_PARTY }),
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
  const names = await purseNames(session.db.read, await visibleTo(session), { campaignId });
  return names.set(campaignId, STASH);
}

async function* itemsOf(
  session: Session,
  names: ReadonlyMap<string, string>,
  scope: Where<"item">,
): AsyncGenerator<NamedItem[]> {
  const visible = await visibleTo(session);
  const where = { ...visible, ...scope, status: "HELD" } as const;
  // Who holds what is read at one moment, so that a gift made meanwhile is listed once.
  const pages = await session.db.snapshot(async (tx) => {
    const select = { id: true, sequence: true, holderId: true, quantity: true } as const;
    const holdings = [];
    for await (const page of pagesOf(where, (query) => tx.item.findMany({ ...query, select }))) {
      holdings.push(new Map(page.map((holding) => [holding.id, holding])));
      await nextTurn();
    }
    return holdings;
  });
  for (const holdings of pages) {
    const query = { where: { id: { in: [...holdings.keys()] } }, ...pageOrder("asc") };
    yield (await readShownItems(session.db.read, visible, query)).map((item) => {
      const held = { ...item, ...holdings.get(item.id) };
      return { ...held, ownerName: names.get(held.holderId) ?? "" };
    });
    await nextTurn();
  }
}
