import { ID, Int } from "type-graphql";
import type { ItemSearch } from "../../campaign/items/search.js";
import type { Item } from "../../campaign/items/stored-item.js";
import type { Rarity } from "../../rules/characters/tiers.js";
import type { Coins } from "../../rules/coins.js";
import type { ItemUses } from "../../rules/inventory/uses.js";
import type { Material, MaterialOrigin } from "../../rules/items/material-table.js";
import { BY_EXTERNAL_ID, EXTERNAL_ID, VERSION } from "../client-data.js";
import { RarityEnum } from "../crafting.js";
import { ArgsType, describedEnum, Field, InputType, ObjectType, Optional } from "../decorators.js";
import { NodeType } from "../node.js";
import { EventInputType } from "../notes.js";
import { connectionOf, PageArgs } from "../pages.js";
import { CoinsScalar } from "../scalars.js";
import { StandsFor } from "../typing.js";
import { MaterialEnum, MaterialOriginEnum } from "./enums.js";

export const ItemStatusEnum = describedEnum("ItemStatus", "What has become of an item.", {
  HELD: "A character, the stash or a shop has it.",
  SOLD: "It was sold.",
  USED_UP: "It was drunk, read, broken or lost.",
  MERGED: "Its pieces joined another stack.",
  VOIDED: "The event that brought it was undone.",
});

const ItemOriginEnum = describedEnum("ItemOrigin", "How an item came into the campaign.", {
  CRAFTED: "A project made it.",
  GRANTED: "The GM handed it out.",
  BOUGHT: "It was bought.",
  IMPORTED: "It came with a character's file.",
});

@ObjectType("ItemUses", "One pool of charges, or one spell's own uses.")
export class ItemUsesType extends StandsFor<ItemUses> {
  @Optional(() => String, "Null for the pool.")
  spell!: string | null;

  @Field(() => Int, "How many it has when full.")
  max!: number;

  @Field(() => Int, "How many are left.")
  remaining!: number;
}

@NodeType("Item", "One thing, or a stack of things that are alike: made, found or bought.")
export class ItemType extends StandsFor<
  Item,
  | "campaignId"
  | "sequence"
  | "secretId"
  | "holderId"
  | "projectId"
  | "workProjectId"
  | "stackKey"
  | "spent"
  | "valueCp"
  | "rarity"
  | "metadata"
  | "trueName"
> {
  @Field(() => ID, "Its id.")
  id!: string;

  @Field(() => String, "Its name. While it is unidentified, only the GM gets the true one.")
  name!: string;

  @Field(
    () => Boolean,
    "Until it is, anyone but the GM sees a plain thing, with no rarity, value, notes, spells or uses.",
  )
  identified!: boolean;

  @Optional(
    () => String,
    "What players know it as. Null once it is identified, and for anyone but the GM.",
  )
  unidentifiedAs!: string | null;

  @Optional(() => String, "The GM's own notes. Null for anyone else.")
  gmNotes!: string | null;

  @Optional(
    () => Boolean,
    "A player can't part with a cursed item once attuned to it. Null for anyone but the GM.",
  )
  cursed!: boolean | null;

  @Field(() => ItemStatusEnum, "What has become of it.")
  status!: keyof typeof ItemStatusEnum;

  @Field(() => Boolean, "Whether its holder is attuned to it.")
  attuned!: boolean;

  @Field(() => ItemOriginEnum, "How it came into the campaign.")
  origin!: keyof typeof ItemOriginEnum;

  @Field(() => Int, "Its pieces. Once nobody holds it, those that it had last.")
  quantity!: number;

  @Optional(() => String, "Whatever its owner or the GM noted.")
  notes!: string | null;

  @Optional(() => MaterialEnum, "The crafting material that it is.")
  material!: Material | null;

  @Field(() => MaterialOriginEnum, "Where that material was found.")
  materialOrigin!: MaterialOrigin;

  @Optional(() => String, "The item that it is a suited base for.")
  suitedFor!: string | null;

  @Field(() => Int, VERSION)
  version!: number;

  @Optional(() => String, EXTERNAL_ID)
  externalId!: string | null;
}

export const ItemConnection = connectionOf("Item", () => ItemType);

@ArgsType()
export class ItemPageArgs extends PageArgs {
  @Optional(() => Boolean, "Only the attuned items, or only the others.")
  attuned?: boolean | null;
}

@InputType("ItemFilter", "All that is given must hold.")
class ItemFilterType extends StandsFor<ItemSearch> {
  @Optional(() => String, "Words of its name, whatever their case or accents.")
  name?: string | null;

  @Optional(() => MaterialEnum, "Only this crafting material.")
  material?: Material | null;

  @Optional(() => RarityEnum, "Only this rarity.")
  rarity?: Rarity | null;

  @Optional(() => String, BY_EXTERNAL_ID)
  externalId?: string | null;
}

@ArgsType()
export class ItemSearchArgs extends PageArgs {
  @Optional(() => ItemFilterType, "Only some of the items.")
  filter?: ItemSearch | null;
}

const PIECES = "How many pieces of a stack. All when left out.";

@InputType("ItemInput", "An item that a character or the stash holds.")
export class ItemInput extends EventInputType {
  @Field(() => ID, "The item.")
  itemId!: string;
}

@InputType("GiveItemInput", "An item to hand to another character, or to put in the stash.")
export class GiveItemInput extends ItemInput {
  @Optional(() => ID, "Who gets it. Give this or `toOwnerId`.")
  characterId?: string | null;

  @Optional(
    () => ID,
    "Who gets the item: a character, or the campaign for the stash. The GM may also name a shop.",
  )
  toOwnerId?: string | null;

  @Optional(() => Int, PIECES)
  quantity?: number | null;
}

@InputType("SellItemInput", "An item to sell to someone outside the campaign. It leaves the game.")
export class SellItemInput extends ItemInput {
  @Field(() => CoinsScalar, "What the buyer pays for the lot.")
  price!: Coins;

  @Optional(() => Int, PIECES)
  quantity?: number | null;

  @Optional(
    () => ID,
    "Who is PAID, not who buys: a character, or the campaign for the treasury. The holder when left out.",
  )
  toOwnerId?: string | null;
}
