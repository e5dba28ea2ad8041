import { saveShop } from "../../campaign/shops/commands.js";
import { buyFromShop, sellToShop } from "../../campaign/shops/deals.js";
import { BuyFromShopInput, SellToShopInput } from "../../schema/shops/deals.js";
import { SaveShopInput } from "../../schema/shops/shop.js";
import { ItemPayload } from "../items/payloads.js";
import { type FeatureApi, mutation } from "../mutation.js";
import { ShopPayload } from "./payloads.js";
import {
  CampaignShopsResolver,
  ItemShopResolver,
  PurseShopResolver,
  ShopResolver,
  WareResolver,
} from "./shops.js";

export const SHOPS_API = {
  resolvers: [
    CampaignShopsResolver,
    ItemShopResolver,
    PurseShopResolver,
    ShopResolver,
    WareResolver,
  ],
  changes: [
    mutation(
      saveShop,
      SaveShopInput,
      ShopPayload,
      "Sets up a shop, or changes one. Stock it with `grantItem`, and fund it with `grantGold`. GM only.",
    ),
    mutation(
      buyFromShop,
      BuyFromShopInput,
      ItemPayload,
      "Pays a shop's price for one of its wares, and takes it.",
    ),
    mutation(
      sellToShop,
      SellToShopInput,
      ItemPayload,
      "Sells an item or part of a stack at a shop's `offer`. The payload's item is the stock that now has the pieces.",
    ),
  ],
} as const satisfies FeatureApi;
