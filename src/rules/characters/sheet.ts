import { z } from "zod";
import { issueOf, type Issue } from "../issues.js";
import { nameKey } from "../names.js";
import { SCHOOLS } from "../schools.js";
import { type InputOf, listOf, nameText, orNull, wholeNumber } from "../validation.js";
import { MAX_SCORE } from "./abilities.js";
import { TOOL_TABLE, TOOLS } from "./tools.js";

export const MAX_LEVEL = 20;

const score = wholeNumber(1, MAX_SCORE).default(10);
const trapSkill = orNull(wholeNumber(-10, 100));

const classLevel = z.object({
  name: nameText(),
  level: wholeNumber(1, MAX_LEVEL),
  subclass: nameText().nullish(),
});

const proficiency = z.object({
  tool: z.enum(TOOLS),
  expertise: z.boolean().default(false),
  expertiseSource: orNull(nameText()),
  extraBonus: wholeNumber(-20, 20).default(0),
});

const fields = z.object({
  classes: listOf(classLevel, MAX_LEVEL),
  abilities: z.object({
    strength: score,
    dexterity: score,
    constitution: score,
    intelligence: score,
    wisdom: score,
    charisma: score,
  }),
  proficiencies: listOf(proficiency, TOOLS.length).default([]),
  feats: listOf(nameText(), 200).default([]),
  wizardSchool: orNull(z.enum(SCHOOLS)),
  spells: listOf(nameText(), 1_000).default([]),
  trapmakingBonus: trapSkill,
  artificingBonus: trapSkill,
});

export const sheetSchema = fields.superRefine(checkLevels).superRefine(checkProficiencies);

/** All that the rules need to know of a character. */
export type Sheet = z.output<typeof fields>;
export type ClassLevel = z.output<typeof classLevel>;
export type Proficiency = z.output<typeof proficiency>;
export type ProficiencyInput = InputOf<typeof proficiency>;
export type SheetInput = InputOf<typeof fields>;

export function totalLevel(sheet: Pick<Sheet, "classes">): number {
  return sheet.classes.reduce((total, { level }) => total + level, 0);
}

export function hasClass(sheet: Pick<Sheet, "classes">, className: string): boolean {
  return sheet.classes.some(({ name }) => nameKey(name) === nameKey(className));
}

/** Whether the character may take expertise in a tool without naming a source for it. */
export function mayTakeExpertise(sheet: Pick<Sheet, "classes" | "feats">): boolean {
  return (
    hasClass(sheet, "Bard") ||
    hasClass(sheet, "Rogue") ||
    sheet.feats.some((feat) => nameKey(feat) === "prodigy")
  );
}

function checkLevels(sheet: Sheet, context: z.RefinementCtx): void {
  const level = totalLevel(sheet);
  if (level < 1 || level > MAX_LEVEL) {
    const issue = issueOf("sheet.levelsOutOfRange", { max: MAX_LEVEL, level });
    context.addIssue({ code: "custom", ...issue, path: ["classes"] });
  }
}

function checkProficiencies(sheet: Sheet, context: z.RefinementCtx): void {
  sheet.proficiencies.forEach(({ tool, expertise, expertiseSource }, index) => {
    const report = (field: keyof Proficiency, issue: Issue): void => {
      context.addIssue({ code: "custom", ...issue, path: ["proficiencies", index, field] });
    };
    const { name } = TOOL_TABLE[tool];
    if (sheet.proficiencies.findIndex((each) => each.tool === tool) < index) {
      report("tool", issueOf("sheet.toolRepeated", { name }));
    }
    if (expertise && expertiseSource === null && !mayTakeExpertise(sheet)) {
      report("expertise", issueOf("sheet.expertiseUnearned", { name }));
    }
  });
}
