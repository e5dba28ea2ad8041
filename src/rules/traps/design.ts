import { z } from "zod";
import type { Coins } from "../coins.js";
import type { DiceInput } from "../dice.js";
import { listOf, nameText, orNull, wholeNumber } from "../validation.js";
import {
  attackBonus,
  dc,
  diceText,
  MAX_DEPTH_FEET,
  MAX_SPELLS,
  orElse,
  price,
  spellLevel,
} from "./limits.js";
import { type Poison, type PoisonInput, poisonSchema } from "./poison-design.js";
import {
  ATTACK_KINDS,
  type AttackKind,
  BYPASS_KINDS,
  type BypassKind,
  TRAP_COMPLEXITIES,
  TRAP_KINDS,
  TRAP_RESETS,
  TRAP_SIZES,
  TRAP_TRIGGERS,
  type TrapComplexity,
  type TrapKind,
  type TrapReset,
  type TrapSize,
  type TrapTrigger,
} from "./vocabulary.js";

export type { TrapReset };

export interface Bypass {
  kind: BypassKind;
  searchDc: number | null;
  disableDc: number | null;
}

export interface TrapAttack {
  kind: AttackKind;
  bonus: number | null;
  touch: boolean;
  count: string | null;
  strengthBonus: number;
}

export interface Pit {
  depthFeet: number;
  spikes: boolean;
  wide: boolean;
}

export interface AlchemicalItem {
  name: string;
  price: string;
  mimicsSpellLevel: number;
}

export interface TrapSpell {
  name: string;
  level: number;
  casterLevel: number;
  componentCost: string | null;
  inTrigger: boolean;
  hired: boolean;
  casterAbilityModifier: number | null;
}

/** A design with its defaults filled in, and amounts and dice in their canonical spelling. */
export interface TrapDesign {
  name: string;
  kind: TrapKind;
  trigger: TrapTrigger;
  reset: TrapReset | null;
  bypass: Bypass | null;
  searchDc: number | null;
  disableDc: number | null;
  attack: TrapAttack | null;
  reflexDc: number | null;
  damage: string | null;
  incidentalDamage: boolean;
  pit: Pit | null;
  multipleTargets: boolean;
  neverMiss: boolean;
  liquid: boolean;
  gas: boolean;
  onsetRounds: number | null;
  poison: string | null;
  customPoison: Poison | null;
  alchemicalItem: AlchemicalItem | null;
  spells: TrapSpell[];
  size: TrapSize | null;
  complexity: TrapComplexity | null;
  days: number | null;
}

/** A design as it is sent. Null and left out mean the same. */
export interface TrapDesignInput {
  name: string;
  kind?: TrapKind | null;
  trigger?: TrapTrigger | null;
  reset?: TrapReset | null;
  bypass?: { kind: BypassKind; searchDc?: number | null; disableDc?: number | null } | null;
  searchDc?: number | null;
  disableDc?: number | null;
  attack?: TrapAttackInput | null;
  reflexDc?: number | null;
  damage?: DiceInput | null;
  incidentalDamage?: boolean | null;
  pit?: { depthFeet: number; spikes?: boolean | null; wide?: boolean | null } | null;
  multipleTargets?: boolean | null;
  neverMiss?: boolean | null;
  liquid?: boolean | null;
  gas?: boolean | null;
  onsetRounds?: number | null;
  poison?: string | null;
  customPoison?: PoisonInput | null;
  alchemicalItem?: { name: string; price: Coins; mimicsSpellLevel?: number | null } | null;
  spells?: readonly TrapSpellInput[] | null;
  size?: TrapSize | null;
  complexity?: TrapComplexity | null;
  days?: number | null;
}

export interface TrapAttackInput {
  kind: AttackKind;
  bonus?: number | null;
  touch?: boolean | null;
  count?: DiceInput | null;
  strengthBonus?: number | null;
}

export interface TrapSpellInput {
  name: string;
  level: number;
  casterLevel: number;
  componentCost?: Coins | null;
  inTrigger?: boolean | null;
  hired?: boolean | null;
  casterAbilityModifier?: number | null;
}

const flag = orElse(z.boolean(), false);

const bypass = z.object({
  kind: z.enum(BYPASS_KINDS),
  searchDc: orNull(dc),
  disableDc: orNull(dc),
});

const attack = z.object({
  kind: z.enum(ATTACK_KINDS),
  bonus: orNull(attackBonus),
  touch: flag,
  count: orNull(diceText),
  strengthBonus: orElse(wholeNumber(0, 100), 0),
});

const pit = z.object({ depthFeet: wholeNumber(1, MAX_DEPTH_FEET), spikes: flag, wide: flag });

const alchemicalItem = z.object({
  name: nameText(),
  price,
  mimicsSpellLevel: orElse(spellLevel, 0),
});

const spell = z.object({
  name: nameText(),
  level: spellLevel,
  casterLevel: wholeNumber(1, 40),
  componentCost: orNull(price),
  inTrigger: flag,
  hired: flag,
  casterAbilityModifier: orNull(wholeNumber(-5, 20)),
});

/** Each field by itself. How the fields go together is for `checkDesign`. */
export const trapDesignSchema: z.ZodType<TrapDesign> = z.object({
  name: nameText(),
  kind: orElse(z.enum(TRAP_KINDS), "MECHANICAL"),
  trigger: orElse(z.enum(TRAP_TRIGGERS), "LOCATION"),
  reset: orNull(z.enum(TRAP_RESETS)),
  bypass: orNull(bypass),
  searchDc: orNull(dc),
  disableDc: orNull(dc),
  attack: orNull(attack),
  reflexDc: orNull(dc),
  damage: orNull(diceText),
  incidentalDamage: flag,
  pit: orNull(pit),
  multipleTargets: flag,
  neverMiss: flag,
  liquid: flag,
  gas: flag,
  onsetRounds: orNull(wholeNumber(1, 1_000)),
  poison: orNull(nameText()),
  customPoison: orNull(poisonSchema),
  alchemicalItem: orNull(alchemicalItem),
  spells: orElse(listOf(spell, MAX_SPELLS), []),
  size: orNull(z.enum(TRAP_SIZES)),
  complexity: orNull(z.enum(TRAP_COMPLEXITIES)),
  days: orNull(wholeNumber(1, 100_000)),
});

export function resetOf(design: TrapDesign): TrapReset {
  return design.reset ?? (design.kind === "MECHANICAL" ? "MANUAL" : "NONE");
}
