import { ID, Int } from "type-graphql";
import type { Item } from "../../campaign/items/stored-item.js";
import type { Shop } from "../../campaign/shops/shop.js";
import type { Ware } from "../../campaign/shops/wares.js";
import type { EquipmentCategory } from "../../rules/catalogue/categories.js";
import { MAX_PRICE_PERCENT } from "../../rules/shops/terms.js";
import { formatNumber } from "../../rules/wording.js";
import { EXPECTED_VERSION, VERSION } from "../client-data.js";
import { ArgsType, Field, InputType, ObjectType, Optional } from "../decorators.js";
import { EquipmentCategoryEnum } from "../items/catalogue.js";
import { ItemType } from "../items/item.js";
import { NodeType } from "../node.js";
import { connectionOf, PageArgs } from "../pages.js";
import { CampaignEventInput } from "../table/campaign.js";
import { StandsFor } from "../typing.js";

const ABOUT = {
  open: "Whether players may deal with it. A closed shop is the GM's secret, as is its stock.",
  pricePercent: "What it charges, as a share of a thing's value.",
  offerPercent: "What it pays for equipment and magic, as a share of the value.",
  equipment: "The catalogue's equipment that it never runs out of.",
  buysMagic: "Whether it buys magic items.",
  limitedGold: "Whether it pays from its own purse, and no further.",
  archived: "Whether it was removed. It is then as secret as a closed one, and makes no deals.",
};

@NodeType("Shop", "An owner outside the party, which players buy from and sell to by themselves.")
export class ShopType extends StandsFor<Shop, "campaignId" | "sequence" | "secretId"> {
  @Field(() => ID, "Its id, which the GM can also give as an `ownerId`.") id!: string;
  @Field(() => String, "Its name.") name!: string;
  @Optional(() => String, "Where it is.") location!: string | null;
  @Field(() => Boolean, ABOUT.open) open!: boolean;
  @Field(() => Int, ABOUT.pricePercent) pricePercent!: number;
  @Field(() => Int, ABOUT.offerPercent) offerPercent!: number;
  @Field(() => [EquipmentCategoryEnum], ABOUT.equipment) equipment!: EquipmentCategory[];
  @Field(() => Boolean, ABOUT.buysMagic) buysMagic!: boolean;
  @Field(() => Boolean, ABOUT.limitedGold) limitedGold!: boolean;
  @Field(() => Boolean, ABOUT.archived) archived!: boolean;
  @Field(() => Int, VERSION) version!: number;
}

export const ShopConnection = connectionOf("Shop", () => ShopType);

@ObjectType("Ware", "Something that a shop sells.")
export class WareType extends StandsFor<Ware, "worth" | "pricePercent"> {
  @Field(() => String, "Its name.") name!: string;
  @Optional(() => ItemType, "Null for equipment, which never runs out.") item!: Item | null;
}

export const WareConnection = connectionOf("Ware", () => WareType);

@ArgsType()
export class WarePageArgs extends PageArgs {
  @Optional(() => String, "Only those with these words in their name.")
  name?: string | null;
}

@InputType(
  "SaveShopInput",
  "A new shop, or changes to one. With a `shopId`, what is left out stays as it is. The defaults are a new shop's.",
)
export class SaveShopInput extends CampaignEventInput {
  @Optional(() => ID, "The shop to change. Left out for a new one.") shopId?: string | null;
  @Optional(() => String, "Its name, which a new shop needs.") name?: string | null;
  @Optional(() => String, "Where it is. Null or blank clears it.") location?: string | null;
  @Optional(() => Boolean, `${ABOUT.open} False by default.`) open?: boolean | null;

  @Optional(
    () => Int,
    `${ABOUT.pricePercent} From 1 to ${formatNumber(MAX_PRICE_PERCENT)}, and 100 by default.`,
  )
  pricePercent?: number | null;

  @Optional(() => Int, `${ABOUT.offerPercent} From 0 to 100, and 50 by default.`)
  offerPercent?: number | null;

  @Optional(() => [EquipmentCategoryEnum], `${ABOUT.equipment} None by default.`)
  equipment?: EquipmentCategory[] | null;

  @Optional(() => Boolean, `${ABOUT.buysMagic} False by default.`) buysMagic?: boolean | null;
  @Optional(() => Boolean, `${ABOUT.limitedGold} False by default.`) limitedGold?: boolean | null;
  @Optional(() => Boolean, ABOUT.archived) archived?: boolean | null;
  @Optional(() => Int, EXPECTED_VERSION) expectedVersion?: number | null;
}
