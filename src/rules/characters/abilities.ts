export const ABILITIES = [
  "STRENGTH",
  "DEXTERITY",
  "CONSTITUTION",
  "INTELLIGENCE",
  "WISDOM",
  "CHARISMA",
] as const;
export type Ability = (typeof ABILITIES)[number];

export type AbilityScores = Record<Lowercase<Ability>, number>;

export const MAX_SCORE = 30;

export function scoreOf(scores: AbilityScores, ability: Ability): number {
  return scores[ability.toLowerCase() as Lowercase<Ability>];
}

export function abilityModifier(score: number): number {
  return Math.floor((score - 10) / 2);
}
