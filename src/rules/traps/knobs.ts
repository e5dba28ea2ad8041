// What tuning may change in a design, and the values that it tries.
import type { TrapDesign } from "./design.js";
import { objectionTo } from "./legality.js";
import { poisonOf } from "./poisons.js";
import { poisonWarnings } from "./remarks.js";
import { figureOf } from "./scales.js";
import type { ScaleName, TrapTables } from "./tables/shape.js";
import { POISONS } from "./tables/srd35-poisons.js";

export const TRAP_KNOBS = [
  "SEARCH_DC",
  "DISABLE_DC",
  "REFLEX_DC",
  "ATTACK_BONUS",
  "PIT_DEPTH",
  "POISON",
] as const;
export type TrapKnob = (typeof TRAP_KNOBS)[number];

/** One value of a scale, and the change to a design that sets it. */
export interface Setting {
  figure: number;
  patch: Partial<TrapDesign>;
}

/** The knobs that turn one of a ruleset's scales. */
export const SCALE_OF = {
  SEARCH_DC: "searchDc",
  DISABLE_DC: "disableDc",
  REFLEX_DC: "reflexDc",
  ATTACK_BONUS: "attackBonus",
} as const satisfies Partial<Record<TrapKnob, ScaleName>>;

export function isScaleKnob(knob: TrapKnob): knob is keyof typeof SCALE_OF {
  return knob in SCALE_OF;
}

const DCS = range(10, 40, 1);
const ATTACK_BONUSES = range(0, 24, 1);
const DEPTHS_FEET = range(10, 100, 10);

/** Why the design has nothing for this knob to turn, or null if it has. */
export function whyIdle(knob: TrapKnob, design: TrapDesign): string | null {
  if (design.kind !== "MECHANICAL") return "a magic trap is rated by its spells and damage alone";
  if (knob === "ATTACK_BONUS" && !design.attack) return "the trap makes no attack";
  if (knob === "PIT_DEPTH" && !design.pit) return "the trap has no pit";
  if (knob === "REFLEX_DC" && design.neverMiss) return "a trap that never misses allows no save";
  return null;
}

export function scaleSettings(name: ScaleName, { attack }: TrapDesign): Setting[] {
  return name === "attackBonus"
    ? ATTACK_BONUSES.map((bonus) => ({
        figure: bonus,
        patch: { attack: attack && { ...attack, bonus } },
      }))
    : DCS.map((dc) => ({ figure: dc, patch: { [name]: dc } }));
}

export function withEachDepth(design: TrapDesign): TrapDesign[] {
  const { pit } = design;
  return DEPTHS_FEET.map((depthFeet) => ({ ...design, pit: pit && { ...pit, depthFeet } }));
}

/** With no poison, and with each one of the ruleset's table that the trap may carry, where that works. */
export function withEachPoison(design: TrapDesign, tables: TrapTables): TrapDesign[] {
  const names = POISONS.filter(
    (poison) => tables.poisonRatings.has(poison.name) && objectionTo(poison, design) === null,
  ).map(({ name }) => name);
  return [null, ...names]
    .map((poison) => ({ ...design, poison, customPoison: null }))
    .filter((variant) => poisonWarnings(variant, tables).next().done);
}

/** Where a knob stands in a design, as text. Null where the design has no such thing. */
export function positionOf(knob: TrapKnob, design: TrapDesign, tables: TrapTables): string | null {
  if (knob === "POISON") {
    const { customPoison } = design;
    return customPoison
      ? `${customPoison.name} (home-made)`
      : (poisonOf(design, tables)?.name ?? null);
  }
  const figure =
    knob === "PIT_DEPTH" ? design.pit?.depthFeet : figureOf(design, SCALE_OF[knob], tables);
  return figure?.toString() ?? null;
}

function range(from: number, to: number, step: number): number[] {
  return Array.from({ length: (to - from) / step + 1 }, (_, index) => from + index * step);
}
