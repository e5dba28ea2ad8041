import { isDeepStrictEqual } from "node:util";
import type { Audience } from "../../db/models.js";
import { grouped } from "../../engine/collections.js";
import type { Where } from "../../engine/entity.js";
import { pagesOf } from "../../engine/reads/walk.js";
import { change } from "../../engine/write/effects.js";
import { findAnyOwner, touchOwner } from "../../engine/write/find.js";
import type { Write } from "../../engine/write/write.js";
import { spentAfterDays } from "../../rules/inventory/uses.js";
import { abridged } from "../../rules/wording.js";
import { ITEM } from "../items/item.js";
import { type Item, readDescribedItems } from "../items/stored-item.js";

/** Gives every held item what so many days bring back, in an event for each holder. */
export async function rechargeForDays(write: Write, days: number): Promise<void> {
  const { id: campaignId } = write.campaign;
  const used: Where<"item"> = { campaignId, status: "HELD", NOT: { spent: { equals: [] } } };
  for await (const page of pagesOf(used, (query) => readDescribedItems(write.tx, "GM", query))) {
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
    for (const [holderId, own] of grouped(recharged, (item) => item.holderId)) {
      // The party doesn't know that an unidentified item has charges.
      for (const [audience, items] of grouped(own, (item) => (item.identified ? "INSIDERS" : "GM")))
        await recordRecharge(write, holderId, items, audience);
    }
  }
}

async function recordRecharge(
  write: Write,
  holderId: string,
  items: readonly Item[],
  audience: Audience,
): Promise<void> {
  const holder = await findAnyOwner(write, holderId, []);
  for (const { id, spent } of items) await change(write, ITEM, id, { spent });
  await touchOwner(write, holderId);
  write.record(
    "ITEM_RECHARGED",
    `${holder.name}'s ${abridged(items.map(({ name }) => name))} recharged.`,
    { audience },
  );
}
