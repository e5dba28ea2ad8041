// A sheet as its form holds it, and the ways there and back.
import type {
  CreateCharacterInput,
  SheetFragment,
  ToolProficiencyInput,
} from "../generated/graphql.js";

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
  version?: number;
}

export const BLANK_SHEET: SheetDraft = {
  name: "",
  classes: [{ name: "", level: 1 }],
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
  return {
    ...sheet,
    proficiencies: sheet.proficiencies.map(({ tool, expertise, expertiseSource, extraBonus }) => ({
      tool,
      expertise,
      expertiseSource,
      extraBonus,
    })),
    spells: textOf(sheet.spells),
    feats: textOf(sheet.feats),
  };
}

export function sheetOf(draft: SheetDraft): Omit<CreateCharacterInput, "campaignId"> {
  const {
    name,
    classes,
    abilities,
    proficiencies,
    wizardSchool,
    trapmakingBonus,
    artificingBonus,
  } = draft;
  return {
    name,
    classes,
    abilities,
    proficiencies,
    wizardSchool,
    trapmakingBonus,
    artificingBonus,
    spells: namesIn(draft.spells ?? ""),
    feats: namesIn(draft.feats ?? ""),
  };
}

/** Semicolons part the names where one of them holds a comma. */
function textOf(names: string[]): string {
  return names.some((name) => name.includes(",")) ? `${names.join("; ")};` : names.join(", ");
}

function namesIn(text: string): string[] {
  const names = text.split(text.includes(";") ? /[;\n]/ : /[,\n]/);
  return names.map((name) => name.trim()).filter(Boolean);
}
