import type { BaseKind } from "../items/bases.js";
import { type Copper, copper } from "../money.js";
import { EQUIPMENT_TABLE, type EquipmentRow } from "./equipment-table.js";
import { byName, lookupOf, uninverted } from "./spellings.js";

export const EQUIPMENT_CATEGORIES = [
  "WEAPON",
  "AMMUNITION",
  "ARMOR",
  "GEAR",
  "TOOL",
  "TRANSPORT",
] as const;
export type EquipmentCategory = (typeof EQUIPMENT_CATEGORIES)[number];

/** One piece, even of what is sold in bundles: an item is made from one arrow, not twenty. */
export interface Equipment {
  name: string;
  category: EquipmentCategory;
  kind: BaseKind;
  /** Null for what is only sold in a pack. */
  price: Copper | null;
  weightPounds: number | null;
}

/** Both editions share it. */
export const EQUIPMENT: readonly Equipment[] = EQUIPMENT_CATEGORIES.flatMap((category) =>
  Object.entries(EQUIPMENT_TABLE[category]).map(([name, row]) => pieceOf(name, category, row)),
).sort(byName);

function pieceOf(name: string, category: EquipmentCategory, row: EquipmentRow): Equipment {
  const { kind = "OTHER", priceCp, pounds, bundle = 1 } = row;
  return {
    name,
    category,
    kind,
    price: priceCp === undefined ? null : copper(Math.ceil(priceCp / bundle)),
    weightPounds: pounds === undefined ? null : pounds / bundle,
  };
}

/** "Rope, silk (50 feet)" is also "silk Rope", and "Plate Armor" is "Plate" and "Plate Armour". */
export function equipmentSpellings(name: string): string[] {
  const bare = name.replace(/ \(.*\)$/, "");
  const armor = ["", " Mail", " Armour"].map((ending) => bare.replace(/ Armor$/, ending));
  const either = /^\w+ or \w+$/.test(bare) ? bare.split(" or ") : [];
  const otherNumber = bare.endsWith("s") ? bare.slice(0, -1) : `${bare}s`;
  return [...new Set([name, bare, uninverted(bare), otherNumber, ...armor, ...either])];
}

export const findEquipment = lookupOf(EQUIPMENT, equipmentSpellings);
