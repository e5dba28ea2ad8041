// Designs and shorthands that the trap tests share.
import fc from "fast-check";
import { TRAP_RULESETS, type TrapRuleset } from "../../../src/rules/choices.js";
import { DEFAULT_HOUSE_RULES } from "../../../src/rules/house-rules.js";
import type { TrapDesignInput } from "../../../src/rules/traps/design.js";
import { quoteTrap } from "../../../src/rules/traps/quote.js";
import {
  BYPASS_KINDS,
  MECHANICAL_TRIGGERS,
  TRAP_COMPLEXITIES,
  TRAP_RESETS,
  TRAP_SIZES,
} from "../../../src/rules/traps/vocabulary.js";

export type Parts = Partial<TrapDesignInput>;

export const AXE = { attack: { kind: "MELEE", bonus: 10 }, damage: "2d6" } as const;
export const BOLT = { name: "Lightning Bolt", level: 3, casterLevel: 6 };
export const ALARM = { name: "Alarm", level: 1, casterLevel: 1, inTrigger: true };
export const DEVICE = { kind: "MAGIC_DEVICE", spells: [BOLT] } as const;
export const GLYPH = { kind: "SPELL", trigger: "SPELL", spells: [BOLT] } as const;
export const SAP = { name: "Cave sap", delivery: "INJURY", saveDc: 10, price: 40 } as const;

export const rules = (trapRuleset: TrapRuleset = "REVISED") => ({
  ...DEFAULT_HOUSE_RULES,
  trapRuleset,
});
export const named = (parts: Parts) => ({ name: "Trap", ...parts });
export const attempt = (parts: Parts, ruleset?: TrapRuleset) =>
  quoteTrap(named(parts), rules(ruleset));

export function quoted(parts: Parts, ruleset?: TrapRuleset) {
  const { quote, problems } = attempt(parts, ruleset);
  if (!quote) throw new Error(problems.map(({ message }) => message).join(" "));
  return quote;
}

export const faults = ({ problems }: { problems: { code: string; path: string[] }[] }) =>
  problems.map(({ code, path }) => `${code} ${path.join(".")}`);

const maybe = <T>(arbitrary: fc.Arbitrary<T>) => fc.option(arbitrary, { freq: 2 });
const between = (min: number, max: number) => fc.integer({ min, max });
const damage = maybe(fc.constantFrom("1", "1d4", "2d6+1", "9d8"));

export const anyRuleset = fc.constantFrom(...TRAP_RULESETS);

export const anyMechanical: fc.Arbitrary<Parts> = fc.record({
  trigger: fc.constantFrom(...MECHANICAL_TRIGGERS),
  reset: maybe(fc.constantFrom(...TRAP_RESETS)),
  bypass: maybe(
    fc.record({ kind: fc.constantFrom(...BYPASS_KINDS), searchDc: maybe(between(20, 40)) }),
  ),
  searchDc: maybe(between(1, 45)),
  disableDc: maybe(between(1, 45)),
  reflexDc: maybe(between(1, 45)),
  attack: maybe(
    fc.record({
      kind: fc.constantFrom("MELEE", "RANGED"),
      bonus: between(-5, 30),
      touch: fc.boolean(),
      count: maybe(fc.constantFrom("2", "1d4")),
      strengthBonus: between(0, 4),
    }),
  ),
  damage,
  incidentalDamage: fc.boolean(),
  pit: maybe(fc.record({ depthFeet: between(5, 120), spikes: fc.boolean(), wide: fc.boolean() })),
  multipleTargets: fc.boolean(),
  onsetRounds: maybe(between(1, 6)),
  poison: maybe(fc.constantFrom("Bloodroot", "Drow poison", "Nitharit")),
  alchemicalItem: maybe(fc.constant({ name: "Acid", price: "10 gp 1 cp" })),
  size: maybe(fc.constantFrom(...TRAP_SIZES)),
  complexity: maybe(fc.constantFrom(...TRAP_COMPLEXITIES)),
  days: maybe(between(1, 9)),
});

const anySpell = fc.record({
  name: fc.constant("Spell"),
  level: between(0, 9),
  casterLevel: between(1, 20),
  componentCost: maybe(fc.constantFrom(0.01, 250)),
  inTrigger: fc.boolean(),
  hired: fc.boolean(),
});

export const anyDesign: fc.Arbitrary<Parts> = fc.oneof(
  anyMechanical,
  fc
    .tuple(
      fc.constantFrom<Parts>(GLYPH, DEVICE, { ...DEVICE, reset: "AUTOMATIC" }),
      fc.record({ damage, spells: fc.array(anySpell, { minLength: 1, maxLength: 4 }) }),
    )
    .map(([kind, rest]) => ({ ...kind, ...rest })),
);
