import { isDeepStrictEqual } from "node:util";
import { spentAfterDays } from "../../rules/inventory/uses.js";
import { abridged } from "../../rules/wording.js";
import { grouped } from "../collections.js";
import { CHARACTER } from "../entities/character.js";
import type { Where } from "../entities/entity.js";
import { ITEM, type Item, readDescribedItems } from "../entities/item.js";
import { pagesOf } from "../reads/walk.js";
import { inBulk } from "../write/bulk.js";
import { change, touch } from "../write/effects.js";
import { findOwner } from "../write/find.js";
import type { Write } from "../write/write.js";

/** Gives every held item what so many days bring back, in an event for each holder. */
export async function rechargeForDays(write: Write, days: number): Promise<void> {
  const { id: campaignId } = write.campaign;
  const used: Where<"item"> = { campaignId, status: "HELD", NOT: { spent: { equals: [] } } };
  for await (const page of pagesOf(used, (query) => readDescribedItems(write.tx, query))) {
    const recharged = page.flatMap((item) => {
      const spent = spentAfterDays(item.quote, item.spent, days);
      return isDeepStrictEqual(spent, item.spent) ? [] : { ...item, spent };
    });
    await write.batch.readAhead(
      ITEM,
      recharged.map(({ id }) => id),
    );
    await write.batch.readAhead(
      CHARACTER,
      recharged.map(({ holderId }) => holderId),
    );
    await inBulk(write, async () => {
      for (const [holderId, items] of grouped(recharged, (item) => item.holderId))
        await recordRecharge(write, holderId, items);
    });
  }
}

async function recordRecharge(
  write: Write,
  holderId: string,
  items: readonly Item[],
): Promise<void> {
  const holder = await findOwner(write, holderId, []);
  for (const { id, spent } of items) await change(write, ITEM, id, { spent });
  if (holderId !== write.campaign.id) touch(write, CHARACTER, holderId);
  write.record(
    "ITEM_RECHARGED",
    `${holder.name}'s ${abridged(items.map(({ name }) => name))} recharged.`,
  );
}
