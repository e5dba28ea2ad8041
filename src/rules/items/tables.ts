// The price tables of item crafting. Materials and base kinds have files of their own.
import type { Rarity } from "../characters/tiers.js";
import { type Copper, copper, gp, scaleCopper } from "../money.js";

export interface Price {
  cost: Copper;
  days: number;
  /** Set on a row that the table gave in place of its ruleset's. */
  isOwnRow?: true;
}

/** What one use of a spell costs to put into an item, and how strongly the item casts it. */
export interface ScrollCost extends Price {
  level: number;
  saveDc: number;
  attackBonus: number;
}

// prettier-ignore
export const SCROLL_COSTS: readonly ScrollCost[] = [
  { level: 0, cost: gp(15),      days: 1,   saveDc: 13, attackBonus: 5 },
  { level: 1, cost: gp(25),      days: 1,   saveDc: 13, attackBonus: 5 },
  { level: 2, cost: gp(250),     days: 3,   saveDc: 13, attackBonus: 5 },
  { level: 3, cost: gp(500),     days: 5,   saveDc: 15, attackBonus: 7 },
  { level: 4, cost: gp(2_500),   days: 10,  saveDc: 15, attackBonus: 7 },
  { level: 5, cost: gp(5_000),   days: 20,  saveDc: 17, attackBonus: 9 },
  { level: 6, cost: gp(15_000),  days: 40,  saveDc: 17, attackBonus: 9 },
  { level: 7, cost: gp(25_000),  days: 80,  saveDc: 18, attackBonus: 10 },
  { level: 8, cost: gp(50_000),  days: 160, saveDc: 18, attackBonus: 10 },
  { level: 9, cost: gp(250_000), days: 240, saveDc: 19, attackBonus: 11 },
];

/** How much of a material it takes, by the level of the item's highest spell. */
export const MATERIAL_COSTS: readonly { level: number; cost: Copper }[] = [
  10, 25, 25, 50, 50, 100, 100, 500, 1_000, 5_000,
].map((gold, level) => ({ level, cost: gp(gold) }));

export function atLevel<Row>(table: readonly Row[], level: number): Row {
  const row = table[level];
  if (row === undefined) throw new RangeError(`Expected a spell level from 0 to 9, got ${level}.`);
  return row;
}

export const USAGES = [
  "SINGLE_USE",
  "LIMITED",
  "ONCE_PER_DAY",
  "THRICE_PER_DAY",
  "AT_WILL",
  "CHARGES",
] as const;
export type Usage = (typeof USAGES)[number];

export interface Multipliers {
  costMultiplier: number;
  timeMultiplier: number;
}

export interface UsageRule extends Multipliers {
  /** The id of its quote line. */
  rule: string;
  name: string;
  /** Null where the design gives the number, or nothing is counted for the spell alone. */
  uses: number | null;
  recharges: boolean;
}

/** LIMITED's multipliers are for each use, and those of CHARGES for the smallest pool. */
// prettier-ignore
export const USAGE_TABLE: Record<Usage, UsageRule> = {
  SINGLE_USE:     { costMultiplier: 1,  timeMultiplier: 1,  uses: 1,    recharges: false, rule: "item.usage.singleUse",    name: "single use" },
  LIMITED:        { costMultiplier: 1,  timeMultiplier: 1,  uses: null, recharges: false, rule: "item.usage.limited",      name: "limited uses" },
  ONCE_PER_DAY:   { costMultiplier: 5,  timeMultiplier: 2,  uses: 1,    recharges: true,  rule: "item.usage.oncePerDay",   name: "once a day" },
  THRICE_PER_DAY: { costMultiplier: 10, timeMultiplier: 5,  uses: 3,    recharges: true,  rule: "item.usage.thricePerDay", name: "three times a day" },
  AT_WILL:        { costMultiplier: 25, timeMultiplier: 10, uses: null, recharges: false, rule: "item.usage.atWill",       name: "at will" },
  CHARGES:        { costMultiplier: 3,  timeMultiplier: 3,  uses: null, recharges: true,  rule: "item.usage.charges",      name: "charges" },
};

export const CHARGE_POOLS = ["THREE", "TEN", "TWENTY", "FIFTY"] as const;
export type ChargePool = (typeof CHARGE_POOLS)[number];

export interface ChargePoolRule {
  size: number;
  rechargeDice: string;
  /** Of both gold and days. */
  multiplier: number;
}

export const CHARGE_POOL_TABLE: Record<ChargePool, ChargePoolRule> = {
  THREE: { size: 3, rechargeDice: "1d3", multiplier: 3 },
  TEN: { size: 10, rechargeDice: "1d6+4", multiplier: 5 },
  TWENTY: { size: 20, rechargeDice: "2d8+4", multiplier: 10 },
  FIFTY: { size: 50, rechargeDice: "4d6+2", multiplier: 25 },
};

/** That spending the last charge destroys the item: a 1 on a d20. */
export const BREAK_CHANCE = 1 / 20;

/** The house rules that these tables depend on. */
interface MultiplierRules {
  atWillTimeMultiplier: number;
  chargeMultipliersStack: boolean;
}

export function poolMultiplier(pool: ChargePool, houseRules: MultiplierRules): number {
  const stacks = houseRules.chargeMultipliersStack && pool !== "THREE";
  return CHARGE_POOL_TABLE[pool].multiplier * (stacks ? CHARGE_POOL_TABLE.THREE.multiplier : 1);
}

export function multipliersFor(
  { usage, uses }: { usage: Usage; uses: number | null },
  pool: ChargePool,
  houseRules: MultiplierRules,
): Multipliers {
  const both = (times: number): Multipliers => ({ costMultiplier: times, timeMultiplier: times });
  if (usage === "LIMITED") return both(uses ?? 1);
  if (usage === "CHARGES") return both(poolMultiplier(pool, houseRules));
  const { costMultiplier, timeMultiplier } = USAGE_TABLE[usage];
  return {
    costMultiplier,
    timeMultiplier: usage === "AT_WILL" ? houseRules.atWillTimeMultiplier : timeMultiplier,
  };
}

/** One spell's gold and days, without its components. */
export function infusionPrice(
  spell: { level: number; usage: Usage; uses: number | null },
  pool: ChargePool,
  scrolls: readonly ScrollCost[],
  houseRules: MultiplierRules,
): Price {
  const { cost, days } = atLevel(scrolls, spell.level);
  const { costMultiplier, timeMultiplier } = multipliersFor(spell, pool, houseRules);
  return { cost: copper(cost * costMultiplier), days: days * timeMultiplier };
}

/** What a listed item costs when it has no spell to price. An artifact has no such price. */
export const RARITY_PRICES: Partial<Record<Rarity, Price>> = {
  COMMON: { cost: gp(50), days: 5 },
  UNCOMMON: { cost: gp(200), days: 10 },
  RARE: { cost: gp(2_000), days: 50 },
  VERY_RARE: { cost: gp(20_000), days: 125 },
  LEGENDARY: { cost: gp(100_000), days: 250 },
};

export function halved({ cost, days }: Price): Price {
  return { cost: scaleCopper(cost, 1, 2, "up"), days: Math.ceil(days / 2) };
}

/** Whether an item with these spells has no magic left after their last use. */
export function runsOut(spells: readonly { usage: Usage }[]): boolean {
  return (
    spells.length > 0 && spells.every(({ usage }) => usage === "SINGLE_USE" || usage === "LIMITED")
  );
}
