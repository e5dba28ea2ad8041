// The figures in this file are from the 3.5 SRD: Open Game Content under the OGL 1.0a.
import { gp } from "../../money.js";
import type { AttackKind, BypassKind } from "../vocabulary.js";
import type { Bands, Scale, TrapTables } from "./shape.js";

/** The figures on which all three rulesets agree. */
export const COMMON = {
  damagePerChallenge: 7,
  liquidChallenge: 5,
  multipleTargetsChallenge: 1,
  pitSpikesChallenge: 1,
  touchAttackChallenge: 1,
  onsetChallenge: [
    { atMost: 1, value: 3 },
    { atMost: 2, value: 2 },
    { atMost: 3, value: 1 },
    { atMost: null, value: -1 },
  ] as Bands<number>,
  maxStrengthBonus: { MELEE: 8, RANGED: 4 } satisfies Record<AttackKind, number>,
  bypassDcs: {
    LOCK: { searchDc: null, disableDc: 30 },
    HIDDEN_SWITCH: { searchDc: 25, disableDc: null },
    HIDDEN_LOCK: { searchDc: 25, disableDc: 30 },
  } satisfies Record<BypassKind, unknown>,
  spikes: { count: "1d4", attackBonus: 10, sides: 4, maxDamageBonus: 5 },
  automaticResetDoses: 20,
  proximityCraftDcIncrease: 5,
  automaticCraftDcIncrease: 5,
  magicBaseDc: 25,
  /** For each caster level × spell level. */
  hiredCasterFee: gp(10),
  deviceCostPerDay: gp(500),
  repairDivisor: 5,
};

const DC: Scale = {
  standard: 20,
  savingPerPoint: gp(100),
  costPerPoint: gp(200),
  challenge: {
    bands: [
      { atMost: 15, value: -1 },
      { atMost: 24, value: 0 },
      { atMost: 29, value: 1 },
      { atMost: null, value: 2 },
    ],
  },
};

const ATTACK_BONUS: Scale = {
  standard: 10,
  savingPerPoint: gp(100),
  costPerPoint: gp(200),
  challenge: {
    bands: [
      { atMost: 0, value: -2 },
      { atMost: 5, value: -1 },
      { atMost: 14, value: 0 },
      { atMost: 19, value: 1 },
      { atMost: null, value: 2 },
    ],
  },
};

export const SRD_35: TrapTables = {
  ruleset: "SRD_35",
  baseCost: gp(1_000),
  triggerCosts: {
    LOCATION: gp(0),
    PROXIMITY: gp(1_000),
    TOUCH: gp(0),
    TOUCH_ATTACHED: gp(-100),
    TIMED: gp(1_000),
  },
  resetCosts: { NONE: gp(-500), REPAIR: gp(-200), MANUAL: gp(0), AUTOMATIC: gp(500) },
  bypassCosts: { LOCK: gp(100), HIDDEN_SWITCH: gp(200), HIDDEN_LOCK: gp(300) },
  betterBypass: null,
  lockSkill: "Open Lock",
  scales: {
    searchDc: DC,
    disableDc: DC,
    reflexDc: { ...DC, costPerPoint: gp(300) },
    attackBonus: ATTACK_BONUS,
  },
  costPerStrengthPoint: gp(100),
  neverMissCost: gp(1_000),
  pit: null,
  building: {
    by: "CHALLENGE",
    minimumCostPerChallenge: gp(100),
    craftDcs: [
      { atMost: 3, value: 20 },
      { atMost: 6, value: 25 },
      { atMost: null, value: 30 },
    ],
    upfrontDivisor: 3,
  },
  device: {
    baseCost: gp(0),
    oneShot: { cost: gp(50), xp: 4, componentMultiplier: 1 },
    automatic: { cost: gp(500), xp: 40, componentMultiplier: 100 },
  },
  damageRatesMagic: true,
  poisonRatings: new Map([
    ["Black adder venom", 1],
    ["Black lotus extract", 8],
    ["Bloodroot", 1],
    ["Blue whinnis", 1],
    ["Burnt othur fumes", 6],
    ["Deathblade", 5],
    ["Dragon bile", 6],
    ["Giant wasp poison", 3],
    ["Greenblood oil", 1],
    ["Insanity mist", 4],
    ["Large scorpion venom", 3],
    ["Malyss root paste", 3],
    ["Medium spider venom", 2],
    ["Nitharit", 4],
    ["Purple worm poison", 4],
    ["Sassone leaf residue", 3],
    ["Shadow essence", 3],
    ["Small centipede poison", 1],
    ["Terinav root", 5],
    ["Ungol dust", 3],
    ["Wyvern poison", 5],
  ]),
  independentTraps: "ENCOUNTER_LEVEL",
};
