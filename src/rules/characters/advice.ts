import { counted, inWords, listed } from "../wording.js";
import { type Ability, abilityModifier, MAX_SCORE, scoreOf } from "./abilities.js";
import { craftingBonus, proficiencyBonusAt } from "./bonus.js";
import { MAX_LEVEL, mayTakeExpertise, type Proficiency, type Sheet, totalLevel } from "./sheet.js";
import { type Tool, TOOL_TABLE } from "./tools.js";

/** What would lift one proficiency to a bonus. Each way is enough by itself. */
export interface Advice {
  tool: Tool;
  bonus: number;
  bonusNeeded: number;
  /** Null when level 20 is still too low. */
  level: number | null;
  expertiseWouldDo: boolean;
  ability: Ability;
  /** Null when a score of 30 is still too low. */
  score: number | null;
  text: string;
}

/** Advice for each of `tools` that the character has, best first. None if one already suffices. */
export function adviseOnBonus(sheet: Sheet, tools: readonly Tool[], bonusNeeded: number): Advice[] {
  const held = sheet.proficiencies.filter(({ tool }) => tools.includes(tool));
  if (held.some((proficiency) => craftingBonus(sheet, proficiency) >= bonusNeeded)) return [];
  return held
    .map((proficiency) => advise(sheet, proficiency, bonusNeeded))
    .sort((a, b) => b.bonus - a.bonus);
}

function advise(sheet: Sheet, proficiency: Proficiency, bonusNeeded: number): Advice {
  const { tool, expertise } = proficiency;
  const { ability } = TOOL_TABLE[tool];
  const bonus = craftingBonus(sheet, proficiency);
  const shortfall = bonusNeeded - bonus;
  const training = proficiencyBonusAt(totalLevel(sheet));
  const talent = abilityModifier(scoreOf(sheet.abilities, ability));
  const gainAt = (level: number): number =>
    (proficiencyBonusAt(level) - training) * (expertise ? 2 : 1);
  const ways = {
    tool,
    bonus,
    bonusNeeded,
    level: lowest(MAX_LEVEL, (level) => gainAt(level) >= shortfall),
    expertiseWouldDo: !expertise && training >= shortfall,
    ability,
    score: lowest(MAX_SCORE, (score) => abilityModifier(score) - talent >= shortfall),
  };
  return { ...ways, text: describe(ways, mayTakeExpertise(sheet)) };
}

function lowest(max: number, suffices: (value: number) => boolean): number | null {
  for (let value = 1; value <= max; value++) if (suffices(value)) return value;
  return null;
}

function describe(advice: Omit<Advice, "text">, expertiseIsOpen: boolean): string {
  const ways = [];
  if (advice.level !== null) ways.push(`level ${advice.level}`);
  if (advice.expertiseWouldDo) {
    ways.push(expertiseIsOpen ? "expertise" : "expertise (as a bard, rogue or prodigy)");
  }
  if (advice.score !== null) ways.push(`${inWords(advice.ability)} ${advice.score}`);
  const gap = `${TOOL_TABLE[advice.tool].name} is ${counted(advice.bonusNeeded - advice.bonus, "point")} short`;
  return ways.length > 0
    ? `${gap}: ${listed(ways, "or")} would do it.`
    : `${gap}: no level, expertise or score is enough by itself.`;
}
