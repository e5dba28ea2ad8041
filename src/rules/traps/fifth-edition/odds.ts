import { oddsUnder, type Rolls, type Target, type TrapOdds } from "../odds.js";
import type { TrapQuote } from "../quote.js";
import { fifthEditionAttack, fifthEditionDc } from "./figures.js";

/** A touch attack is like any other, and a natural 1 or 20 decides an attack but not a save. */
const FIFTH_EDITION: Rolls = {
  waysToHit: ({ bonus }, { armorClass }) =>
    Math.min(19, Math.max(1, 21 + fifthEditionAttack(bonus) - armorClass)),
  waysToSave: (bonus, dc) => Math.min(20, Math.max(0, 21 + bonus - fifthEditionDc(dc))),
};

export function fifthEditionOdds(quote: TrapQuote, target: Target): TrapOdds | null {
  return oddsUnder(FIFTH_EDITION, quote, target);
}
