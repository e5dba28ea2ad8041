import { ID, Int } from "type-graphql";
import type { Coins } from "../../rules/coins.js";
import { ArgsType, Defaulted, Field, InputType, Optional } from "../decorators.js";
import { EventInputType } from "../notes.js";
import { CoinsScalar } from "../scalars.js";

const ALL_PIECES = "How many pieces. All when left out.";

@InputType("BuyFromShopInput", "A purchase from a shop. Give either `itemId` or `name`.")
export class BuyFromShopInput extends EventInputType {
  @Field(() => ID, "The shop.") shopId!: string;
  @Field(() => ID, "Who gets it: a character, or the campaign for the stash.") ownerId!: string;
  @Optional(() => ID, "Something in its stock.") itemId?: string | null;
  @Optional(() => String, "A piece of its equipment.") name?: string | null;
  @Defaulted(() => Int, 1, "How many pieces.") quantity!: number;
  @Optional(() => ID, "Whose purse pays. The owner's when left out.") payerId?: string | null;
  @Optional(() => CoinsScalar, "Refuses if the lot costs more.") maxCost?: Coins | null;
}

@InputType("SellToShopInput", "A sale to a shop. Whoever holds the item is paid.")
export class SellToShopInput extends EventInputType {
  @Field(() => ID, "The shop.") shopId!: string;
  @Field(() => ID, "The item.") itemId!: string;
  @Optional(() => Int, ALL_PIECES) quantity?: number | null;
  @Optional(() => CoinsScalar, "Refuses if the lot fetches less.") minPrice?: Coins | null;
}

@ArgsType()
export class OfferArgs {
  @Field(() => ID, "Something that the party holds.") itemId!: string;
  @Optional(() => Int, ALL_PIECES) quantity?: number | null;
}

@ArgsType()
export class BuyerArgs {
  @Field(() => ID, "The shop that is asked.") shopId!: string;
}

@ArgsType()
export class PriceArgs {
  @Defaulted(() => Int, 1, "How many pieces.") quantity!: number;
}
