import { Float, Int } from "type-graphql";
import type { Rarity } from "../../rules/characters/tiers.js";
import type { Tool } from "../../rules/characters/tools.js";
import type { BaseKind } from "../../rules/items/bases.js";
import type { Material, MaterialOrigin } from "../../rules/items/material-table.js";
import type {
  BaseKindRow,
  ChargePoolRow,
  MaterialEffectRow,
  MaterialRow,
  RarityPriceRow,
  UsageRow,
} from "../../rules/items/table-rows.js";
import {
  type ChargePool,
  MATERIAL_COSTS,
  type ScrollCost,
  type Usage,
} from "../../rules/items/tables.js";
import type { Copper } from "../../rules/money.js";
import { RarityEnum, ToolEnum } from "../crafting.js";
import { Field, ObjectType, Optional } from "../decorators.js";
import { MoneyType } from "../money.js";
import { StandsFor } from "../typing.js";
import {
  BaseKindEnum,
  ChargePoolEnum,
  MaterialEnum,
  MaterialOriginEnum,
  UsageEnum,
} from "./enums.js";

@ObjectType("ScrollCost", "What one use of a spell costs to put into an item.")
export class ScrollCostType extends StandsFor<ScrollCost, "isOwnRow"> {
  @Field(() => Int, "The spell's level; 0 for a cantrip.") level!: number;
  @Field(() => MoneyType, "The gold.") cost!: Copper;
  @Field(() => Int, "The days of work.") days!: number;
  @Field(() => Int, "The item's save DC for the spell.") saveDc!: number;
  @Field(() => Int, "The item's attack bonus for the spell.") attackBonus!: number;
}

@ObjectType(
  "UsageRule",
  "How a usage multiplies a spell's scroll cost, with no house rule. The figures of LIMITED are for each use, and those of CHARGES for the smallest pool.",
)
export class UsageRuleType extends StandsFor<UsageRow> {
  @Field(() => UsageEnum, "The usage.") usage!: Usage;
  @Field(() => String, 'In words, e.g. "once a day".') name!: string;
  @Field(() => Int, "Of the gold.") costMultiplier!: number;
  @Field(() => Int, "Of the days.") timeMultiplier!: number;
  @Field(() => Boolean, "Whether uses come back each day.") recharges!: boolean;
}

@ObjectType("ChargePoolRule", "A row of the table of charge pools.")
export class ChargePoolRuleType extends StandsFor<ChargePoolRow> {
  @Field(() => ChargePoolEnum, "The pool.") pool!: ChargePool;
  @Field(() => Int, "The most charges that it holds.") size!: number;
  @Field(() => String, 'What it regains each day, e.g. "1d6+4".') rechargeDice!: string;
  @Field(() => Int, "Of each spell's gold and days.") multiplier!: number;
  @Field(() => Int, "The same under `chargeMultipliersStack`.") stackedMultiplier!: number;
  @Field(() => Float, "That spending the last charge destroys the item.") breakChance!: number;
}

@ObjectType("MaterialEffect", "One thing that a material can do.")
class MaterialEffectType extends StandsFor<MaterialEffectRow> {
  @Field(() => String, "The effect.")
  text!: string;

  @Optional(() => String, 'What it needs, e.g. "a weapon". Null if it always works.')
  condition!: string | null;

  @Optional(() => MoneyType, "The least `amount` that gives it. Null if any does.")
  minimumAmount!: Copper | null;

  @Field(() => Boolean, "Whether it takes the place of the material's earlier effects.")
  replaces!: boolean;

  @Optional(() => String, 'What the design\'s `choice` names, e.g. "language". Null if nothing.')
  choice!: string | null;
}

@ObjectType("MaterialRule", "A row of the table of materials.")
export class MaterialRuleType extends StandsFor<MaterialRow> {
  @Field(() => MaterialEnum, "The material.")
  material!: Material;

  @Field(() => String, "Its name in words.")
  name!: string;

  @Optional(() => MaterialOriginEnum, "Where it must come from. Null if anywhere.")
  origin!: MaterialOrigin | null;

  @Optional(() => MoneyType, "The least that it costs at any spell level. Null if it has no floor.")
  minimumCost!: Copper | null;

  @Optional(() => MoneyType, "Set where it costs exactly its `amount`, or else this, at any level.")
  defaultAmount!: Copper | null;

  @Field(() => Boolean, "Whether it may go into an item that has no magic.")
  mundane!: boolean;

  @Field(() => [MaterialEffectType], "The usual effect first.")
  effects!: MaterialEffectRow[];
}

@ObjectType("MaterialCost", "How much of each material an item takes.")
export class MaterialCostType extends StandsFor<(typeof MATERIAL_COSTS)[number]> {
  @Field(() => Int, "The level of the item's highest spell; 0 with none.") level!: number;
  @Field(() => MoneyType, "The gold's worth.") cost!: Copper;
}

@ObjectType("BaseKindRule", "A row of the table of bases.")
export class BaseKindRuleType extends StandsFor<BaseKindRow> {
  @Field(() => BaseKindEnum, "The kind.") kind!: BaseKind;
  @Field(() => [ToolEnum], "Any one serves. None for OTHER.") tools!: readonly Tool[];
  @Field(() => Boolean, "Whether it takes only SINGLE_USE spells.") consumable!: boolean;
  @Field(() => Boolean, "Whether any spell in it calls for attunement.") worn!: boolean;
}

@ObjectType("RarityPrice", "What an item costs when it is priced by its rarity.")
export class RarityPriceType extends StandsFor<RarityPriceRow, "isOwnRow"> {
  @Field(() => RarityEnum, "The item's rarity.") rarity!: Rarity;
  @Field(() => MoneyType, "The gold.") cost!: Copper;
  @Field(() => Int, "The days of work.") days!: number;
  @Field(() => MoneyType, "The gold for a consumable.") consumableCost!: Copper;
  @Field(() => Int, "The days for a consumable.") consumableDays!: number;
}
