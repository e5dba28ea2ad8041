import { BREAK_CHANCE, type Usage, USAGE_TABLE } from "../items/tables.js";
import { type Casting, ITEM_POWER_TABLE, type ItemPowerRow } from "./item-power-table.js";
import { SPELLS_52 } from "./spell-table.js";
import { lookupOf, synonymsOf } from "./spellings.js";

/** What a listed item does as published. Both catalogues take it from SRD 5.2. */
export interface ItemPowers {
  charges: ListedCharges | null;
  spells: ListedSpell[];
  /** When charges and daily uses come back. Null when none do. */
  rechargesAt: string | null;
}

export interface ListedCharges {
  size: number;
  /** Null when they never come back. */
  rechargeDice: string | null;
  /** That spending the last charge ruins the item. Zero for most. */
  breakChance: number;
}

export interface ListedSpell {
  name: string;
  /** The level at which the item casts it. */
  level: number;
  /** Null where the item has a rule of its own, such as one casting for each bead. */
  usage: Usage | null;
  /** In all, or each day if the usage recharges. Null where the spell has no uses of its own. */
  uses: number | null;
  /** Null unless the usage is CHARGES. */
  chargesSpent: number | null;
  /** Null where the item sets none, so that the wielder's counts. */
  saveDc: number | null;
}

const findEntry = lookupOf(
  Object.entries(ITEM_POWER_TABLE).map(([name, row]) => ({ name, powers: powersOfRow(row) })),
  synonymsOf,
);

/** Null for an item that has neither charges nor spells. */
export function findPowers(listedName: string): ItemPowers | null {
  return findEntry(listedName)?.powers ?? null;
}

/** The published powers that a quoted item has. A design's own spells take their place. */
export function powersOf(item: {
  listedName: string | null;
  spells: readonly unknown[];
}): ItemPowers | null {
  return item.listedName === null || item.spells.length > 0 ? null : findPowers(item.listedName);
}

function powersOfRow(row: ItemPowerRow): ItemPowers {
  const { charges, regains = null, breaks = false, spells = {} } = row;
  const recharges = regains !== null || Object.values(spells).includes("ONCE_PER_DAY");
  return {
    charges: charges
      ? { size: charges, rechargeDice: regains, breakChance: breaks ? BREAK_CHANCE : 0 }
      : null,
    spells: Object.entries(spells).map(([name, casting]) => listedSpell(name, casting, row)),
    rechargesAt: recharges ? "dawn" : null,
  };
}

function listedSpell(name: string, casting: Casting, row: ItemPowerRow): ListedSpell {
  const level = row.levels?.[name] ?? SPELLS_52[name]?.level;
  if (level === undefined) throw new RangeError(`Expected a spell of SRD 5.2, got ${name}.`);
  const spell = { name, level, saveDc: row.saveDc ?? null, uses: null, chargesSpent: null };
  if (typeof casting === "number") return { ...spell, usage: "CHARGES", chargesSpent: casting };
  if (casting === "AS_PUBLISHED") return { ...spell, usage: null };
  return { ...spell, usage: casting, uses: USAGE_TABLE[casting].uses };
}
