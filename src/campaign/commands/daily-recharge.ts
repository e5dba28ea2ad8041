import { isDeepStrictEqual } from "node:util";
import { spentAfterDays } from "../../rules/inventory/uses.js";
import { abridged } from "../../rules/wording.js";
import { grouped } from "../collections.js";
import { CHARACTER } from "../entities/character.js";
import type { Where } from "../entities/entity.js";
import { ITEM, readDescribedItems } from "../entities/item.js";
import { pagesOf } from "../reads/walk.js";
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
    for (const [holderId, items] of grouped(recharged, (item) => item.holderId)) {
      const holder = await findOwner(write, holderId, []);
      for (const { id, spent } of items) await change(write, ITEM, id, { spent });
      if (holderId !== campaignId) touch(write, CHARACTER, holderId);
      const names = abridged(items.map(({ name }) => name));
      write.record("ITEM_RECHARGED", `${holder.name}'s ${names} recharged.`);
    }
  }
}
