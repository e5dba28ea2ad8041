// A sheet as its form holds it, and the ways there and back.
import type { SheetFragment, ToolProficiencyInput } from "../generated/graphql.js";

type Kept =
  "name" | "classes" | "abilities" | "wizardSchool" | "trapmakingBonus" | "artificingBonus";

export interface SheetDraft extends Pick<SheetFragment, Kept> {
  proficiencies: ToolProficiencyInput[];
  spells: string | null;
  feats: string | null;
  /** These two are only for a new character, and the next two only for an edit. */
  startingGold?: string | null;
  hidden?: boolean;
  attunementSlots?: number | null;
  expectedVersion?: number;
}

export const BLANK_CLASS = { name: "", level: 1, subclass: null };

export const BLANK_SHEET: SheetDraft = {
  name: "",
  classes: [BLANK_CLASS],
  abilities: {
    strength: 10,
    dexterity: 10,
    constitution: 10,
    intelligence: 10,
    wisdom: 10,
    charisma: 10,
  },
  proficiencies: [],
  spells: null,
  feats: null,
  wizardSchool: null,
  trapmakingBonus: null,
  artificingBonus: null,
};

export function draftOf(sheet: SheetFragment): SheetDraft {
  const { name, classes, abilities, wizardSchool, trapmakingBonus, artificingBonus } = sheet;
  return {
    ...{ name, classes, abilities, wizardSchool, trapmakingBonus, artificingBonus },
    proficiencies: sheet.proficiencies.map(({ tool, expertise, expertiseSource, extraBonus }) => ({
      tool,
      expertise,
      expertiseSource,
      extraBonus,
    })),
    spells: textOf(sheet.spells),
    feats: textOf(sheet.feats),
    attunementSlots: sheet.attunementSlots,
    expectedVersion: sheet.version,
  };
}

/** Some of a draft's fields, as the API takes them. */
export function inputOf<Fields extends Partial<SheetDraft>>(
  { spells, feats, ...fields }: Fields,
  saved?: SheetFragment,
): Omit<Fields, "spells" | "feats"> & { spells?: string[]; feats?: string[] } {
  return {
    ...fields,
    ...(spells !== undefined && { spells: namesIn(spells ?? "", saved?.spells) }),
    ...(feats !== undefined && { feats: namesIn(feats ?? "", saved?.feats) }),
  };
}

const SEPARATOR = /[,;\n]/;

/** A line each, where a name holds a separator itself. */
function textOf(names: string[]): string {
  return names.join(names.some((name) => SEPARATOR.test(name)) ? "\n" : ", ");
}

/** Commas, semicolons and new lines all part names, but a saved name on its own line stays whole. */
function namesIn(text: string, saved: string[] = []): string[] {
  return text
    .split("\n")
    .flatMap((line) => (saved.includes(line.trim()) ? line : line.split(SEPARATOR)))
    .map((name) => name.trim())
    .filter(Boolean);
}
