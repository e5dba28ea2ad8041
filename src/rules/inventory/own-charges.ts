// The charges that a file gives an item, laid over those that it has as published.
import type { ItemPowers } from "../catalogue/item-powers.js";
import { BASE_KIND_TABLE } from "../items/bases.js";
import type { ItemQuote } from "../items/quote.js";
import { allowancesOf } from "./uses.js";

export const MAX_OWN_CHARGES = 1_000;

export interface OwnCharges {
  size: number;
  /** What comes back each day. Null when nothing does, and left out when the file doesn't say. */
  rechargeDice?: string | null;
  /** Without `rechargeDice`, it says that the published number comes back then, or else all. */
  rechargesAt?: string;
  /** All come back so many days after the last is spent. */
  restDays?: number;
}

const NO_POWERS: ItemPowers = { charges: null, spells: [], rechargesAt: null };

export function withOwnCharges(quote: ItemQuote, own: OwnCharges): ItemQuote {
  const { size, restDays } = own;
  const powers = quote.powers ?? NO_POWERS;
  const [published] = allowancesOf(quote);
  const publishedDice = powers.charges?.rechargeDice ?? null;
  const refills = own.rechargesAt !== undefined || (!powers.charges && !!published?.regains);
  const { rechargeDice = publishedDice ?? (refills ? String(size) : null) } = own;
  // Programs also count a potion's one dose, and the pints in a waterskin.
  const isPlainGear = quote.tier.rarity === "MUNDANE" && quote.marketValue !== null && !published;
  if (rechargeDice === null && !restDays && (size === 1 || isPlainGear)) return quote;

  const rechargesAt =
    rechargeDice === null ? null : (own.rechargesAt ?? powers.rechargesAt ?? "dawn");
  if (published?.spell && published.max === size && String(published.regains) === rechargeDice) {
    return { ...quote, powers: { ...powers, rechargesAt } };
  }
  // A file that counts the one spell's uses makes them the item's charges.
  const counted = powers.charges ? undefined : powers.spells.find(({ uses }) => uses !== null);
  const spells = powers.spells.map((spell) =>
    spell === counted
      ? { ...spell, usage: "CHARGES" as const, uses: null, chargesSpent: 1 }
      : spell,
  );
  const { unit, breakChance = 0 } = powers.charges ?? {};
  const rest = rechargeDice === null ? (restDays ?? powers.charges?.restDays) : undefined;
  const charges = { size, ...(unit && { unit }), rechargeDice, ...(rest && { restDays: rest }) };
  // Nothing says that its magic ends with these charges: a Ring of Spell Storing's does not.
  const staysMagical = !published && !BASE_KIND_TABLE[quote.baseKind].consumable;
  return {
    ...quote,
    powers: {
      ...(staysMagical && { end: "STAYS_MAGICAL" }),
      ...powers,
      charges: { ...charges, breakChance },
      spells,
      rechargesAt: rechargesAt ?? (spells.some(({ uses }) => uses) ? powers.rechargesAt : null),
    },
  };
}
