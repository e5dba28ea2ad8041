import { LRUCache } from "lru-cache";
import { z } from "zod";
import type { Queries } from "../../db/database.js";
import { stored } from "../../documents/stored.js";
import { count, text } from "../../documents/values.js";
import { entity } from "../../engine/entity.js";
import { entityById } from "../../engine/reads/by-key.js";
import type { MagicItem } from "../../rules/catalogue/magic-items.js";
import { NO_OWN_ITEMS, OwnItems, toMagicItem } from "../../rules/catalogue/own-items.js";

/** A magic item of the table's own. A removed one is archived, so that an undo can bring it back. */
export const MAGIC_ITEM = entity({
  table: "campaignMagicItem",
  noun: "magic item",
  section: "magicItems",
  limit: 2_000,
  fixed: () => ({ nameKey: text }),
  changeable: () => ({ item: stored.magicItem.schema, digest: count, archived: z.boolean() }),
  voided: { archived: true },
  undoWaitsFor: "any later event",
  async read(db, query): Promise<(MagicItem & { id: string })[]> {
    const saved = await db.campaignMagicItem.findMany(query);
    return saved.map(({ id, item, version }) => ({
      ...toMagicItem(stored.magicItem.unpack(item), version),
      id,
    }));
  },
});

export const magicItemById = entityById(MAGIC_ITEM);

const MAX_KEPT_ITEMS = 20_000;

const kept = new LRUCache<string, OwnItems>({
  maxSize: MAX_KEPT_ITEMS,
  sizeCalculation: ({ all }) => all.length + 1,
});

/** Every quote and grant needs them all, so they are read again only when their digests change. */
export async function readOwnItems(db: Queries, campaignId: string): Promise<OwnItems> {
  const where = { campaignId, archived: false };
  const digestNow = async (): Promise<string | null> => {
    const { _sum } = await db.campaignMagicItem.aggregate({
      where,
      _sum: { digest: true, version: true },
    });
    return _sum.digest === null ? null : [campaignId, _sum.digest, _sum.version].join();
  };
  const digest = await digestNow();
  if (digest === null) return NO_OWN_ITEMS;
  const known = kept.get(digest);
  if (known) return known;
  const items = new OwnItems(await MAGIC_ITEM.read(db, { where }), digest);
  // Outside a transaction, one may have been saved meanwhile.
  if ((await digestNow()) === digest) kept.set(digest, items);
  return items;
}
