// The four figures that a builder sets: three DCs and the attack bonus.
import { type Copper, copper } from "../money.js";
import { signed } from "../wording.js";
import type { TrapDesign } from "./design.js";
import {
  lookUp,
  type Scale,
  SCALE_NAMES,
  type ScaleName,
  type TrapTables,
} from "./tables/shape.js";

export interface ScaleReading {
  name: ScaleName;
  label: string;
  cost: Copper;
  challenge: number;
}

const LABELS: Record<ScaleName, (figure: number) => string> = {
  searchDc: (dc) => `Search DC ${dc}`,
  disableDc: (dc) => `Disable Device DC ${dc}`,
  reflexDc: (dc) => `Reflex DC ${dc}`,
  attackBonus: (bonus) => `Attack bonus ${signed(bonus)}`,
};

/** Null for a save or an attack that the trap does not have. */
export function figureOf(design: TrapDesign, name: ScaleName, tables: TrapTables): number | null {
  if (name === "attackBonus") return design.attack?.bonus ?? null;
  return name === "reflexDc" ? design.reflexDc : (design[name] ?? tables.scales[name].standard);
}

/** What each figure that the design has does to its base cost and its rating. */
export function readScales(design: TrapDesign, tables: TrapTables): ScaleReading[] {
  return SCALE_NAMES.flatMap((name) => {
    const figure = figureOf(design, name, tables);
    return figure === null ? [] : [readScale(name, figure, tables)];
  });
}

export function readScale(name: ScaleName, figure: number, tables: TrapTables): ScaleReading {
  const scale = tables.scales[name];
  const points = figure - scale.standard;
  const cost = copper(points * (points < 0 ? scale.savingPerPoint : scale.costPerPoint));
  return { name, label: LABELS[name](figure), cost, challenge: challengeAt(figure, scale) };
}

function challengeAt(figure: number, { standard, challenge }: Scale): number {
  return "bands" in challenge
    ? lookUp(challenge.bands, figure)
    : Math.trunc((figure - standard) / challenge.pointsPerStep);
}
