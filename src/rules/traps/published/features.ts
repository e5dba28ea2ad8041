// Shorthand for the table of published traps. Each feature is a few fields of a design.
import type { Coins } from "../../coins.js";
import type { Pit, TrapAttack, TrapDesignInput } from "../design.js";
import type { BypassKind } from "../vocabulary.js";

export type Feature = Partial<TrapDesignInput> & { note?: string };

export const MULTIPLE_TARGETS: Feature = { multipleTargets: true };
export const GAS: Feature = { gas: true };
export const LIQUID: Feature = { liquid: true };
export const ALARM = sensor("Alarm", 1, 1);
export const TRUE_SEEING = sensor("True Seeing", 5, 9, 250);

export function melee(bonus: number, dice: string, rest?: Partial<TrapAttack>): Feature {
  return { attack: { kind: "MELEE", bonus, ...rest }, damage: dice };
}

export function ranged(bonus: number, dice: string | null, rest?: Partial<TrapAttack>): Feature {
  return { attack: { kind: "RANGED", bonus, ...rest }, damage: dice };
}

export function damage(dice: string): Feature {
  return { damage: dice };
}

export function pit(depthFeet: number, reflexDc: number, rest?: Partial<Pit>): Feature {
  return { pit: { depthFeet, ...rest }, reflexDc };
}

export function neverMiss(onsetRounds: number): Feature {
  return { neverMiss: true, onsetRounds };
}

export function poison(name: string): Feature {
  return { poison: name };
}

export function bypass(kind: BypassKind): Feature {
  return { bypass: { kind } };
}

export function spell(
  name: string,
  level: number,
  casterLevel: number,
  componentCost?: Coins,
): Feature {
  return { spells: [{ name, level, casterLevel, componentCost }] };
}

/** A spell that an NPC is paid to cast. */
export function hired(
  name: string,
  level: number,
  casterLevel: number,
  componentCost: Coins,
): Feature {
  return { spells: [{ name, level, casterLevel, componentCost, hired: true }] };
}

/** A spell in the trigger. */
export function sensor(
  name: string,
  level: number,
  casterLevel: number,
  componentCost?: Coins,
): Feature {
  return { spells: [{ name, level, casterLevel, componentCost, inTrigger: true }] };
}

/** Why the formulas give another figure than the printed one. */
export function note(text: string): Feature {
  return { note: text };
}

export function combined(features: readonly Feature[]): Feature {
  const fields = features.reduce((all, each) => ({ ...all, ...each }), {});
  return { ...fields, spells: features.flatMap(({ spells }) => spells ?? []) };
}
