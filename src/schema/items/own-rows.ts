import { Int } from "type-graphql";
import type { Rarity } from "../../rules/characters/tiers.js";
import {
  type ItemTables,
  type ItemTablesInput,
  MAX_ROW_DAYS,
  MAX_ROWS,
  MAX_SCROLL_DAYS,
  MAX_TIER_BONUS,
} from "../../rules/items/rulesets/own-rows.js";
import { RarityEnum } from "../crafting.js";
import { Defaulted, Field, TwoWayType } from "../decorators.js";
import { CoinsScalar } from "../scalars.js";
import { StandsFor } from "../typing.js";

const DAYS = `The days of work, from 1 to ${MAX_ROW_DAYS}.`;

@TwoWayType("ScrollPrice", "A table's own price for one use of a spell.")
class ScrollPriceType extends StandsFor<ItemTables["scrolls"][number]> {
  @Field(() => Int, "The spell's level; 0 for a cantrip.") level!: number;
  @Field(() => CoinsScalar, "The gold.") cost!: string;
  @Field(() => Int, `The days of work, from 1 to ${MAX_SCROLL_DAYS}.`) days!: number;
}

@TwoWayType(
  "OwnRarityPrice",
  "A table's own price for a rarity. A consumable takes half.",
  "RarityPriceInput",
)
class OwnRarityPriceType extends StandsFor<ItemTables["rarities"][number]> {
  @Field(() => RarityEnum, "COMMON or rarer.") rarity!: Rarity;
  @Field(() => CoinsScalar, "The gold.") cost!: string;
  @Field(() => Int, DAYS) days!: number;
}

@TwoWayType(
  "ListedPrice",
  "A table's own price for one listed item's magic, whatever its spells. It is never halved.",
)
class ListedPriceType extends StandsFor<ItemTables["listedItems"][number]> {
  @Field(() => String, "An item of the catalogue.") name!: string;
  @Field(() => CoinsScalar, "The gold, without the base and the materials.") cost!: string;
  @Field(() => Int, DAYS) days!: number;
}

@TwoWayType("TierBonus", "The crafting bonus that a table asks for a rarity.")
class TierBonusType extends StandsFor<ItemTables["tiers"][number]> {
  @Field(() => RarityEnum, "The tier.") rarity!: Rarity;
  @Field(
    () => Int,
    `At most ${MAX_TIER_BONUS}, and no lower than the tier before. 0 asks for none.`,
  )
  minimumBonus!: number;
}

@TwoWayType("ItemTables", "Rows that take the place of the ruleset's.")
export class ItemTablesType extends StandsFor<ItemTables, never, ItemTablesInput> {
  @Defaulted(() => [ScrollPriceType], [], "Each level at most once.")
  scrolls!: ItemTables["scrolls"];

  @Defaulted(() => [OwnRarityPriceType], [], "Each rarity at most once.")
  rarities!: ItemTables["rarities"];

  @Defaulted(() => [ListedPriceType], [], `Each item at most once, and at most ${MAX_ROWS} in all.`)
  listedItems!: ItemTables["listedItems"];

  @Defaulted(() => [TierBonusType], [], "Each rarity at most once.")
  tiers!: ItemTables["tiers"];
}
