import { ID } from "type-graphql";
import type { Item } from "../../campaign/entities/item.js";
import type { Coins } from "../../rules/coins.js";
import { ArgsType, describedEnum, Field, InputType, Optional } from "../decorators.js";
import { NodeType } from "../node.js";
import { connectionOf, PageArgs } from "../pages.js";
import { CoinsScalar } from "../scalars.js";
import { StandsFor } from "../typing.js";
import { EventInputType } from "./notes.js";

export const ItemStatusEnum = describedEnum("ItemStatus", "What has become of an item.", {
  HELD: "A character has it.",
  SOLD: "It was sold.",
  USED_UP: "It was drunk, read, broken or lost.",
  MERGED: "Its pieces joined another stack.",
  VOIDED: "The event that brought it was undone.",
});

@NodeType("Item", "One finished item.")
export class ItemType extends StandsFor<
  Item,
  Exclude<keyof Item, "id" | "name" | "status" | "attuned">
> {
  @Field(() => ID, "Its id.")
  id!: string;

  @Field(() => String, "Its name.")
  name!: string;

  @Field(() => ItemStatusEnum, "What has become of it.")
  status!: keyof typeof ItemStatusEnum;

  @Field(() => Boolean, "Whether its holder is attuned to it.")
  attuned!: boolean;
}

export const ItemConnection = connectionOf("Item", () => ItemType);

@ArgsType()
export class ItemPageArgs extends PageArgs {
  @Optional(() => Boolean, "Only the attuned items, or only the others.")
  attuned?: boolean | null;
}

@InputType("ItemInput", "An item that a character holds.")
export class ItemInputType extends EventInputType {
  @Field(() => ID, "The item.")
  itemId!: string;
}

@InputType("GiveItemInput", "An item to hand to another character.")
export class GiveItemInputType extends ItemInputType {
  @Field(() => ID, "Who gets it.")
  characterId!: string;
}

@InputType("SellItemInput", "An item to sell.")
export class SellItemInputType extends ItemInputType {
  @Field(() => CoinsScalar, "What the buyer pays.")
  price!: Coins;

  @Optional(
    () => ID,
    "Whose purse gets it: a character, or the campaign for the treasury. The holder's when left out.",
  )
  toOwnerId?: string | null;
}
