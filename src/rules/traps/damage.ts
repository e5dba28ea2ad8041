// The dice that a trap rolls against one target.
import { type Dice, meanRoll, parseDice } from "../dice.js";
import type { Pit, TrapDesign } from "./design.js";
import { COMMON } from "./tables/srd35.js";

export function attackCount({ attack }: TrapDesign): Dice {
  return parseDice(attack?.count ?? 1);
}

/** One hit, with its strength bonus. */
export function hitDamage({ damage, attack }: TrapDesign): Dice {
  const { dice, modifier } = parseDice(damage ?? 0);
  return { dice, modifier: modifier + (attack?.strengthBonus ?? 0) };
}

export function fullTensOfFeet(pit: Pit): number {
  return Math.floor(pit.depthFeet / 10);
}

export function fallDamage(pit: Pit): Dice {
  return { dice: Array<number>(fullTensOfFeet(pit)).fill(6), modifier: 0 };
}

export function spikeDamage(pit: Pit): Dice {
  const { sides, maxDamageBonus } = COMMON.spikes;
  return { dice: [sides], modifier: Math.min(fullTensOfFeet(pit), maxDamageBonus) };
}

/** When every attack hits. */
export function averageOfHits(design: TrapDesign): number {
  return meanRoll(attackCount(design)) * meanRoll(hitDamage(design));
}

/** Hits and the fall. Spikes and poison never count, nor does a pit in a magic trap. */
export function averageDamage(design: TrapDesign): number {
  const { kind, pit } = design;
  return averageOfHits(design) + (pit && kind === "MECHANICAL" ? meanRoll(fallDamage(pit)) : 0);
}
