import { gp } from "../../money.js";
import type { TrapComplexity, TrapSize } from "../vocabulary.js";
import type { Scale, SizeRow, TrapTables } from "./shape.js";

const DC: Scale = {
  standard: 20,
  savingPerPoint: gp(50),
  costPerPoint: gp(100),
  challenge: { pointsPerStep: 5 },
};

function row(costMultiplier: number, minimumGp: number, days: number, craftDc: number): SizeRow {
  return { costMultiplier, minimumCost: gp(minimumGp), days, craftDc };
}

/** The revision's tables 2, 3, 4 and 6, side by side. */
const SIZE_ROWS: Record<TrapSize, Record<TrapComplexity, SizeRow>> = {
  SMALL: {
    SIMPLE: row(0.5, 50, 1, 10),
    MODERATE: row(1, 100, 2, 15),
    DIFFICULT: row(2, 200, 4, 20),
    COMPLEX: row(3, 400, 6, 25),
  },
  MEDIUM: {
    SIMPLE: row(1, 100, 2, 15),
    MODERATE: row(2, 200, 4, 20),
    DIFFICULT: row(4, 400, 6, 25),
    COMPLEX: row(6, 800, 10, 30),
  },
  LARGE: {
    SIMPLE: row(1.5, 150, 4, 20),
    MODERATE: row(3, 300, 6, 25),
    DIFFICULT: row(6, 600, 10, 30),
    COMPLEX: row(9, 1_200, 15, 35),
  },
  HUGE: {
    SIMPLE: row(2, 200, 6, 25),
    MODERATE: row(4, 400, 10, 30),
    DIFFICULT: row(8, 800, 15, 35),
    COMPLEX: row(12, 1_600, 25, 40),
  },
};

export const REVISED: TrapTables = {
  ruleset: "REVISED",
  baseCost: gp(500),
  triggerCosts: {
    LOCATION: gp(0),
    MANUAL: gp(-50),
    PROXIMITY: gp(500),
    TOUCH: gp(0),
    TOUCH_ATTACHED: gp(-50),
    TIMED: gp(500),
  },
  resetCosts: { NONE: gp(-250), REPAIR: gp(-100), MANUAL: gp(0), AUTOMATIC: gp(250) },
  bypassCosts: { LOCK: gp(50), HIDDEN_SWITCH: gp(100), HIDDEN_LOCK: gp(150) },
  betterBypass: { costPerSearchPoint: gp(100), costPerFiveDisablePoints: gp(100) },
  lockSkill: "Disable Device",
  scales: { searchDc: DC, disableDc: DC, reflexDc: DC, attackBonus: { ...DC, standard: 10 } },
  costPerStrengthPoint: gp(50),
  neverMissCost: gp(500),
  pit: { costPerTenFeet: gp(50), spikesCost: gp(50), feetPerChallenge: 20 },
  building: {
    by: "SIZE",
    rows: SIZE_ROWS,
    linkDays: { SIMPLE: 1, MODERATE: 2, DIFFICULT: 3, COMPLEX: 4 },
  },
  device: {
    baseCost: gp(1_000),
    oneShot: { cost: gp(50), xp: 0, componentMultiplier: 1 },
    automatic: { cost: gp(500), xp: 0, componentMultiplier: 100 },
  },
  damageRatesMagic: true,
  poisonRatings: new Map([
    ["Black adder venom", 2],
    ["Black lotus extract", 8],
    ["Bloodroot", 1],
    ["Blue whinnis", 3],
    ["Burnt othur fumes", 6],
    ["Deathblade", 6],
    ["Dragon bile", 9],
    ["Drow poison", 1],
    ["Giant wasp poison", 3],
    ["Greenblood oil", 2],
    ["Insanity mist", 3],
    ["Large scorpion venom", 3],
    ["Malyss root paste", 3],
    ["Medium spider venom", 2],
    ["Nitharit", 4],
    ["Purple worm poison", 6],
    ["Sassone leaf residue", 4],
    ["Shadow essence", 4],
    ["Small centipede poison", 1],
    ["Terinav root", 5],
    ["Ungol dust", 4],
    ["Wyvern poison", 5],
  ]),
  independentTraps: "HALF_THE_REST",
};
