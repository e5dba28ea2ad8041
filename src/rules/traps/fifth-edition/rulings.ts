// No official formula turns a third-edition trap into a fifth-edition one, so each step is a ruling.
import type { Ruling } from "../../quotes.js";
import type { TrapDesign } from "../design.js";
import type { PoisonEffect } from "../poison-design.js";
import type { RatedPoison } from "../poisons.js";

/** As much of a quote as decides which rulings apply. */
interface Converted {
  design: TrapDesign;
  poison: RatedPoison | null;
}

interface ConversionRuling extends Ruling {
  /** Left out of one that holds for every trap. */
  affects?: (quote: Converted) => boolean;
}

const RULINGS: readonly ConversionRuling[] = [
  {
    id: "trap.fifthEditionDc",
    text: "In fifth-edition terms a DC is 10 + half of what it is above 10, rounded up. One of 10 or less stays as it is.",
  },
  {
    id: "trap.fifthEditionChecks",
    text: "In fifth-edition terms Search is a Perception or Investigation check, and Disable Device a check with thieves' tools, or Arcana for a magic trap. Reflex is a Dexterity save, a poison's save is Constitution, and a spell's is the one that the spell names.",
  },
  {
    id: "trap.fifthEditionAttack",
    text: "In fifth-edition terms an attack bonus is halved, rounded up, and a touch attack is an attack like any other.",
    affects: ({ design }) => design.attack !== null || design.pit?.spikes === true,
  },
  {
    id: "trap.fifthEditionAbilityDamage",
    text: "The fifth edition has no equal of ability damage or drain. The stat block keeps the poison's own figures, and the GM decides what they do.",
    affects: ({ poison }) =>
      poison !== null && [...poison.initial, ...poison.secondary].some(harmsAnAbility),
  },
  {
    id: "trap.fifthEditionSeverity",
    text: "Damage stays as it is. Severity is the column of SRD 5.1's table whose mean is nearest to the trap's average damage; of two as near, the higher. A trap that poisons, drowns or casts a spell with no damage is at least dangerous to a party within 2 levels of its Challenge Rating, and deadly to a lower one.",
  },
];

export const FIFTH_EDITION_RULINGS: readonly Ruling[] = RULINGS.map(withoutTest);

export function fifthEditionRulings(quote: Converted): Ruling[] {
  return RULINGS.filter(({ affects }) => affects?.(quote) ?? true).map(withoutTest);
}

export function harmsAnAbility({ kind }: PoisonEffect): boolean {
  return kind === "ABILITY_DAMAGE" || kind === "ABILITY_DRAIN" || kind === "ABILITY_TO_ZERO";
}

function withoutTest({ id, text }: Ruling): Ruling {
  return { id, text };
}
