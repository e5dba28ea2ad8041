import type { Edition } from "../choices.js";
import { highestRoll, parseDice } from "../dice.js";
import { BREAK_CHANCE, type Usage, USAGE_TABLE } from "../items/tables.js";
import { catalogueFor } from "./catalogue.js";
import {
  type Casting,
  CHARGES_AND_SPELLS,
  ITEM_POWERS_51,
  ITEM_POWERS_52,
  type ItemEnd,
  type ItemPowerRow,
} from "./item-power-table.js";
import type { OwnFacts } from "./magic-items.js";
import { lookupOf, synonymsOf } from "./spellings.js";

/** What a listed item does as published. */
export interface ItemPowers {
  charges: ListedCharges | null;
  spells: ListedSpell[];
  /** When charges and daily uses come back. Null when none come back daily. */
  rechargesAt: string | null;
  end?: ItemEnd;
}

export interface ListedCharges {
  /** The most that it holds. */
  size: number;
  /** Where the number that it comes with is rolled. */
  sizeDice?: string;
  /** What one is called, where that is not a charge. */
  unit?: string;
  /** Null when none come back daily. */
  rechargeDice: string | null;
  /** All come back so many days after the last is spent. */
  restDays?: number;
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

type Finder = (name: string) => ItemPowers | null;

const FINDERS: Record<Edition, Finder> = {
  SRD_51: finderOf(ITEM_POWERS_51, "SRD_51"),
  SRD_52: finderOf(ITEM_POWERS_52, "SRD_52"),
};

/** Of a listed item or a piece of equipment. Null for one with nothing to count, cast or use up. */
export function findPowers(name: string, edition: Edition): ItemPowers | null {
  const find = FINDERS[edition];
  return find(name) ?? find(catalogueFor(edition).findMagicItem(name)?.variantOf ?? "");
}

/** Every other potion and oil only gives the effect of its spell. */
const CASTING_POTIONS = ["Potion of Animal Friendship"];

export function castsItsSpells(name: string, edition: Edition): boolean {
  const item = catalogueFor(edition).findMagicItem(name);
  return item?.category !== "POTION" || CASTING_POTIONS.includes(item.name);
}

/** What release 1.1.0 gave a listed item in either edition. Its quotes did not store them. */
export const findUnstoredPowers = finderOf(CHARGES_AND_SPELLS, "SRD_52");

function finderOf(table: Record<string, ItemPowerRow>, edition: Edition): Finder {
  const rows = Object.entries(table).map(([name, row]) => ({ name, row }));
  const find = lookupOf(rows, synonymsOf, { wordOrderMatters: true });
  return (name) => {
    const row = find(name)?.row;
    return row ? powersOfRow(row, edition) : null;
  };
}

function powersOfRow(row: ItemPowerRow, edition: Edition): ItemPowers {
  const { regains, end, spells = {} } = row;
  const recharges = regains !== undefined || Object.values(spells).includes("ONCE_PER_DAY");
  return {
    charges: chargesOfRow(row),
    spells: Object.entries(spells).map(([name, casting]) =>
      listedSpell(name, casting, row, edition),
    ),
    rechargesAt: recharges ? "dawn" : null,
    ...(end && { end }),
  };
}

function chargesOfRow({
  charges,
  unit,
  regains,
  restDays,
  breaks,
}: ItemPowerRow): ListedCharges | null {
  if (charges === undefined) return null;
  return {
    ...(typeof charges === "number"
      ? { size: charges }
      : { size: highestRoll(parseDice(charges)), sizeDice: charges }),
    ...(unit && { unit }),
    rechargeDice: regains ?? null,
    ...(restDays && { restDays }),
    breakChance: breaks ? BREAK_CHANCE : 0,
  };
}

function listedSpell(
  name: string,
  casting: Casting,
  row: ItemPowerRow,
  edition: Edition,
): ListedSpell {
  const level = row.levels?.[name] ?? catalogueFor(edition).findSpell(name)?.level;
  if (level === undefined) throw new RangeError(`Expected a spell of ${edition}, got ${name}.`);
  const spell = { name, level, saveDc: row.saveDc ?? null, uses: null, chargesSpent: null };
  if (typeof casting === "number") return { ...spell, usage: "CHARGES", chargesSpent: casting };
  if (casting === "AS_PUBLISHED") return { ...spell, usage: null };
  return { ...spell, usage: casting, uses: USAGE_TABLE[casting].uses };
}

/** Each spell takes one of the charges, if there are any. A consumable's one spell uses it up. */
export function ownPowers({ consumable, charges, rechargeDice, spells }: OwnFacts): ItemPowers {
  const spending =
    charges !== null
      ? ({ usage: "CHARGES", uses: null, chargesSpent: 1 } as const)
      : consumable && spells.length === 1
        ? ({ usage: "SINGLE_USE", uses: 1, chargesSpent: null } as const)
        : { usage: null, uses: null, chargesSpent: null };
  const runsOut = charges !== null && rechargeDice === null;
  return {
    charges: charges === null ? null : { size: charges, rechargeDice, breakChance: 0 },
    spells: spells.map((spell) => ({ ...spell, ...spending, saveDc: null })),
    rechargesAt: rechargeDice === null ? null : "dawn",
    ...(consumable ? { end: "CONSUMED" } : !runsOut && { end: "STAYS_MAGICAL" }),
  };
}
