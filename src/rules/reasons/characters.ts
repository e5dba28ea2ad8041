// Sheets, and what a character lacks for a piece of work.
import { counted, inWords, listed, signed } from "../wording.js";
import { maybe, reason } from "./reason.js";

const TASK = { task: "An uncommon item", tools: ["Weaver's Tools"] };

function anyOf(tools: readonly string[]): string {
  return listed(tools, "or") || "a tool of the GM's choice";
}

export const CHARACTER_REASONS = {
  "sheet.levelsOutOfRange": reason(
    "INVALID_INPUT",
    { max: 20, level: 21 },
    ({ max, level }) => `Class levels must total 1 to ${max}, not ${level}.`,
  ),
  "sheet.toolRepeated": reason(
    "INVALID_INPUT",
    { name: "Weaver's Tools" },
    ({ name }) => `${name} is listed twice.`,
  ),
  "sheet.expertiseUnearned": reason(
    "INVALID_INPUT",
    { name: "Weaver's Tools" },
    ({ name }) =>
      `Expertise in ${name} needs a bard or rogue level, the Prodigy feat, or another source that the GM allows.`,
  ),
  "character.hasOpenProjects": reason(
    "WRONG_STATE",
    { name: "Weaver", count: 2 },
    ({ name, count }) =>
      `${name} has ${counted(count, "open project")}. Finish, cancel or hand over each first.`,
  ),
  "character.tooManyNamed": reason(
    "INVALID_INPUT",
    { max: 100 },
    ({ max }) => `Name at most ${counted(max, "character")}, each once.`,
  ),

  "crafter.notProficient": reason(
    "NOT_PROFICIENT",
    TASK,
    ({ task, tools }) => `${task} needs proficiency with ${anyOf(tools)}.`,
  ),
  "crafter.bonusTooLow": reason(
    "BONUS_TOO_LOW",
    { ...TASK, needed: 9, bonus: 6 },
    ({ task, tools, needed, bonus }) =>
      `${task} needs a bonus of ${signed(needed)} with ${anyOf(tools)}. The character has ${signed(bonus)}, which is ${counted(needed - bonus, "point")} short.`,
    ({ needed, bonus }) => needed - bonus,
  ),
  "crafter.wrongSchool": reason(
    "WRONG_SCHOOL",
    { ...TASK, school: maybe("ILLUSION"), spells: ["Fireball"] },
    ({ task, tools, school, spells }) => {
      const cause = school
        ? `${inWords(school)}, which rules out ${listed(spells)}`
        : "the wizard's school, and the sheet names none";
      return `${task} needs proficiency with ${anyOf(tools)}. Arcana stands in only for spells of ${cause}.`;
    },
  ),
  "crafter.spellNotAtHand": reason(
    "SPELL_COPY_MISSING",
    { name: "Fireball" },
    ({ name }) =>
      `${name} is not among the character's spells. Add it to the sheet, or work from a scroll.`,
  ),
  "crafter.spellNotKnown": reason(
    "SPELL_COPY_MISSING",
    { name: "Fireball" },
    ({ name }) =>
      `${name} is not among the character's spells. The item casts it, so the crafter must know it.`,
  ),

  "builder.noTrapmaking": reason(
    "NOT_PROFICIENT",
    {},
    () =>
      "A mechanical trap takes Tinker's Tools, Thieves' Tools or a trapmaking bonus, and the character has none.",
  ),
  "builder.noArtificing": reason(
    "NOT_PROFICIENT",
    {},
    () => "A magic device takes Arcana or an artificing bonus, and the character has neither.",
  ),
  "builder.bonusTooLow": reason(
    "BONUS_TOO_LOW",
    { craftDc: 30, bonus: 6, needed: 10 },
    ({ craftDc, bonus, needed }) =>
      `Craft DC ${craftDc} is out of reach at ${signed(bonus)}, even on a ${craftDc - needed}. It takes ${signed(needed)}.`,
    ({ needed, bonus }) => needed - bonus,
  ),
  "builder.spellNotKnown": reason(
    "SPELL_COPY_MISSING",
    { name: "Fireball" },
    ({ name }) =>
      `The character does not know ${name}. Add it to their spells, or hire a caster for it.`,
  ),
};
