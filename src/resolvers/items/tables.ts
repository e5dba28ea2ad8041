import { Int } from "type-graphql";
import { type Tier, tierFor } from "../../rules/characters/tiers.js";
import { rulesetInForce } from "../../rules/items/rulesets/index.js";
import type { ItemRulesetTables } from "../../rules/items/rulesets/shape.js";
import {
  BASE_KIND_ROWS,
  CHARGE_POOL_ROWS,
  MATERIAL_ROWS,
  type RarityPriceRow,
  rarityPriceRows,
  USAGE_ROWS,
} from "../../rules/items/table-rows.js";
import { MATERIAL_COSTS, type ScrollCost } from "../../rules/items/tables.js";
import { CampaignRulesArgs } from "../../schema/arguments.js";
import { TierType } from "../../schema/crafting.js";
import { Arg, Args } from "../../schema/decorators.js";
import {
  BaseKindRuleType,
  ChargePoolRuleType,
  MaterialCostType,
  MaterialRuleType,
  RarityPriceType,
  ScrollCostType,
  UsageRuleType,
} from "../../schema/items/tables.js";
import type { Context } from "../context.js";
import { constant, Ctx, OptionalQuery, Query, Resolver } from "../decorators.js";
import { rulesInForce, type RulesRequest } from "../table/rules-in-force.js";

@Resolver()
export class ItemTablesResolver {
  @Query(() => [TierType], "The seven tiers in force, lowest first.")
  async tiers(
    @Ctx() context: Context,
    @Args(() => CampaignRulesArgs) table: RulesRequest,
  ): Promise<Tier[]> {
    return Object.values((await rulesetOf(context, table)).tiers);
  }

  @OptionalQuery(
    () => TierType,
    "The highest tier that a crafting bonus reaches; null below the lowest.",
  )
  async tierFor(
    @Arg("bonus", () => Int, "A crafting bonus.") bonus: number,
    @Ctx() context: Context,
    @Args(() => CampaignRulesArgs) table: RulesRequest,
  ): Promise<Tier | null> {
    return tierFor(bonus, (await rulesetOf(context, table)).tiers);
  }

  @Query(() => [BaseKindRuleType], "The kinds of base item, with their tools.")
  baseKinds = constant(BASE_KIND_ROWS);

  @Query(
    () => [ScrollCostType],
    "The gold, days, DC and attack bonus of each spell level, as in force.",
  )
  async scrollCosts(
    @Ctx() context: Context,
    @Args(() => CampaignRulesArgs) table: RulesRequest,
  ): Promise<readonly ScrollCost[]> {
    return (await rulesetOf(context, table)).scrolls;
  }

  @Query(() => [UsageRuleType], "How often an item may cast a spell, and what that multiplies.")
  usages = constant(USAGE_ROWS);

  @Query(() => [ChargePoolRuleType], "The pools of charges.")
  chargePools = constant(CHARGE_POOL_ROWS);

  @Query(() => [MaterialRuleType], "The materials, with their conditions and effects.")
  materials = constant(MATERIAL_ROWS);

  @Query(() => [MaterialCostType], "How much of a material an item takes, by its highest spell.")
  materialCosts = constant(MATERIAL_COSTS);

  @Query(() => [RarityPriceType], "The prices by rarity that are in force.")
  async rarityPrices(
    @Ctx() context: Context,
    @Args(() => CampaignRulesArgs) table: RulesRequest,
  ): Promise<RarityPriceRow[]> {
    return rarityPriceRows(await rulesetOf(context, table));
  }
}

async function rulesetOf(context: Context, table: RulesRequest): Promise<ItemRulesetTables> {
  return rulesetInForce((await rulesInForce(context, table)).houseRules);
}
