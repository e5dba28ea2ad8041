import { purseByOwnerId } from "../../campaign/gold/reads.js";
import { whyOutOfReach } from "../../campaign/items/held-items.js";
import { describedItemById, itemsOfHolder } from "../../campaign/items/reads.js";
import type { Item } from "../../campaign/items/stored-item.js";
import { marketOfCampaign, shopById, shopsOfCampaign } from "../../campaign/shops/reads.js";
import type { Shop } from "../../campaign/shops/shop.js";
import { type Ware, waresOfShop } from "../../campaign/shops/wares.js";
import type { Campaign } from "../../engine/campaign.js";
import { Refusal } from "../../engine/errors.js";
import type { Purse } from "../../engine/records.js";
import { MAX_STACK } from "../../rules/inventory/limits.js";
import type { Copper } from "../../rules/money.js";
import { offerFor, priceOf } from "../../rules/shops/prices.js";
import { validate, type Validated, wholeNumber } from "../../rules/validation.js";
import { Args, Root } from "../../schema/decorators.js";
import { PurseType } from "../../schema/gold/ledger.js";
import { ItemConnection, ItemPageArgs, ItemType } from "../../schema/items/item.js";
import { MoneyType } from "../../schema/money.js";
import { BuyerArgs, OfferArgs, PriceArgs } from "../../schema/shops/deals.js";
import {
  ShopConnection,
  ShopType,
  WareConnection,
  WarePageArgs,
  WareType,
} from "../../schema/shops/shop.js";
import { ArchivedPageArgs, CampaignType } from "../../schema/table/campaign.js";
import type { Context } from "../context.js";
import {
  Ctx,
  FieldResolver,
  FieldsOf,
  loadById,
  OptionalResolver,
  QueryById,
  Resolver,
} from "../decorators.js";

const quantitySchema = wholeNumber(1, MAX_STACK);

function orRefusal<Value>({ value, problems }: Validated<Value>): Value {
  if (value === null) throw new Refusal(problems);
  return value;
}

async function offerOf(
  context: Context,
  shop: Shop,
  itemId: string,
  quantity?: number | null,
): Promise<Copper | null> {
  const item = await context.load(describedItemById, itemId);
  if (item?.campaignId !== shop.campaignId || shop.archived || whyOutOfReach(item, [])) return null;
  const pieces = orRefusal(validate(quantitySchema, quantity ?? item.quantity, ["quantity"]));
  if (pieces > item.quantity || (await context.load(shopById, item.holderId))) return null;
  const market = await context.loadRequired(marketOfCampaign, shop.campaignId);
  return offerFor(shop, item, pieces, market).value;
}

@Resolver(() => ShopType)
export class ShopResolver extends FieldsOf<Shop> {
  @QueryById(() => ShopType, "A shop.")
  shop = loadById(shopById);

  @OptionalResolver(() => PurseType, "Null unless its gold is limited.")
  purse(@Root() shop: Shop, @Ctx() context: Context): Promise<Purse | null> {
    return context.loadIfAny(purseByOwnerId, shop.limitedGold ? shop.id : null);
  }

  @FieldResolver(
    () => WareConnection,
    "What it sells: its stock, oldest first, then its equipment.",
    {
      args: WarePageArgs,
      cost: 500,
    },
  )
  wares = this.load(waresOfShop, "id");

  @FieldResolver(() => ItemConnection, "All that it holds, for sale or not, newest first.", {
    args: ItemPageArgs,
  })
  stock = this.load(itemsOfHolder, "id");

  @OptionalResolver(
    () => MoneyType,
    "What it would pay for so many pieces, or all, if it has the gold. Null if it won't buy them.",
    { cost: 10 },
  )
  offer(
    @Root() shop: Shop,
    @Ctx() context: Context,
    @Args(() => OfferArgs) { itemId, quantity }: OfferArgs,
  ): Promise<Copper | null> {
    return offerOf(context, shop, itemId, quantity);
  }
}

@Resolver(() => WareType)
export class WareResolver extends FieldsOf<Ware> {
  @FieldResolver(() => MoneyType, "For so many pieces.")
  price(@Root() ware: Ware, @Args(() => PriceArgs) { quantity }: PriceArgs): Copper {
    const pieces = orRefusal(validate(quantitySchema, quantity, ["quantity"]));
    return orRefusal(priceOf(ware.worth, pieces, ware.pricePercent));
  }
}

@Resolver(() => CampaignType)
export class CampaignShopsResolver extends FieldsOf<Campaign> {
  @FieldResolver(() => ShopConnection, "Oldest first. A player sees only the open ones.", {
    args: ArchivedPageArgs,
  })
  shops = this.load(shopsOfCampaign, "id");
}

@Resolver(() => ItemType)
export class ItemShopResolver extends FieldsOf<Item> {
  @OptionalResolver(() => ShopType, "The shop that has it in stock.")
  shop(@Root() item: Item, @Ctx() context: Context): Promise<Shop | null> {
    return context.loadIfAny(shopById, item.status === "HELD" ? item.holderId : null);
  }

  @OptionalResolver(() => MoneyType, "That shop's `offer` for all its pieces, for use in a list.", {
    cost: 10,
  })
  async offer(
    @Root() item: Item,
    @Ctx() context: Context,
    @Args(() => BuyerArgs) { shopId }: BuyerArgs,
  ): Promise<Copper | null> {
    const shop = await context.load(shopById, shopId);
    return shop && offerOf(context, shop, item.id);
  }
}

@Resolver(() => PurseType)
export class PurseShopResolver extends FieldsOf<Purse> {
  @OptionalResolver(() => ShopType, "The shop whose it is.")
  shop = this.load(shopById, "shopId");
}
