import { nameKey } from "../names.js";
import type { TrapDesign, TrapSpell } from "./design.js";

/** An Alarm in the trigger is free and never counts as the highest spell. */
export function isTriggerAlarm(spell: TrapSpell): boolean {
  return spell.inTrigger && nameKey(spell.name) === "alarm";
}

/** The spell that sets a magic trap's rating, and its Search and Disable Device DCs. */
export function highestSpell({ spells }: TrapDesign): TrapSpell {
  const spell = highestOf(spells.filter((each) => !isTriggerAlarm(each)));
  if (!spell) throw new RangeError("Expected a legal magic trap, got one with no spell.");
  return spell;
}

/** The spell that a target saves against, which may be lower than one in the trigger. */
export function effectSpell(design: TrapDesign): TrapSpell {
  return highestOf(design.spells.filter((each) => !each.inTrigger)) ?? highestSpell(design);
}

export function spellSaveDc(design: TrapDesign): number {
  const effect = effectSpell(design);
  const modifier = design.kind === "SPELL" ? effect.casterAbilityModifier : null;
  // Half the level is the least modifier that can cast the spell, so a device has 10 + 1.5 × level.
  return 10 + effect.level + (modifier ?? Math.floor(effect.level / 2));
}

function highestOf(spells: readonly TrapSpell[]): TrapSpell | undefined {
  return spells.toSorted((a, b) => b.level - a.level)[0];
}
