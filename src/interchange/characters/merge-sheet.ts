// Lays a file's sheet over a character's, keeping what was set by hand.
import type { ImportedLists } from "../../campaign/characters/last-import.js";
import { spellIdentity } from "../../rules/catalogue/catalogue.js";
import {
  hasClass,
  mayTakeExpertise,
  type Proficiency,
  type Sheet,
} from "../../rules/characters/sheet.js";
import { TOOL_TABLE } from "../../rules/characters/tools.js";
import { nameKey } from "../../rules/names.js";
import type { Notes } from "../notes.js";

export type Training = Pick<Proficiency, "tool" | "expertise">;

/** The part of a sheet that other programs know. */
export interface ImportedSheet extends Pick<
  Sheet,
  "classes" | "abilities" | "feats" | "wizardSchool" | "spells"
> {
  training: Training[];
}

/** The `expertiseSource` that an import gives. Any other was set by hand. */
const IMPORTED_SOURCE = "Imported sheet";

type SheetBefore = Sheet & { importedSheet: ImportedLists };

/** What the next import needs, to tell what was added here from what has left the file. */
export function listsOf({ spells, feats, training }: ImportedSheet): ImportedLists {
  return { spells, feats, tools: training.map(({ tool }) => tool) };
}

export function mergeSheet(
  fileAlone: ImportedSheet,
  before: SheetBefore | null,
  isGmsCall: boolean,
  notes: Notes,
): Sheet {
  const file = before ? withAdditions(fileAlone, before, notes) : fileAlone;
  const { classes, abilities, feats, spells } = file;
  const oldSchool = hasClass(file, "Wizard") ? (before?.wizardSchool ?? null) : null;
  const sheet = {
    classes,
    abilities,
    feats,
    spells,
    proficiencies: mergeProficiencies(file, before?.proficiencies ?? [], isGmsCall),
    wizardSchool: file.wizardSchool ?? oldSchool,
    trapmakingBonus: before?.trapmakingBonus ?? null,
    artificingBonus: before?.artificingBonus ?? null,
  };
  noteExpertise(file, sheet, notes);
  noteKept(file, sheet, notes);
  return sheet;
}

/** Adds the spells, feats and tools that the sheet has, and neither this file nor the last. */
function withAdditions(file: ImportedSheet, before: SheetBefore, notes: Notes): ImportedSheet {
  const [last, now] = [before.importedSheet, listsOf(file)];
  const added = (list: keyof ImportedLists, names: string[], keyOf = nameKey): string[] => {
    const imported = new Set([...(last[list] ?? names), ...(now[list] ?? [])].map(keyOf));
    return names.filter((name) => !imported.has(keyOf(name)));
  };
  const spells = added("spells", before.spells, spellIdentity);
  const feats = added("feats", before.feats);
  const tools = added(
    "tools",
    before.proficiencies.map(({ tool }) => tool),
  );
  const training = before.proficiencies
    .filter((each) => tools.includes(each.tool) && !isSetByHand(each))
    .map(({ tool, expertise }) => ({ tool, expertise: expertise && mayTakeExpertise(file) }));
  notes.about(
    [...spells, ...feats, ...training.map(toolName)],
    (names) => `Kept, as they were added here: ${names}.`,
  );
  return {
    ...file,
    spells: [...file.spells, ...spells],
    feats: [...file.feats, ...feats],
    training: [...file.training, ...training],
  };
}

function mergeProficiencies(
  file: ImportedSheet,
  before: Proficiency[],
  isGmsCall: boolean,
): Proficiency[] {
  const needsSource = !mayTakeExpertise(file);
  const fromFile = file.training.map(({ tool, expertise }): Proficiency => {
    const old = before.find((each) => each.tool === tool);
    const plain = { tool, expertise, expertiseSource: null, extraBonus: old?.extraBonus ?? 0 };
    if (old && hasSourceByHand(old)) return { ...old, expertise: expertise || old.expertise };
    if (!expertise || !needsSource) return plain;
    return isGmsCall || old?.expertiseSource === IMPORTED_SOURCE
      ? { ...plain, expertiseSource: IMPORTED_SOURCE }
      : { ...plain, expertise: false };
  });
  const byHand = before
    .filter((old) => isSetByHand(old) && !fromFile.some(({ tool }) => tool === old.tool))
    // Expertise that came with a class goes with it.
    .map((old) => (needsSource && !old.expertiseSource ? { ...old, expertise: false } : old));
  return [...fromFile, ...byHand];
}

function hasSourceByHand({ expertiseSource }: Proficiency): boolean {
  return expertiseSource !== null && expertiseSource !== IMPORTED_SOURCE;
}

function isSetByHand(proficiency: Proficiency): boolean {
  return proficiency.extraBonus !== 0 || hasSourceByHand(proficiency);
}

function toolName({ tool }: Training): string {
  return TOOL_TABLE[tool].name;
}

function noteExpertise(file: ImportedSheet, { proficiencies }: Sheet, notes: Notes): void {
  const unusual = "needs a source for one who is no bard, rogue or prodigy";
  notes.about(
    proficiencies
      .filter(({ expertiseSource }) => expertiseSource === IMPORTED_SOURCE)
      .map(toolName),
    (tools) => `Expertise in ${tools} ${unusual}. It counts, with the source "${IMPORTED_SOURCE}".`,
  );
  const isLost = ({ tool, expertise }: Training): boolean =>
    expertise && !proficiencies.some((each) => each.tool === tool && each.expertise);
  notes.about(
    file.training.filter(isLost).map(toolName),
    (tools) =>
      `Expertise in ${tools} ${unusual}, which is the GM's call. It counts as plain proficiency until the GM imports the file or names a source of expertise.`,
  );
}

function noteKept(file: ImportedSheet, sheet: Sheet, notes: Notes): void {
  const { proficiencies, wizardSchool, trapmakingBonus, artificingBonus } = sheet;
  const kept = [
    ...proficiencies
      .filter(({ extraBonus }) => extraBonus !== 0)
      .map((each) => `the extra bonus with ${toolName(each)}`),
    ...proficiencies
      .filter(hasSourceByHand)
      .map((each) => `the source of expertise in ${toolName(each)}`),
    wizardSchool !== file.wizardSchool && "the wizard school",
    trapmakingBonus !== null && "the trapmaking bonus",
    artificingBonus !== null && "the artificing bonus",
  ];
  notes.about(
    kept.filter((each) => each !== false),
    (things) => `Kept as set by hand: ${things}.`,
  );
}
