// What each kind of trap is made of, so that a form can offer only that.
import { defaultReset } from "./design.js";
import {
  MECHANICAL_TRIGGERS,
  TRAP_RESETS,
  TRAP_TRIGGERS,
  type TrapKind,
  type TrapReset,
  type TrapTrigger,
} from "./vocabulary.js";

/** These describe a magic trap, but only its spells and damage are rated and priced. */
export const IDLE_IN_MAGIC = [
  "bypass",
  "reflexDc",
  "pit",
  "multipleTargets",
  "neverMiss",
  "liquid",
  "gas",
  "onsetRounds",
  "poison",
  "customPoison",
  "alchemicalItem",
  "size",
  "complexity",
] as const;

/** A magic trap's follow from its highest spell. */
export const DERIVED_IN_MAGIC = ["searchDc", "disableDc"] as const;

export interface KindRule {
  kind: TrapKind;
  triggers: readonly TrapTrigger[];
  resets: readonly TrapReset[];
  defaultReset: TrapReset;
  unusedFields: readonly string[];
}

export function kindRule(kind: TrapKind): KindRule {
  const isMechanical = kind === "MECHANICAL";
  return {
    kind,
    triggers: isMechanical ? MECHANICAL_TRIGGERS : TRAP_TRIGGERS,
    resets: kind === "SPELL" ? ["NONE"] : TRAP_RESETS,
    defaultReset: defaultReset(kind),
    unusedFields: isMechanical ? ["spells"] : [...DERIVED_IN_MAGIC, ...IDLE_IN_MAGIC],
  };
}
