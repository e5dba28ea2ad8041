// An item's charges and uses. The item stores only how many of each are spent.
import type { ListedCharges, ListedSpell } from "../catalogue/item-powers.js";
import { meanRoll, parseDice } from "../dice.js";
import type { FinishedItem } from "../items/finished-item.js";
import { USAGE_TABLE } from "../items/tables.js";

/** As much of an item's quote as tells its uses. */
export type Powered = Pick<FinishedItem, "powers" | "spells" | "charges">;

export interface Powers {
  charges: ListedCharges | null;
  spells: readonly Pick<ListedSpell, "name" | "usage" | "uses" | "chargesSpent">[];
}

/** One pool of charges, or one spell's own uses. */
export interface Allowance {
  /** Null for the pool. */
  spell: string | null;
  max: number;
  /** What a day brings back when nobody rolls: all daily uses, or the dice's mean rounded down. */
  regains: number;
}

/**
 * How many of each allowance are gone, in their order. Empty when none are. An empty pool that
 * comes back after some days is followed by the days that it has waited.
 */
export type Spent = number[];

export interface ItemUses {
  spell: string | null;
  max: number;
  remaining: number;
}

/** Those of the listed item that it is, or else its design's. A spell that is always on is not cast. */
export function castingsOf(item: Powered): Powers {
  return (
    item.powers ?? {
      charges: item.charges,
      spells: item.spells.filter(({ constant }) => !constant),
    }
  );
}

/** The pool comes first. A spell that is cast at will, or from the pool, has none of its own. */
export function allowancesOf(item: Powered): Allowance[] {
  const { charges, spells } = castingsOf(item);
  const own = spells.flatMap(({ name, usage, uses }) =>
    usage === null || uses === null
      ? []
      : { spell: name, max: uses, regains: USAGE_TABLE[usage].recharges ? uses : 0 },
  );
  if (!charges) return own;
  const { size, rechargeDice } = charges;
  const regains = rechargeDice === null ? 0 : Math.floor(meanRoll(parseDice(rechargeDice)));
  return [{ spell: null, max: size, regains }, ...own];
}

/** Null for a spell that costs nothing which is counted. */
export function allowanceIndexOf(casting: Powers["spells"][number], powers: Powers): number | null {
  if (casting.uses === null) {
    return powers.charges && casting.usage !== "AT_WILL" ? 0 : null;
  }
  const own = powers.spells.filter(({ uses }) => uses !== null);
  return own.indexOf(casting) + (powers.charges ? 1 : 0);
}

export function usesLeft(item: Powered, spent: Spent): ItemUses[] {
  return allowancesOf(item).map(({ spell, max }, index) => ({
    spell,
    max,
    remaining: max - (spent[index] ?? 0),
  }));
}

/** What is spent once `added` more of each allowance are. It stays within what the item has. */
export function spentAfter(
  item: Powered,
  spent: Spent,
  added: (allowance: Allowance, index: number) => number,
): Spent {
  const after = allowancesOf(item).map((allowance, index) =>
    Math.min(allowance.max, Math.max(0, (spent[index] ?? 0) + added(allowance, index))),
  );
  return after.some((count) => count > 0) ? after : [];
}

/** What is still spent after so many days. Any split of the days ends the same. */
export function spentAfterDays(item: Powered, spent: Spent, days: number): Spent {
  const after = spentAfter(item, spent, ({ regains }) => -regains * days);
  const { restDays, size } = castingsOf(item).charges ?? {};
  if (restDays === undefined || after[0] !== size) return after;
  const waited = (spent[after.length] ?? 0) + days;
  if (waited >= restDays)
    return spentAfter(item, after, ({ spell, max }) => (spell === null ? -max : 0));
  return waited > 0 ? [...after, waited] : after;
}

/** A new item is full, or has the mean, rounded down, of a number of charges that is rolled. */
export function spentWhenNew(item: Powered): Spent {
  const { sizeDice } = castingsOf(item).charges ?? {};
  return sizeDice === undefined
    ? []
    : spentWithLeft(item, Math.floor(meanRoll(parseDice(sizeDice))));
}

/** So many are left of its pool, or else of its first spell's uses. */
export function spentWithLeft(item: Powered, left: number): Spent {
  return spentAfter(item, [], ({ max }, index) => (index === 0 ? max - left : 0));
}

/** What is still spent after one recharge, in which the pool regains `roll`. */
export function spentAfterRecharge(item: Powered, spent: Spent, roll: number): Spent {
  return spentAfter(item, spent, ({ spell, regains }) => (spell === null ? -roll : -regains));
}
