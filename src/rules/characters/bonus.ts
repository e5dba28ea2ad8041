import { abilityModifier, scoreOf } from "./abilities.js";
import { type Proficiency, type Sheet, totalLevel } from "./sheet.js";
import { nextTierAbove, type Tier, TIER_OF, tierFor } from "./tiers.js";
import { type Tool, TOOL_TABLE } from "./tools.js";

/** A proficiency, with what it lets the character make and how far the next tier is. */
export interface RatedProficiency extends Proficiency {
  craftingBonus: number;
  tier: Tier | null;
  nextTier: Tier | null;
  bonusToNextTier: number | null;
}

export function proficiencyBonusAt(level: number): number {
  return 2 + Math.floor((level - 1) / 4);
}

export function craftingBonus(sheet: Sheet, proficiency: Proficiency): number {
  const training = proficiencyBonusAt(totalLevel(sheet)) * (proficiency.expertise ? 2 : 1);
  const talent = abilityModifier(scoreOf(sheet.abilities, TOOL_TABLE[proficiency.tool].ability));
  return training + talent + proficiency.extraBonus;
}

/** Where several tools serve, the best counts. Null when the character is proficient in none. */
export function bestBonus(sheet: Sheet, tools: readonly Tool[]): number | null {
  let best: number | null = null;
  for (const proficiency of sheet.proficiencies) {
    if (!tools.includes(proficiency.tool)) continue;
    best = Math.max(best ?? -Infinity, craftingBonus(sheet, proficiency));
  }
  return best;
}

export function rateProficiencies(sheet: Sheet, tiers = TIER_OF): RatedProficiency[] {
  return sheet.proficiencies.map((proficiency) => {
    const bonus = craftingBonus(sheet, proficiency);
    const nextTier = nextTierAbove(bonus, tiers);
    return {
      ...proficiency,
      craftingBonus: bonus,
      tier: tierFor(bonus, tiers),
      nextTier,
      bonusToNextTier: nextTier && nextTier.minimumBonus - bonus,
    };
  });
}
