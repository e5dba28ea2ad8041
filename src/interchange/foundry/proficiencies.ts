import { type Tool, TOOL_TABLE, TOOLS } from "../../rules/characters/tools.js";
import { listed } from "../../rules/wording.js";
import type { Training } from "../characters/merge-sheet.js";
import { toolsIn } from "../characters/spellings.js";
import type { Notes } from "../notes.js";
import { type Actor, itemsOfType, originalName, type OwnedItem } from "./actor-file.js";
import { checkBonusesInEffect, hasToolExpertise } from "./effects.js";

const CATEGORIES = new Map([
  ["game", "gaming sets"],
  ["music", "musical instruments"],
  ["vehicle", "vehicles"],
]);
const ALL_ARTISANS_TOOLS = "art";

/** Foundry's multipliers of the proficiency bonus. */
const PROFICIENT = 1;
const EXPERT = 2;

interface Entry {
  label: string;
  multiplier: number;
  isTyped?: boolean;
}

/** Tools and Arcana, in the tool table's order. `values` are the actor's, with its effects applied. */
export function readTraining(
  actor: Actor,
  values: ReadonlyMap<string, number>,
  notes: Notes,
): Training[] {
  const entries = entriesOf(actor, values).filter(({ multiplier }) => multiplier > 0);
  const proficient = entries.filter(({ multiplier }) => multiplier >= PROFICIENT);
  noteReadings(proficient, notes);
  notes.about(
    entries.filter(({ multiplier }) => multiplier < PROFICIENT).map(({ label }) => nameOf(label)),
    (names) => `Half proficiency is not enough to craft with, and was left out: ${names}.`,
  );
  noteCheckBonuses(actor, notes);

  const toolsOf = (some: Entry[]): Set<Tool> =>
    new Set(some.flatMap(({ label }) => toolsIn(label)));
  const trained = toolsOf(proficient);
  const expert = toolsOf(proficient.filter(({ multiplier }) => multiplier >= EXPERT));
  const isToolExpert = hasToolExpertise(actor);
  return TOOLS.filter((tool) => trained.has(tool)).map((tool) => ({
    tool,
    expertise: expert.has(tool) || (isToolExpert && tool !== "ARCANA"),
  }));
}

function entriesOf(actor: Actor, values: ReadonlyMap<string, number>): Entry[] {
  const { value: keys, custom } = actor.system.traits.toolProf;
  const typed = custom.split(/[;,](?! ?(?:land|water)\))/i).map((label) => label.trim());
  return [
    ...[...values].flatMap(([path, multiplier]) => {
      const label = /^(?:tools|skills)\.(.*)\.value$/.exec(path)?.[1];
      return label === undefined ? [] : { label, multiplier };
    }),
    ...keys.map((label) => ({ label, multiplier: PROFICIENT })),
    ...typed.map((label) => ({ label, multiplier: PROFICIENT, isTyped: true })),
    // Owning a tool gives no proficiency, but the item can state one of its own.
    ...itemsOfType(actor, "tool").map((item) => ({
      label: labelOf(item),
      multiplier: item.system.proficient,
    })),
  ].filter(({ label }) => label !== "");
}

function labelOf(tool: OwnedItem): string {
  return tool.system.type.baseItem || tool.system.baseItem || originalName(tool);
}

function nameOf(label: string): string {
  return listed(toolsIn(label).map((tool) => TOOL_TABLE[tool].name)) || label;
}

function noteReadings(entries: Entry[], notes: Notes): void {
  const labels = new Set(entries.map(({ label }) => label));
  if (labels.delete(ALL_ARTISANS_TOOLS)) {
    notes.add(
      "The whole category of artisan's tools was left out, as it mostly stands for a choice not yet made. Tick the tools themselves in Foundry.",
    );
  }
  for (const [key, category] of CATEGORIES) {
    if (labels.has(key)) notes.add(`The whole category of ${category} was read as ${nameOf(key)}.`);
  }
  const typed = entries.filter(({ label, isTyped }) => isTyped && toolsIn(label).length > 0);
  notes.about(
    typed.map(({ label }) => `"${label}" as ${nameOf(label)}`),
    (readings) => `Tools in free text were read: ${readings}.`,
  );
  notes.about(
    [...labels].filter((label) => toolsIn(label).length === 0).map((label) => `"${label}"`),
    (names) => `Tools that the crafting rules lack were left out: ${names}.`,
  );
}

function noteCheckBonuses(actor: Actor, notes: Notes): void {
  const { abilities, bonuses, skills, tools } = actor.system;
  const stored: (readonly [subject: string, bonus: string])[] = [
    ["all checks", bonuses.abilities.check],
    ["all skills", bonuses.abilities.skill],
    ...Object.entries({ ...abilities, ...tools, ...skills }).map(
      ([key, each]) => [nameOf(key), each.bonuses.check] as const,
    ),
    ...itemsOfType(actor, "tool").map(({ name, system }) => [name, system.bonus] as const),
  ];
  notes.about(
    [
      ...stored
        .filter(([, bonus]) => Number(bonus) !== 0)
        .map(([subject, bonus]) => `${subject} (${bonus})`),
      ...checkBonusesInEffect(actor),
    ],
    (names) => `Bonuses to checks were left out: ${names}. The GM can set an extra bonus.`,
  );
}
