import { z } from "zod";
import { type Dice, parseDice } from "../dice.js";
import { UnreadableInput } from "../problems.js";
import { orNull, validate, wholeNumber } from "../validation.js";
import { attackCount, fallDamage, hitDamage, spikeDamage } from "./damage.js";
import type { TrapDesign } from "./design.js";
import {
  certainly,
  type Distribution,
  distributionOf,
  repeated,
  sumOf,
  withChance,
} from "./distribution.js";
import type { TrapQuote } from "./quote.js";
import { COMMON } from "./tables/srd35.js";

export interface Target {
  armorClass: number;
  /** For touch attacks; `armorClass` when left out. */
  touchArmorClass?: number | null;
  reflexBonus: number;
  hitPoints: number;
}

export interface DamageChance {
  damage: number;
  chance: number;
  /** Of this much damage or more. */
  chanceOfAtLeast: number;
}

export interface TrapOdds {
  meanDamage: number;
  unharmedChance: number;
  /** That the damage reaches the target's hit points. */
  dropChance: number;
  /** Every total that can come up, lowest first. */
  distribution: DamageChance[];
  /** What the figures leave out. */
  note: string;
}

const armorClass = wholeNumber(-20, 100);
const targetSchema = z.object({
  armorClass,
  touchArmorClass: orNull(armorClass),
  reflexBonus: wholeNumber(-20, 100),
  hitPoints: wholeNumber(1, 100_000),
});

/** What one springing does to one target, worked out exactly. Null for a magic trap. */
export function trapOdds({ design }: TrapQuote, target: Target): TrapOdds | null {
  const { problems } = validate(targetSchema, target, ["target"]);
  if (problems.length > 0)
    throw new UnreadableInput(problems.map(({ message }) => message).join(" "), problems[0]?.path);
  if (design.kind !== "MECHANICAL") return null;
  const saveChance = design.reflexDc === null ? 0 : d20Chance(target.reflexBonus, design.reflexDc);
  const damage = withChance(
    1 - saveChance,
    sumOf(fromHits(design, target), fromPit(design, target)),
  );
  const distribution = tabulate(damage);
  return {
    meanDamage: damage.reduce((mean, chance, total) => mean + chance * total, 0),
    unharmedChance: Math.min(1, damage[0] ?? 0),
    dropChance: distribution.find((row) => row.damage >= target.hitPoints)?.chanceOfAtLeast ?? 0,
    distribution,
    note: "Hit point damage only: critical hits, poison, drowning and alchemical effects are left out.",
  };
}

/** The chance that d20 + bonus reaches the goal. A natural 1 always fails, and a 20 never does. */
function d20Chance(bonus: number, goal: number): number {
  return Math.min(19, Math.max(1, 21 + bonus - goal)) / 20;
}

function fromHits(design: TrapDesign, target: Target): Distribution {
  const { attack } = design;
  if (!attack) return distributionOf(hitDamage(design));
  const defence = (attack.touch ? target.touchArmorClass : null) ?? target.armorClass;
  return volley(attackCount(design), d20Chance(attack.bonus ?? 0, defence), hitDamage(design));
}

function fromPit({ pit }: TrapDesign, target: Target): Distribution {
  if (!pit) return certainly(0);
  const fall = distributionOf(fallDamage(pit));
  if (!pit.spikes) return fall;
  const { count, attackBonus } = COMMON.spikes;
  return sumOf(
    fall,
    volley(parseDice(count), d20Chance(attackBonus, target.armorClass), spikeDamage(pit)),
  );
}

/** Each attack hits or misses by itself. */
function volley(count: Dice, hitChance: number, damage: Dice): Distribution {
  return repeated(distributionOf(count), withChance(hitChance, distributionOf(damage)));
}

function tabulate(distribution: Distribution): DamageChance[] {
  const rows: DamageChance[] = [];
  let tail = 0;
  // From the top down, so that the tiny chances of the highest totals are not lost in rounding.
  for (let damage = distribution.length - 1; damage >= 0; damage--) {
    const chance = Math.min(1, distribution[damage] ?? 0);
    tail = Math.min(1, tail + chance);
    if (chance > 0) rows.push({ damage, chance, chanceOfAtLeast: tail });
  }
  return rows.reverse();
}
