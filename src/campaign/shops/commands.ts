import { isDeepStrictEqual } from "node:util";
import { command } from "../../engine/write/command.js";
import { change, create } from "../../engine/write/effects.js";
import { find } from "../../engine/write/find.js";
import { openPurse } from "../../engine/write/ledger.js";
import { requireVersion } from "../../engine/write/versions.js";
import { type ShopTerms, shopTermsSchema } from "../../rules/shops/terms.js";
import type { SaveShopInput } from "../../schema/shops/shop.js";
import { SHOP, toShop } from "./shop.js";

export const saveShop = command({
  name: "saveShop",
  role: "GM",
  campaign: "campaignId",
  async apply(write, input: SaveShopInput) {
    // Only the location can be cleared.
    const given = Object.fromEntries(
      Object.entries(input).filter(([field, value]) =>
        field === "location" ? value !== undefined : value != null,
      ),
    );
    if (input.shopId == null) {
      const terms = write.valid(shopTermsSchema, given);
      const shopId = await create(write, SHOP, terms);
      openPurse(write, { ownerId: shopId, shopId });
      write.record("SHOP_SAVED", `The shop ${terms.name} was set up.`);
      return { shopId };
    }

    const shop = toShop(await find(write, SHOP, input.shopId, ["shopId"]));
    requireVersion(write, shop, input);
    const terms = write.valid(shopTermsSchema, { ...shop, ...given });
    const changed = Object.entries(terms).filter(
      ([column, value]) => !isDeepStrictEqual(shop[column as keyof ShopTerms], value),
    );
    await change(write, SHOP, shop.id, Object.fromEntries(changed));
    write.record("SHOP_SAVED", `The shop ${terms.name} ${describeChange(shop, terms)}.`);
    return { shopId: shop.id };
  },
});

function describeChange(before: ShopTerms, after: ShopTerms): string {
  if (before.archived !== after.archived)
    return after.archived ? "was removed" : "was brought back";
  if (before.open !== after.open) return after.open ? "opened" : "closed";
  return "was saved";
}
