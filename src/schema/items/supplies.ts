import { ID, Int } from "type-graphql";
import type { SupplyInput } from "../../campaign/items/stock.js";
import { MAX_SUPPLIES } from "../../rules/inventory/limits.js";
import { ArgsType, Defaulted, Field, Optional, TwoWayType } from "../decorators.js";
import { StandsFor } from "../typing.js";

@TwoWayType("Supply", "Held pieces that go into a design.")
export class SupplyType extends StandsFor<SupplyInput> {
  @Field(() => ID, "An item of the crafter's, or in the stash.")
  itemId!: string;

  @Defaulted(() => Int, 1, "How many of its pieces.")
  quantity!: number;
}

export const ABOUT_STOCK = {
  supplies: `Held things to use as the base, a material, a spell's copy or an ingredient: at most ${MAX_SUPPLIES}.`,
  upgradeItemId:
    "A held item that becomes the design, for the difference in price. It is the GM's call.",
};

@ArgsType()
export class StockArgs {
  @Optional(() => [SupplyType], ABOUT_STOCK.supplies)
  supplies?: SupplyInput[] | null;

  @Optional(() => ID, ABOUT_STOCK.upgradeItemId)
  upgradeItemId?: string | null;
}
