// The shape of a ruleset: everything in which the three differ.
import type { TrapRuleset } from "../../choices.js";
import type { Copper } from "../../money.js";
import type {
  BypassKind,
  TrapComplexity,
  TrapReset,
  TrapSize,
  TrapTrigger,
} from "../vocabulary.js";

/** A table of ranges, lowest first. The last row has no top, so it holds beyond the printed table. */
export type Bands<Value> = readonly { atMost: number | null; value: Value }[];

export function lookUp<Value>(bands: Bands<Value>, figure: number): Value {
  const band = bands.find(({ atMost }) => atMost === null || figure <= atMost);
  if (!band) throw new RangeError(`Expected a last row with no top, to hold ${figure}.`);
  return band.value;
}

export const SCALE_NAMES = ["searchDc", "disableDc", "reflexDc", "attackBonus"] as const;
export type ScaleName = (typeof SCALE_NAMES)[number];

/** A figure that the builder sets, and that is free at `standard`. */
export interface Scale {
  standard: number;
  savingPerPoint: Copper;
  costPerPoint: Copper;
  /** The CR changes by 1 for each whole step from `standard`, or else by a table. */
  challenge: { pointsPerStep: number } | { bands: Bands<number> };
}

export interface SizeRow {
  costMultiplier: number;
  minimumCost: Copper;
  days: number;
  craftDc: number;
}

export interface BuildingBySize {
  by: "SIZE";
  rows: Record<TrapSize, Record<TrapComplexity, SizeRow>>;
  /** The days that it takes to connect the parts of a group. */
  linkDays: Record<TrapComplexity, number>;
}

export interface BuildingByChallenge {
  by: "CHALLENGE";
  minimumCostPerChallenge: Copper;
  craftDcs: Bands<number>;
  /** Raw materials cost the price divided by this. */
  upfrontDivisor: number;
}

/** What one spell in a device costs, for each caster level × spell level. */
export interface SpellRate {
  cost: Copper;
  xp: number;
  componentMultiplier: number;
}

export interface TrapTables {
  ruleset: TrapRuleset;
  baseCost: Copper;
  triggerCosts: Partial<Record<TrapTrigger, Copper>>;
  resetCosts: Record<TrapReset, Copper>;
  bypassCosts: Record<BypassKind, Copper>;
  /** Null where a better bypass has no price. */
  betterBypass: { costPerSearchPoint: Copper; costPerFiveDisablePoints: Copper } | null;
  lockSkill: string;
  scales: Record<ScaleName, Scale>;
  costPerStrengthPoint: Copper;
  neverMissCost: Copper;
  /** Null where a pit is free, and is rated by the damage of its fall. */
  pit: { costPerTenFeet: Copper; spikesCost: Copper; feetPerChallenge: number } | null;
  building: BuildingBySize | BuildingByChallenge;
  device: { baseCost: Copper; oneShot: SpellRate; automatic: SpellRate };
  damageRatesMagic: boolean;
  /** CR by the catalogue's name of the poison. */
  poisonRatings: ReadonlyMap<string, number>;
  independentTraps: "HALF_THE_REST" | "ENCOUNTER_LEVEL";
}
