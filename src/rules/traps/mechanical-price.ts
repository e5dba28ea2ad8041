import { parseCoins } from "../coins.js";
import { type Copper, COPPER_PER, copper, formatMoney } from "../money.js";
import { type QuoteLine, totalOf, WORKDAYS_PER_WEEK } from "../quotes.js";
import { counted, inWords, signed } from "../wording.js";
import { fullTensOfFeet } from "./damage.js";
import { resetOf, type TrapDesign } from "./design.js";
import type { RatedPoison } from "./poisons.js";
import { costLine, finishLines, timeLine } from "./price-lines.js";
import { readScales } from "./scales.js";
import { suggestComplexity, suggestSize } from "./size.js";
import { lookUp, type SizeRow, type TrapTables } from "./tables/shape.js";
import { COMMON } from "./tables/srd35.js";
import type { TrapComplexity, TrapSize } from "./vocabulary.js";

export interface MechanicalPrice {
  lines: QuoteLine[];
  craftDc: number;
  size: TrapSize;
  complexity: TrapComplexity;
}

/** What scales the base cost: size and complexity, or else the Challenge Rating. */
interface Scaling extends Omit<SizeRow, "days"> {
  label: string;
  /** Null where the time follows from the price. */
  days: number | null;
}

/** Cost = max(minimum, max(0, modified base) × multiplier + poison + alchemical item). */
export function priceMechanical(
  design: TrapDesign,
  poison: RatedPoison | null,
  challengeRating: number,
  tables: TrapTables,
): MechanicalPrice {
  const size = design.size ?? suggestSize(design);
  const complexity = design.complexity ?? suggestComplexity(design);
  const scaling = scalingOf(size, complexity, challengeRating, tables);
  const base = atLeast(
    copper(0),
    "floor",
    "The base cost is never below",
    baseLines(design, tables),
  );
  const costs = atLeast(scaling.minimumCost, "minimum", `${scaling.label}: at least`, [
    ...base,
    multiplierLine(totalOf(base).cost, scaling),
    ...supplyLines(design, poison),
  ]);
  const craftDc = scaling.craftDc + craftDcIncrease(design);
  const time =
    scaling.days === null
      ? weeklyChecks(totalOf(costs).cost, craftDc)
      : timeLine("size", `${scaling.label}: building time`, scaling.days);
  return { lines: finishLines(design, costs, time), craftDc, size, complexity };
}

function scalingOf(
  size: TrapSize,
  complexity: TrapComplexity,
  challengeRating: number,
  { building }: TrapTables,
): Scaling {
  if (building.by === "SIZE") {
    const label = `A ${inWords(size)}, ${inWords(complexity)} trap`;
    return { ...building.rows[size][complexity], label };
  }
  const rating = Math.max(1, challengeRating);
  return {
    label: rating === challengeRating ? `CR ${rating}` : `Priced as CR ${rating}`,
    costMultiplier: rating,
    minimumCost: copper(building.minimumCostPerChallenge * rating),
    craftDc: lookUp(building.craftDcs, rating),
    days: null,
  };
}

function baseLines(design: TrapDesign, tables: TrapTables): QuoteLine[] {
  const { trigger } = design;
  const reset = resetOf(design);
  const resetIsFree = reset === "AUTOMATIC" && trigger === "TIMED";
  const strength = design.attack?.strengthBonus ?? 0;
  return [
    costLine("base", "A mechanical trap", tables.baseCost),
    costLine("trigger", `Trigger: ${inWords(trigger)}`, tables.triggerCosts[trigger] ?? 0),
    costLine("reset", `Reset: ${inWords(reset)}`, resetIsFree ? 0 : tables.resetCosts[reset]),
    ...bypassLines(design, tables),
    ...readScales(design, tables).map(({ name, label, cost }) => costLine(name, label, cost)),
    costLine(
      "strength",
      `Strength bonus ${signed(strength)}`,
      strength * tables.costPerStrengthPoint,
    ),
    costLine("neverMiss", "Never miss", design.neverMiss ? tables.neverMissCost : 0),
    ...pitLines(design, tables),
  ];
}

function bypassLines(
  { bypass }: TrapDesign,
  { bypassCosts, betterBypass }: TrapTables,
): QuoteLine[] {
  if (!bypass) return [];
  const lines = [costLine("bypass", `Bypass: ${inWords(bypass.kind)}`, bypassCosts[bypass.kind])];
  if (!betterBypass) return lines;
  const { searchDc, disableDc } = bypass;
  const standard = COMMON.bypassDcs.HIDDEN_LOCK;
  if (searchDc !== null && searchDc > standard.searchDc) {
    const cost = (searchDc - standard.searchDc) * betterBypass.costPerSearchPoint;
    lines.push(costLine("bypass.searchDc", `Bypass: Search DC ${searchDc}`, cost));
  }
  if (disableDc !== null && disableDc > standard.disableDc) {
    const cost =
      Math.floor((disableDc - standard.disableDc) / 5) * betterBypass.costPerFiveDisablePoints;
    lines.push(costLine("bypass.disableDc", `Bypass: Disable Device DC ${disableDc}`, cost));
  }
  return lines;
}

function pitLines({ pit }: TrapDesign, { pit: rates }: TrapTables): QuoteLine[] {
  if (!pit || !rates) return [];
  return [
    costLine("pit", `Pit, ${pit.depthFeet} ft. deep`, fullTensOfFeet(pit) * rates.costPerTenFeet),
    costLine("pitSpikes", "Pit spikes", pit.spikes ? rates.spikesCost : 0),
  ];
}

function multiplierLine(base: Copper, { label, costMultiplier }: Scaling): QuoteLine {
  const arithmetic = `${formatMoney(base)} × ${costMultiplier}`;
  return costLine("multiplier", `${label}: ${arithmetic}`, base * (costMultiplier - 1));
}

function supplyLines(design: TrapDesign, poison: RatedPoison | null): QuoteLine[] {
  const doses = resetOf(design) === "AUTOMATIC" ? COMMON.automaticResetDoses : 1;
  const supply = (rule: string, name: string, price: Copper): QuoteLine =>
    costLine(rule, `${name}: ${counted(doses, "dose")} at ${formatMoney(price)}`, price * doses);
  const item = design.alchemicalItem;
  return [
    ...(poison ? [supply("poison", poison.name, poison.price)] : []),
    ...(item ? [supply("alchemicalItem", item.name, parseCoins(item.price))] : []),
  ];
}

/** `lines`, topped up by one more if they come to less than `least`. */
function atLeast(least: Copper, rule: string, label: string, lines: QuoteLine[]): QuoteLine[] {
  const gap = least - totalOf(lines).cost;
  return gap > 0 ? [...lines, costLine(rule, `${label} ${formatMoney(least)}`, gap)] : lines;
}

function craftDcIncrease(design: TrapDesign): number {
  return (
    (design.trigger === "PROXIMITY" ? COMMON.proximityCraftDcIncrease : 0) +
    (resetOf(design) === "AUTOMATIC" ? COMMON.automaticCraftDcIncrease : 0)
  );
}

/** A week's check that just meets the DC does DC² silver pieces' worth of work. */
function weeklyChecks(cost: Copper, craftDc: number): QuoteLine {
  const weeklyWork = copper(craftDc ** 2 * COPPER_PER.sp);
  const weeks = Math.ceil(cost / weeklyWork);
  const label = `${counted(weeks, "week")} at Craft DC ${craftDc}, ${formatMoney(weeklyWork)} of work in each`;
  return timeLine("craftWeeks", label, weeks * WORKDAYS_PER_WEEK);
}
