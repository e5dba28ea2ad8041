import { useNavigate } from "react-router";
import { type Draft, readDraft, replaceDraft } from "../forms/useDraft.js";
import type { TrapDesignInput, TrapSpellInput, TrapTablesQuery } from "../generated/graphql.js";
import { asKept, type DesignDraft, openDesign } from "../quotes/design-drafts.js";
import { useTable } from "../table.js";

export type TrapTables = TrapTablesQuery["trapTables"];

/** A design with nothing left out, as `designJson` gives one. */
export type TrapDesign = Required<TrapDesignInput> & { spells: TrapSpellInput[] };

/** In the shape of the API's input, so that a problem's path names its field. */
export interface TrapDraft extends DesignDraft {
  design: TrapDesign;
  location: string | null;
  /** The saved trap that is being changed. */
  trapId: string | null;
}

export interface FieldsProps {
  form: Draft<TrapDraft>;
  tables: TrapTables;
  design: TrapDesign;
  /** Whether a field is shown: this kind of trap uses it, or the design came with it. */
  has: (field: keyof TrapDesign) => boolean;
}

export const BLANK_SPELL: TrapSpellInput = {
  name: "",
  level: 1,
  casterLevel: 1,
  componentCost: null,
  inTrigger: false,
  hired: false,
  casterAbilityModifier: null,
};

const BLANK_DESIGN: TrapDesign = {
  name: "New trap",
  kind: "MECHANICAL",
  trigger: "LOCATION",
  reset: null,
  bypass: null,
  searchDc: null,
  disableDc: null,
  attack: null,
  reflexDc: null,
  damage: null,
  incidentalDamage: false,
  pit: null,
  multipleTargets: false,
  neverMiss: false,
  liquid: false,
  gas: false,
  onsetRounds: null,
  poison: null,
  customPoison: null,
  alchemicalItem: null,
  spells: [],
  size: null,
  complexity: null,
  days: null,
};

export const BLANK_PIT = { depthFeet: 20, spikes: false, wide: false };

export const FIRST_DRAFT: TrapDraft = asKept({
  design: { ...BLANK_DESIGN, reflexDc: 20, pit: BLANK_PIT },
  location: null,
  trapId: null,
});

export function draftNames(campaignId: string): { trap: string; order: string } {
  return { trap: `trap-${campaignId}`, order: `trap-order-${campaignId}` };
}

export function ruleOf({ kind }: TrapDesign, tables: TrapTables): TrapTables["kinds"][number] {
  const rule = tables.kinds.find((each) => each.kind === kind);
  if (!rule) throw new Error(`The trap tables lack the kind ${kind}.`);
  return rule;
}

/** A design whose kind has just changed, without what the new kind has no use for. */
export function fittedToKind(design: TrapDesign, tables: TrapTables): TrapDesign {
  const { unusedFields, triggers, resets } = ruleOf(design, tables);
  const blanks = Object.entries(BLANK_DESIGN).filter(([field]) => unusedFields.includes(field));
  const spells = design.spells.map((spell) => ({ ...spell, casterAbilityModifier: null }));
  return {
    ...design,
    trigger: triggers.find((each) => each === design.trigger) ?? BLANK_DESIGN.trigger,
    reset: resets.find((each) => each === design.reset) ?? null,
    spells: spells.length > 0 ? spells : [BLANK_SPELL],
    ...Object.fromEntries(blanks),
  };
}

/** Goes to the designer, with this in place of its draft. The lair stays, unless another is given. */
export function useOpenInDesigner(): (
  start: Partial<Omit<TrapDraft, "design">> & { designJson?: unknown },
) => void {
  const { campaignId, pathTo } = useTable();
  const navigate = useNavigate();
  return ({ designJson = FIRST_DRAFT.design, ...rest }) => {
    const names = draftNames(campaignId);
    const { location } = (readDraft(names.trap) as TrapDraft | null) ?? FIRST_DRAFT;
    const draft = { ...FIRST_DRAFT, location, ...rest, design: designJson as TrapDesign };
    openDesign(names.trap, draft);
    replaceDraft(names.order, {});
    void navigate(pathTo("traps/design"));
  };
}
