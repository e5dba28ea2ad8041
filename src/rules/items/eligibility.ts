import { spellIdentity } from "../catalogue/catalogue.js";
import { adviseOnBonus } from "../characters/advice.js";
import { bestBonus } from "../characters/bonus.js";
import { hasClass, type Sheet } from "../characters/sheet.js";
import { type Tier, TIER_OF } from "../characters/tiers.js";
import { type Tool, TOOL_TABLE } from "../characters/tools.js";
import { type Problem, problem } from "../problems.js";
import type { Eligibility } from "../quotes.js";
import { counted, inWords, listed, signed } from "../wording.js";
import type { ItemQuote } from "./quote.js";

const CHARACTER = ["characterId"];

/** One piece of work, and the skill that it takes. */
interface Task {
  what: string;
  tools: readonly Tool[];
  tier: Tier;
}

/** Whether a character has the skill and the spells. Gold is checked when the project starts. */
export function itemEligibility(quote: ItemQuote, sheet: Sheet): Eligibility {
  return eligibilityFor(sheet)(quote);
}

/** The same for many quotes, reading the character's spell list once. */
export function eligibilityFor(sheet: Sheet): (quote: ItemQuote) => Eligibility {
  const knownSpells = new Set(sheet.spells.map(spellIdentity));
  return (quote) => {
    const tasks = tasksOf(quote, sheet);
    const problems = [
      ...tasks.flatMap((task) => skillProblems(task, quote, sheet)),
      ...missingCopies(quote, knownSpells),
    ];
    return {
      eligible: problems.length === 0,
      bonus: bestBonus(sheet, tasks[0].tools),
      problems,
      advice: tasks.flatMap(({ tools, tier }) => adviseOnBonus(sheet, tools, tier.minimumBonus)),
    };
  };
}

function tasksOf(quote: ItemQuote, sheet: Sheet): [Task, ...Task[]] {
  const { tools, tier } = quote;
  const item = { what: `This ${inWords(tier.rarity)} item`, tools, tier };
  if (!mightUseArcana(quote, sheet) || spellsOutsideSchool(quote, sheet).length > 0) return [item];
  const enchanting: Task = { ...item, tools: [...tools, "ARCANA"] };
  if (quote.design.base.source !== "CRAFTED") return [enchanting];
  // Arcana never makes the base, which is mundane work for the tool itself.
  return [
    enchanting,
    { what: "Crafting the base, which Arcana can't do,", tools, tier: TIER_OF.MUNDANE },
  ];
}

/** A wizard's Arcana stands in for a tool, if the item's spells are all of the wizard's school. */
function mightUseArcana({ tools, spells }: ItemQuote, sheet: Sheet): boolean {
  return spells.length > 0 && !tools.includes("ARCANA") && isArcaneWizard(sheet);
}

export function isArcaneWizard(sheet: Sheet): boolean {
  return hasClass(sheet, "Wizard") && sheet.proficiencies.some(({ tool }) => tool === "ARCANA");
}

function spellsOutsideSchool({ spells }: ItemQuote, { wizardSchool }: Sheet): string[] {
  return spells
    .filter(({ school }) => school === null || school !== wizardSchool)
    .map(({ name }) => name);
}

function skillProblems({ what, tools, tier }: Task, quote: ItemQuote, sheet: Sheet): Problem[] {
  const bonus = bestBonus(sheet, tools);
  if (bonus !== null && bonus >= tier.minimumBonus) return [];
  const toolNames =
    listed(
      tools.map((tool) => TOOL_TABLE[tool].name),
      "or",
    ) || "a tool of the GM's choice";
  if (bonus !== null) {
    const shortfall = tier.minimumBonus - bonus;
    const message = `${what} needs a bonus of ${signed(tier.minimumBonus)} with ${toolNames}. The character has ${signed(bonus)}, which is ${counted(shortfall, "point")} short.`;
    return [problem("BONUS_TOO_LOW", message, CHARACTER, shortfall)];
  }
  const lack = `${what} needs proficiency with ${toolNames}.`;
  const strays = mightUseArcana(quote, sheet) ? spellsOutsideSchool(quote, sheet) : [];
  if (strays.length === 0) return [problem("NOT_PROFICIENT", lack, CHARACTER)];
  const cause = sheet.wizardSchool
    ? `${inWords(sheet.wizardSchool)}, which rules out ${listed(strays)}`
    : "the wizard's school, and the sheet has no `wizardSchool`";
  return [
    problem("WRONG_SCHOOL", `${lack} Arcana stands in only for spells of ${cause}.`, CHARACTER),
  ];
}

function missingCopies({ design }: ItemQuote, knownSpells: ReadonlySet<string>): Problem[] {
  return design.spells.flatMap(({ name, copy }, index) => {
    if (copy !== "KNOWN" || knownSpells.has(spellIdentity(name))) return [];
    const message = `${name} is not among the character's spells. Add it to the sheet, or set \`copy\` to SCROLL.`;
    return [problem("SPELL_COPY_MISSING", message, ["design", "spells", index, "copy"])];
  });
}
