import { useNavigate } from "react-router";
import { type Draft, replaceDraft } from "../forms/useDraft.js";
import type {
  IngredientInput,
  ItemDesignInput,
  ItemSpellInput,
  ItemTablesQuery,
  MaterialInput,
  SupplyInput,
} from "../generated/graphql.js";
import { asKept, type DesignDraft, openDesign } from "../quotes/design-drafts.js";
import { BLANK_ORDER } from "../quotes/order.js";
import { useTable } from "../table.js";

/** A design with nothing left out, as `designJson` gives one. */
export type ItemDesign = Required<ItemDesignInput> & {
  spells: ItemSpellInput[];
  materials: MaterialInput[];
  ingredients: IngredientInput[];
};

/** In the shape of the API's input, so that a problem's path names its field. */
export interface ItemDraft extends DesignDraft {
  design: ItemDesign;
  supplies: SupplyInput[];
  upgradeItemId: string | null;
  /** The recipe that it was opened from or saved as. */
  recipeId: string | null;
}

export interface FieldsProps {
  form: Draft<ItemDraft>;
  tables: ItemTablesQuery;
}

const BLANK_BASE = {
  name: "",
  kind: null,
  tool: null,
  source: "OWNED",
  price: null,
  suited: false,
} as const;

export const BLANK_SPELL = {
  name: "",
  level: null,
  school: null,
  componentCost: null,
  usage: "SINGLE_USE",
  uses: null,
  constant: false,
  copy: "KNOWN",
  copyCost: null,
  flavor: null,
} as const;

export const BLANK_ITEM: ItemDraft = asKept({
  design: {
    name: "",
    base: BLANK_BASE,
    spells: [],
    chargePool: "THREE",
    materials: [],
    ingredients: [],
    listedItem: null,
    listedRarity: null,
    requiresAttunement: null,
    rechargesAt: "dawn",
    workshop: null,
    savedWorkshop: null,
    quantity: 1,
  },
  supplies: [],
  upgradeItemId: null,
  recipeId: null,
});

export function draftNames(campaignId: string): { item: string; order: string } {
  return { item: `item-${campaignId}`, order: `item-order-${campaignId}` };
}

/** What a design that has no name yet goes by. */
export function usualName({ listedItem, base, spells }: ItemDesign): string {
  const spell = spells[0]?.name.trim();
  return listedItem ?? (spell ? `${base.name.trim()} of ${spell}` : base.name);
}

/** Rows that have been added but not yet filled in are no part of the design. */
export function toDesign(design: ItemDesign): ItemDesign {
  return {
    ...design,
    name: design.name.trim() || usualName(design),
    spells: withoutUnfilled(design.spells, ({ name }) => name),
    ingredients: withoutUnfilled(design.ingredients, ({ name }) => name),
  };
}

/** Only from the end, so that each row keeps the index that its problems name. */
export function withoutUnfilled<Row>(rows: Row[], keyOf: (row: Row) => string | null): Row[] {
  return rows.slice(0, rows.findLastIndex((row) => keyOf(row)?.trim()) + 1);
}

interface Start extends Partial<Omit<ItemDraft, "design">> {
  designJson: unknown;
  characterId?: string;
}

/** Goes to the designer, with this in place of its draft. */
export function useOpenInDesigner(): (start: Start) => void {
  const { campaignId, pathTo } = useTable();
  const navigate = useNavigate();
  return ({ designJson, characterId = null, ...rest }) => {
    const names = draftNames(campaignId);
    openDesign(names.item, { ...BLANK_ITEM, ...rest, design: designJson as ItemDesign });
    replaceDraft(names.order, { ...BLANK_ORDER, characterId });
    void navigate(pathTo("crafting/design"));
  };
}
