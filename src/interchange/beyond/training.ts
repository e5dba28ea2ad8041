// Tools and Arcana: from modifiers, from what the player typed in, and from what they overrode.
import { TOOLS } from "../../rules/characters/tools.js";
import { nameKey } from "../../rules/names.js";
import { counted, signed } from "../../rules/wording.js";
import type { Training } from "../characters/merge-sheet.js";
import { toolsIn } from "../characters/spellings.js";
import type { Notes } from "../notes.js";
import type { BeyondCharacter, Modifier } from "./character-file.js";
import { featuresOf } from "./modifiers.js";

/** D&D Beyond's levels of proficiency. Below these are none and half. */
const PROFICIENT = 3;
const EXPERT = 4;
const LEVEL_OF_MODIFIER = new Map([
  ["proficiency", PROFICIENT],
  ["expertise", EXPERT],
]);

/** D&D Beyond's numbers for kinds of thing. */
const TOOL_ENTITY = "2103445194";
const CUSTOM_TOOL = "2";
const SKILL_OVERRIDE = "26";
const TOOL_OVERRIDE = "34";
const ARCANA = "6";

/** A choice that is not yet made, and armor that is spelled like a tool. */
const NO_TOOL = /^choose |^(studded )?leather( armor)?$/;

interface Entry {
  label: string;
  level: number;
  /** The file says so, whether or not the rules have it. */
  isTool: boolean;
}

export function readTraining(
  character: BeyondCharacter,
  modifiers: readonly Modifier[],
  notes: Notes,
): Training[] {
  const given = [...fromModifiers(modifiers), ...typedIn(character)];
  const overrides = readOverrides(character, modifiers, notes);
  const overridden = new Set(overrides.map(({ label }) => nameKey(label)));
  const entries = [...given.filter(({ label }) => !overridden.has(nameKey(label))), ...overrides]
    .filter(({ level }) => level >= PROFICIENT)
    .map((entry) => ({ ...entry, tools: toolsIn(entry.label) }));
  notes.about(
    entries
      .filter(({ isTool, tools }) => isTool && tools.length === 0)
      .map(({ label }) => `"${label}"`),
    (names) => `Tools that the crafting rules lack were left out: ${names}.`,
  );
  noteCheckBonuses(modifiers, notes);

  const isToolExpert = featuresOf(character).some(
    ({ name, isActive }) => isActive && nameKey(name) === "toolexpertise",
  );
  return TOOLS.flatMap((tool) => {
    const levels = entries.filter(({ tools }) => tools.includes(tool)).map(({ level }) => level);
    const expertise = levels.includes(EXPERT) || (isToolExpert && tool !== "ARCANA");
    return levels.length > 0 ? { tool, expertise } : [];
  });
}

function labelOf({ subType }: Modifier): string {
  return subType.replaceAll("-", " ");
}

function fromModifiers(modifiers: readonly Modifier[]): Entry[] {
  return modifiers
    .map((modifier) => ({
      label: labelOf(modifier),
      level: LEVEL_OF_MODIFIER.get(modifier.type) ?? 0,
      isTool: modifier.entityTypeId === TOOL_ENTITY,
    }))
    .filter(({ label }) => !NO_TOOL.test(label));
}

/** A tool can't be rolled on the site, so players also enter one as a skill. */
function typedIn({ customProficiencies }: BeyondCharacter): Entry[] {
  return customProficiencies
    .map(({ name, type, proficiencyLevel }) => ({
      label: name,
      level: proficiencyLevel,
      isTool: type === CUSTOM_TOOL,
    }))
    .filter(
      ({ label, isTool }) => isTool || /\b(arcana|tools?|supplies|kit|utensils)\b/i.test(label),
    );
}

/** An override gives only a tool's number, which its modifier or the tool itself puts a name to. */
function readOverrides(
  { characterValues, inventory }: BeyondCharacter,
  modifiers: readonly Modifier[],
  notes: Notes,
): Entry[] {
  const names = new Map([
    ...inventory
      .filter(({ definition }) => definition.entityTypeId === TOOL_ENTITY)
      .map(({ definition }) => [definition.id, definition.name] as const),
    ...modifiers
      .filter(({ entityTypeId }) => entityTypeId === TOOL_ENTITY)
      .map((modifier) => [modifier.entityId, labelOf(modifier)] as const),
  ]);
  let unnamed = 0;
  const overrides = characterValues.flatMap(({ typeId, valueId, value: level }): Entry[] => {
    if (typeof level !== "number") return [];
    if (typeId === SKILL_OVERRIDE && valueId === ARCANA)
      return [{ label: "arcana", level, isTool: false }];
    if (typeId !== TOOL_OVERRIDE) return [];
    const label = names.get(valueId);
    if (label === undefined && level >= PROFICIENT) unnamed++;
    return label === undefined ? [] : [{ label, level, isTool: true }];
  });
  if (unnamed > 0) {
    notes.add(
      `Left out: ${counted(unnamed, "tool")} that the player added by hand, which the file doesn't name. Put each in the inventory on D&D Beyond, and save the file again.`,
    );
  }
  return overrides;
}

function noteCheckBonuses(modifiers: readonly Modifier[], notes: Notes): void {
  notes.about(
    modifiers
      .filter(({ type, value }) => type === "bonus" && value)
      .filter(
        (each) => each.subType.endsWith("ability-checks") || toolsIn(labelOf(each)).length > 0,
      )
      .map((each) => `${labelOf(each)} (${signed(each.value ?? 0)})`),
    (names) => `Bonuses to checks were left out: ${names}. The GM can set an extra bonus.`,
  );
}
