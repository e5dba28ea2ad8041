import { z } from "zod";
import type * as rows from "../../db/models.js";
import { name } from "../../documents/values.js";
import { entity } from "../../engine/entity.js";
import { SECRET_ROW } from "../../engine/secrecy/columns.js";
import { EQUIPMENT_CATEGORIES } from "../../rules/catalogue/categories.js";
import { MAX_PRICE_PERCENT, type ShopTerms } from "../../rules/shops/terms.js";
import { listOf, wholeNumber } from "../../rules/validation.js";
import { archivedPurse } from "../gold/archived-purse.js";

export type Shop = Omit<rows.Shop, keyof ShopTerms> & ShopTerms;

export function toShop(row: rows.Shop): Shop {
  return row as Shop;
}

export const SHOP = entity({
  table: "shop",
  noun: "shop",
  section: "shops",
  limit: 500,
  ownsPurse: true,
  isOutsider: true,
  fixed: () => ({}),
  changeable: () => ({
    name,
    location: name.nullable(),
    open: z.boolean(),
    pricePercent: wholeNumber(1, MAX_PRICE_PERCENT),
    offerPercent: wholeNumber(0, 100),
    equipment: listOf(z.enum(EQUIPMENT_CATEGORIES), EQUIPMENT_CATEGORIES.length),
    buysMagic: z.boolean(),
    limitedGold: z.boolean(),
    archived: z.boolean(),
  }),
  voided: { archived: true },
  undoWaitsFor: "later changes to the same columns",
  read: async (db, query) => (await db.shop.findMany(query)).map(toShop),

  // A closed or archived shop is the GM's secret, and so is its stock.
  secrecy: {
    columns: ["open", "archived"],
    dealsInPublic: true,
    async read(tx, query) {
      const shops = await tx.shop.findMany({
        ...query,
        select: { ...SECRET_ROW, open: true, archived: true },
      });
      return shops.map((row) => (row.open && !row.archived ? row : { ...row, insiders: [] }));
    },
  },

  attachment: archivedPurse("shopId"),
});
