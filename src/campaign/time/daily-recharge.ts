import { isDeepStrictEqual } from "node:util";
import { grouped } from "../../engine/collections.js";
import type { Where } from "../../engine/entity.js";
import { pagesOf } from "../../engine/reads/walk.js";
import { change, touch } from "../../engine/write/effects.js";
import { findOwner } from "../../engine/write/find.js";
import type { Write } from "../../engine/write/write.js";
import { spentAfterDays } from "../../rules/inventory/uses.js";
import { abridged } from "../../rules/wording.js";
import { CHARACTER } from "../characters/character.js";
import { ITEM } from "../items/item.js";
import { type Item, readDescribedItems } from "../items/stored-item.js";

/** Gives every held item what so many days bring back, in an event for each holder. */
export async function rechargeForDays(write: Write, days: number): Promise<void> {
  const { id: campaignId } = write.campaign;
  const used: Where<"item"> = { campaignId, status: "HELD", NOT: { spent: { equals: [] } } };
  for await (const page of pagesOf(used, (query) => readDescribedItems(write.tx, query))) {
    const recharged = page.flatMap((item) => {
      const spent = spentAfterDays(item.quote, item.spent, days);
      return isDeepStrictEqual(spent, item.spent) ? [] : { ...item, spent };
    });
    write.batch.unit.expect(
      recharged.map(({ id }) => id),
      "item",
    );
    write.batch.unit.expect(
      recharged.map(({ holderId }) => holderId),
      "character",
    );
    for (const [holderId, items] of grouped(recharged, (item) => item.holderId))
      await recordRecharge(write, holderId, items);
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
