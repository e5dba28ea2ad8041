export const TRAP_KINDS = ["MECHANICAL", "MAGIC_DEVICE", "SPELL"] as const;
export type TrapKind = (typeof TRAP_KINDS)[number];

export const MECHANICAL_TRIGGERS = [
  "LOCATION",
  "MANUAL",
  "PROXIMITY",
  "TOUCH",
  "TOUCH_ATTACHED",
  "TIMED",
] as const;
export const MAGIC_TRIGGERS = ["SOUND", "VISUAL", "SPELL"] as const;
export const TRAP_TRIGGERS = [...MECHANICAL_TRIGGERS, ...MAGIC_TRIGGERS] as const;
export type TrapTrigger = (typeof TRAP_TRIGGERS)[number];

export const TRAP_RESETS = ["NONE", "REPAIR", "MANUAL", "AUTOMATIC"] as const;
export type TrapReset = (typeof TRAP_RESETS)[number];

export const BYPASS_KINDS = ["LOCK", "HIDDEN_SWITCH", "HIDDEN_LOCK"] as const;
export type BypassKind = (typeof BYPASS_KINDS)[number];

export const ATTACK_KINDS = ["MELEE", "RANGED"] as const;
export type AttackKind = (typeof ATTACK_KINDS)[number];

/** Smallest first. */
export const TRAP_SIZES = ["SMALL", "MEDIUM", "LARGE", "HUGE"] as const;
export type TrapSize = (typeof TRAP_SIZES)[number];

/** Simplest first. */
export const TRAP_COMPLEXITIES = ["SIMPLE", "MODERATE", "DIFFICULT", "COMPLEX"] as const;
export type TrapComplexity = (typeof TRAP_COMPLEXITIES)[number];

export const POISON_DELIVERIES = ["CONTACT", "INHALED", "INJURY", "INGESTED"] as const;
export type PoisonDelivery = (typeof POISON_DELIVERIES)[number];

export const POISON_EFFECT_KINDS = [
  "HIT_POINTS",
  "ABILITY_DAMAGE",
  "ABILITY_DRAIN",
  "ABILITY_TO_ZERO",
  "UNCONSCIOUSNESS",
  "PARALYSIS",
] as const;
export type PoisonEffectKind = (typeof POISON_EFFECT_KINDS)[number];
