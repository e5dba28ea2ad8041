import { Resolver } from "type-graphql";
import {
  BASE_KIND_ROWS,
  CHARGE_POOL_ROWS,
  MATERIAL_ROWS,
  RARITY_PRICE_ROWS,
  USAGE_ROWS,
} from "../rules/items/table-rows.js";
import { MATERIAL_COSTS, SCROLL_COSTS } from "../rules/items/tables.js";
import { Query } from "../schema/decorators.js";
import {
  BaseKindRuleType,
  ChargePoolRuleType,
  MaterialCostType,
  MaterialRuleType,
  RarityPriceType,
  ScrollCostType,
  UsageRuleType,
} from "../schema/items/tables.js";

@Resolver()
export class ItemTablesResolver {
  @Query(() => [BaseKindRuleType], "The kinds of base item, with their tools.")
  baseKinds(): typeof BASE_KIND_ROWS {
    return BASE_KIND_ROWS;
  }

  @Query(() => [ScrollCostType], "The gold, days, DC and attack bonus of each spell level.")
  scrollCosts(): typeof SCROLL_COSTS {
    return SCROLL_COSTS;
  }

  @Query(() => [UsageRuleType], "How often an item may cast a spell, and what that multiplies.")
  usages(): typeof USAGE_ROWS {
    return USAGE_ROWS;
  }

  @Query(() => [ChargePoolRuleType], "The pools of charges.", { listSize: CHARGE_POOL_ROWS.length })
  chargePools(): typeof CHARGE_POOL_ROWS {
    return CHARGE_POOL_ROWS;
  }

  @Query(() => [MaterialRuleType], "The materials, with their conditions and effects.", {
    listSize: MATERIAL_ROWS.length,
  })
  materials(): typeof MATERIAL_ROWS {
    return MATERIAL_ROWS;
  }

  @Query(() => [MaterialCostType], "How much of a material an item takes, by its highest spell.")
  materialCosts(): typeof MATERIAL_COSTS {
    return MATERIAL_COSTS;
  }

  @Query(() => [RarityPriceType], "What a listed item with no spell costs, by its rarity.", {
    listSize: RARITY_PRICE_ROWS.length,
  })
  rarityPrices(): typeof RARITY_PRICE_ROWS {
    return RARITY_PRICE_ROWS;
  }
}
