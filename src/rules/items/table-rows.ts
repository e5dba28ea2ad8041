// The item tables as lists of whole rows, for those who build forms from them.
import { RARITIES, type Rarity } from "../characters/tiers.js";
import { DEFAULT_HOUSE_RULES } from "../house-rules.js";
import type { Copper } from "../money.js";
import { BASE_KIND_TABLE, BASE_KINDS, type BaseKind, type BaseKindRule } from "./bases.js";
import {
  CONDITION_TEXT,
  type Material,
  MATERIAL_TABLE,
  type MaterialEffect,
  materialName,
  type MaterialOrigin,
  MATERIALS,
} from "./material-table.js";
import type { ItemRulesetTables } from "./rulesets/shape.js";
import {
  BREAK_CHANCE,
  CHARGE_POOL_TABLE,
  CHARGE_POOLS,
  type ChargePool,
  type ChargePoolRule,
  halved,
  poolMultiplier,
  type Price,
  type Usage,
  USAGE_TABLE,
  type UsageRule,
  USAGES,
} from "./tables.js";

export interface UsageRow extends Omit<UsageRule, "rule" | "uses"> {
  usage: Usage;
}

export const USAGE_ROWS: readonly UsageRow[] = USAGES.map((usage) => ({
  usage,
  ...USAGE_TABLE[usage],
}));

export interface ChargePoolRow extends ChargePoolRule {
  pool: ChargePool;
  stackedMultiplier: number;
  breakChance: number;
}

export const CHARGE_POOL_ROWS: readonly ChargePoolRow[] = CHARGE_POOLS.map((pool) => ({
  pool,
  ...CHARGE_POOL_TABLE[pool],
  stackedMultiplier: poolMultiplier(pool, { ...DEFAULT_HOUSE_RULES, chargeMultipliersStack: true }),
  breakChance: BREAK_CHANCE,
}));

export interface BaseKindRow extends BaseKindRule {
  kind: BaseKind;
}

export const BASE_KIND_ROWS: readonly BaseKindRow[] = BASE_KINDS.map((kind) => ({
  kind,
  ...BASE_KIND_TABLE[kind],
}));

export interface RarityPriceRow extends Price {
  rarity: Rarity;
  consumableCost: Copper;
  consumableDays: number;
}

export function rarityPriceRows({ rarities }: ItemRulesetTables): RarityPriceRow[] {
  return RARITIES.flatMap((rarity) => {
    const price = rarities[rarity];
    if (!price) return [];
    const { cost, days } = halved(price);
    return { rarity, ...price, consumableCost: cost, consumableDays: days };
  });
}

export interface MaterialEffectRow {
  text: string;
  condition: string | null;
  minimumAmount: Copper | null;
  replaces: boolean;
  choice: string | null;
}

export interface MaterialRow {
  material: Material;
  name: string;
  origin: MaterialOrigin | null;
  minimumCost: Copper | null;
  defaultAmount: Copper | null;
  mundane: boolean;
  effects: MaterialEffectRow[];
}

export const MATERIAL_ROWS: readonly MaterialRow[] = MATERIALS.map((material) => {
  const {
    origin = null,
    minimumCost = null,
    defaultAmount = null,
    mundane = false,
    effects,
  } = MATERIAL_TABLE[material];
  return {
    material,
    name: materialName(material),
    origin,
    minimumCost,
    defaultAmount,
    mundane,
    effects: effects.map(effectRow),
  };
});

function effectRow(effect: MaterialEffect): MaterialEffectRow {
  const { text, condition, minimumAmount = null, replaces = false, choice = null } = effect;
  return {
    text,
    condition: condition ? CONDITION_TEXT[condition] : null,
    minimumAmount,
    replaces,
    choice,
  };
}
