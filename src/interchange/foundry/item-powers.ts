// What an item can do, whether its design gave it spells or it is a listed item as published.
import { catalogueFor } from "../../rules/catalogue/catalogue.js";
import type { ListedCharges, ListedSpell } from "../../rules/catalogue/item-powers.js";
import type { Edition } from "../../rules/choices.js";
import { allowanceIndexOf, castingsOf, type Spent } from "../../rules/inventory/uses.js";
import { BASE_KIND_TABLE } from "../../rules/items/bases.js";
import type { InfusedSpell } from "../../rules/items/finished-item.js";
import { isOwnSpell } from "../../rules/items/own-spell.js";
import type { ItemQuote } from "../../rules/items/quote.js";
import { type ListedTraits, listedTraitsOf } from "./listed-traits.js";

export interface Powers {
  edition: Edition;
  spells: Casting[];
  charges: ListedCharges | null;
  rechargesAt: string | null;
  /** Null for an item that is not a potion or a scroll. */
  doses: number | null;
  /** Of the charges, or else of the doses. */
  spent: number;
  healing: ListedTraits["healing"];
}

/** Where the save DC or the attack bonus is null, Foundry takes the wielder's. */
export interface Casting
  extends ListedSpell, Pick<InfusedSpell, "castingTime" | "duration" | "concentration"> {
  attackBonus: number | null;
  /** That one casting may spend, each further charge for a level more. Null if the level is fixed. */
  mostCharges: number | null;
  /** A table's own spell is not the compendium's of that name. */
  isOwn?: boolean;
  /** Of its own uses. */
  spent: number;
}

export function usablePowers(quote: ItemQuote, gone: Spent): Powers {
  const powers = castingsOf(quote);
  const spentOn = (index: number): number => {
    const casting = powers.spells[index];
    return casting?.uses == null ? 0 : (gone[allowanceIndexOf(casting, powers) ?? 0] ?? 0);
  };
  const spent = powers.charges ? (gone[0] ?? 0) : gone.reduce((total, count) => total + count, 0);
  const { edition, charges, rechargesAt, usesWielderDc } = quote;
  const { healing, mostCharges } = listedTraitsOf(quote);
  const doses = BASE_KIND_TABLE[quote.baseKind].consumable ? quote.spells.length || 1 : null;
  // A listed potion only has a spell's effect, without its casting time or concentration.
  const listed = doses === null ? quote.powers : null;
  if (listed) {
    const spells = listed.spells.map((spell, index) => ({
      ...spell,
      spent: spentOn(index),
      ...timingOf(spell, edition),
      attackBonus: null,
      saveDc: usesWielderDc ? null : spell.saveDc,
      mostCharges: mostCharges?.[edition] ?? null,
    }));
    return { ...listed, edition, spells, doses, spent, healing };
  }
  const spells = quote.spells
    .filter(({ constant }) => !constant)
    .map((spell, index) => ({
      ...spell,
      spent: spentOn(index),
      saveDc: usesWielderDc ? null : spell.saveDc,
      mostCharges: null,
      isOwn: isOwnSpell(spell, quote),
    }));
  return { edition, spells, charges, rechargesAt, doses, spent, healing };
}

function timingOf(
  { name }: ListedSpell,
  edition: Edition,
): Pick<Casting, "castingTime" | "duration" | "concentration"> {
  const {
    castingTime = null,
    duration = null,
    concentration = false,
  } = catalogueFor(edition).findSpell(name) ?? {};
  return { castingTime, duration, concentration };
}
