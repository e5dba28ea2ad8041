import { type Tool, TOOLS } from "../characters/tools.js";
import type { Edition } from "../choices.js";
import type { BaseKind } from "../items/bases.js";
import { copper, type Copper } from "../money.js";
import { EQUIPMENT_CATEGORIES, type EquipmentCategory } from "./categories.js";
import { EQUIPMENT_CHANGES_52, MADE_WITH_52, NAMES_IN_52 } from "./equipment-table-52.js";
import { EQUIPMENT_TABLE, type EquipmentRow } from "./equipment-table.js";
import { byName, lookupOf, uninverted } from "./spellings.js";

/** One piece, even of what is sold in bundles: an item is made from one arrow, not twenty. */
export interface Equipment {
  name: string;
  category: EquipmentCategory;
  kind: BaseKind;
  /** Rounded up to a copper. Null for what is only sold in a pack. */
  price: Copper | null;
  /** How many pieces are sold together, and for how much. */
  bundleSize: number;
  bundlePrice: Copper | null;
  weightPounds: number | null;
  /** Any one of these makes it. If it is empty, the tools of its kind apply. */
  madeWith: Tool[];
}

export interface EquipmentList {
  /** In order of name. */
  pieces: readonly Equipment[];
  find: (name: string) => Equipment | undefined;
}

const PIECES_51 = piecesOf((category) => EQUIPMENT_TABLE[category], {});
const PIECES_52 = piecesOf(
  (category) => ({ ...EQUIPMENT_TABLE[category], ...EQUIPMENT_CHANGES_52[category] }),
  MADE_WITH_52,
);

/** A ruleset picks its list, as the tools that make things belong to the crafting rules. */
export const EQUIPMENT_LISTS: Record<Edition, EquipmentList> = {
  SRD_51: { pieces: PIECES_51, find: lookupOf(PIECES_51, equipmentSpellings) },
  SRD_52: {
    pieces: PIECES_52,
    find: lookupOf(PIECES_52, (name) =>
      [name, NAMES_IN_52[name] ?? name].flatMap(equipmentSpellings),
    ),
  },
};

/** The default ruleset's list. */
export const { pieces: EQUIPMENT, find: findEquipment } = EQUIPMENT_LISTS.SRD_51;

function piecesOf(
  rowsOf: (category: EquipmentCategory) => Record<string, EquipmentRow>,
  made: Partial<Record<Tool, string[]>>,
): Equipment[] {
  return EQUIPMENT_CATEGORIES.flatMap((category) =>
    Object.entries(rowsOf(category)).map(
      ([name, { kind = "OTHER", priceCp, pounds, bundle = 1 }]) => ({
        name,
        category,
        kind,
        price: priceCp === undefined ? null : copper(Math.ceil(priceCp / bundle)),
        bundleSize: bundle,
        bundlePrice: priceCp === undefined ? null : copper(priceCp),
        weightPounds: pounds === undefined ? null : pounds / bundle,
        madeWith: TOOLS.filter((tool) => made[tool]?.includes(name)),
      }),
    ),
  ).sort(byName);
}

/** "Rope, silk (50 feet)" is also "silk Rope", and "Plate Armor" is "Plate" and "Plate Armour". */
export function equipmentSpellings(name: string): string[] {
  const bare = name.replace(/ \(.*\)$/, "");
  const armor = ["", " Mail", " Armour"].map((ending) => bare.replace(/ Armor$/, ending));
  const either = /^\w+ or \w+$/.test(bare) ? bare.split(" or ") : [];
  const otherNumber = bare.endsWith("s") ? bare.slice(0, -1) : `${bare}s`;
  return [...new Set([name, bare, uninverted(bare), otherNumber, ...armor, ...either])];
}
