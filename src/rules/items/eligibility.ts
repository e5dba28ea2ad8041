import { spellIdentity } from "../catalogue/catalogue.js";
import { adviseOnBonus } from "../characters/advice.js";
import { bestBonus } from "../characters/bonus.js";
import { hasClass, type Sheet } from "../characters/sheet.js";
import { NO_MINIMUM, reaches } from "../characters/tiers.js";
import { type Tool, TOOL_TABLE } from "../characters/tools.js";
import { type Problem, problem } from "../problems.js";
import type { Eligibility } from "../quotes.js";
import { inWords } from "../wording.js";
import type { ItemQuote } from "./quote.js";
import { type RequiredSpell, requiredSpells } from "./requirements.js";
import { type SavedWorkshop, workshopAccessProblems } from "./workshops.js";

const CHARACTER = ["characterId"];

/** One piece of work, and the skill that it takes. */
interface Task {
  what: string;
  tools: readonly Tool[];
  minimumBonus: number;
}

/** A sheet with no id may use only the workshops that are for everyone. */
export type Maker = Sheet & { id?: string };

/** Whether a character has the skill, the spells and the workshop. Gold is checked when the project starts. */
export function itemEligibility(
  quote: ItemQuote,
  sheet: Maker,
  workshops: readonly SavedWorkshop[] = [],
): Eligibility {
  return eligibilityFor(sheet, workshops)(quote);
}

/** The same for many quotes, reading the character's spell list once. */
export function eligibilityFor(
  sheet: Maker,
  workshops: readonly SavedWorkshop[],
): (quote: ItemQuote) => Eligibility {
  const knownSpells = identitiesOf(sheet.spells);
  return (quote) => {
    const tasks = tasksOf(quote, sheet);
    const lacks = tasks.flatMap((task) => skillProblems(task, quote, sheet));
    const problems = [
      ...lacks,
      ...missingSpells(quote, knownSpells),
      ...workshopAccessProblems(quote.design, sheet.id, workshops),
    ];
    return {
      eligible: problems.length === 0,
      bonus: bestBonus(sheet, tasks[0].tools),
      problems,
      craftCheckDc: null,
      advice: lacks.length > 0 ? adviceOn(tasks, sheet) : [],
    };
  };
}

function adviceOn(tasks: readonly Task[], sheet: Sheet): Eligibility["advice"] {
  return tasks
    .filter(({ minimumBonus }) => minimumBonus !== NO_MINIMUM)
    .flatMap(({ tools, minimumBonus }) => adviseOnBonus(sheet, tools, minimumBonus));
}

/** Only a frozen list is sure to be the same next time. */
const identitiesByList = new WeakMap<readonly string[], ReadonlySet<string>>();

function identitiesOf(spells: readonly string[]): ReadonlySet<string> {
  const identities = identitiesByList.get(spells) ?? new Set(spells.map(spellIdentity));
  if (Object.isFrozen(spells)) identitiesByList.set(spells, identities);
  return identities;
}

function tasksOf(quote: ItemQuote, sheet: Sheet): [Task, ...Task[]] {
  const { tier, requirements } = quote;
  const what = `This ${inWords(tier.rarity)} item`;
  const arcanaServes =
    mightUseArcana(quote, sheet) && spellsOutsideSchool(quote, sheet).length === 0;
  const tools = arcanaServes ? [...quote.tools, "ARCANA" as const] : quote.tools;
  const tasks: [Task, ...Task[]] = [{ what, tools, minimumBonus: tier.minimumBonus }];
  if (requirements.arcana) tasks.push({ what, tools: ["ARCANA"], minimumBonus: NO_MINIMUM });
  // The base is a task of its own only where the item can be made with a tool that can't make it.
  const { baseTools, baseMinimumBonus } = requirements;
  const others = baseTools.length > 0 ? tools.filter((tool) => !baseTools.includes(tool)) : [];
  if (others.length > 0) {
    tasks.push({
      what: others.includes("ARCANA")
        ? "Crafting the base, which Arcana can't do,"
        : "Crafting the base",
      tools: baseTools,
      minimumBonus: baseMinimumBonus,
    });
  }
  return tasks;
}

/** A wizard's Arcana stands in for a tool, if the item's spells are all of the wizard's school. */
function mightUseArcana({ tools, spells, requirements }: ItemQuote, sheet: Sheet): boolean {
  return (
    requirements.schoolArcana &&
    spells.length > 0 &&
    !tools.includes("ARCANA") &&
    isArcaneWizard(sheet)
  );
}

export function isArcaneWizard(sheet: Sheet): boolean {
  return hasClass(sheet, "Wizard") && sheet.proficiencies.some(({ tool }) => tool === "ARCANA");
}

function spellsOutsideSchool({ spells }: ItemQuote, { wizardSchool }: Sheet): string[] {
  return spells
    .filter(({ school }) => school === null || school !== wizardSchool)
    .map(({ name }) => name);
}

function skillProblems(
  { what, tools, minimumBonus }: Task,
  quote: ItemQuote,
  sheet: Sheet,
): Problem[] {
  const bonus = bestBonus(sheet, tools);
  if (bonus !== null && reaches(bonus, minimumBonus)) return [];
  const task = { task: what, tools: tools.map((tool) => TOOL_TABLE[tool].name) };
  if (bonus !== null) {
    return [problem("crafter.bonusTooLow", { ...task, needed: minimumBonus, bonus }, CHARACTER)];
  }
  const strays = mightUseArcana(quote, sheet) ? spellsOutsideSchool(quote, sheet) : [];
  if (strays.length === 0) return [problem("crafter.notProficient", task, CHARACTER)];
  return [
    problem(
      "crafter.wrongSchool",
      { ...task, school: sheet.wizardSchool, spells: strays },
      CHARACTER,
    ),
  ];
}

function missingSpells(quote: ItemQuote, knownSpells: ReadonlySet<string>): Problem[] {
  const reason =
    quote.requirements.spells === "KNOWN_OR_COPIED"
      ? "crafter.spellNotAtHand"
      : "crafter.spellNotKnown";
  return identifiedSpellsOf(quote)
    .filter(({ identity }) => !knownSpells.has(identity))
    .map(({ name, index }) =>
      problem(reason, { name }, [
        "design",
        ...(index === null ? ["listedItem"] : ["spells", index, "copy"]),
      ]),
    );
}

type IdentifiedSpell = RequiredSpell & { identity: string };

/** A whole party is judged against one quote. */
const spellsByQuote = new WeakMap<ItemQuote, IdentifiedSpell[]>();

function identifiedSpellsOf(quote: ItemQuote): IdentifiedSpell[] {
  const spells =
    spellsByQuote.get(quote) ??
    requiredSpells(quote).map((spell) => ({ identity: spellIdentity(spell.name), ...spell }));
  spellsByQuote.set(quote, spells);
  return spells;
}
