import { z } from "zod";
import { type InputOf, listOf, nameText, orDefault, orNull, wholeNumber } from "../validation.js";
import {
  attackBonus,
  dc,
  diceText,
  MAX_DEPTH_FEET,
  MAX_SPELLS,
  price,
  spellLevel,
} from "./limits.js";
import { poisonSchema } from "./poison-design.js";
import {
  ATTACK_KINDS,
  BYPASS_KINDS,
  TRAP_COMPLEXITIES,
  TRAP_KINDS,
  TRAP_RESETS,
  TRAP_SIZES,
  TRAP_TRIGGERS,
  type TrapKind,
  type TrapReset,
} from "./vocabulary.js";

export type { TrapReset };

const flag = orDefault(z.boolean(), false);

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
  strengthBonus: orDefault(wholeNumber(0, 100), 0),
});

const pit = z.object({ depthFeet: wholeNumber(1, MAX_DEPTH_FEET), spikes: flag, wide: flag });

const alchemicalItem = z.object({
  name: nameText(),
  price,
  mimicsSpellLevel: orDefault(spellLevel, 0),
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
export const trapDesignSchema = z.object({
  name: nameText(),
  kind: orDefault(z.enum(TRAP_KINDS), "MECHANICAL"),
  trigger: orDefault(z.enum(TRAP_TRIGGERS), "LOCATION"),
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
  spells: orDefault(listOf(spell, MAX_SPELLS), []),
  size: orNull(z.enum(TRAP_SIZES)),
  complexity: orNull(z.enum(TRAP_COMPLEXITIES)),
  days: orNull(wholeNumber(1, 100_000)),
});

/** A design with its defaults filled in, and amounts and dice in their canonical spelling. */
export type TrapDesign = z.output<typeof trapDesignSchema>;
export type Bypass = z.output<typeof bypass>;
export type TrapAttack = z.output<typeof attack>;
export type Pit = z.output<typeof pit>;
export type AlchemicalItem = z.output<typeof alchemicalItem>;
export type TrapSpell = z.output<typeof spell>;

/** A design as it is sent. Null and left out mean the same. */
export type TrapDesignInput = InputOf<typeof trapDesignSchema>;
export type BypassInput = InputOf<typeof bypass>;
export type TrapAttackInput = InputOf<typeof attack>;
export type TrapSpellInput = InputOf<typeof spell>;

export function resetOf(design: TrapDesign): TrapReset {
  return design.reset ?? defaultReset(design.kind);
}

export function defaultReset(kind: TrapKind): TrapReset {
  return kind === "MECHANICAL" ? "MANUAL" : "NONE";
}
