// What using an item takes from it, and what a recharge gives back.
import { catalogueFor, spellIdentity } from "../catalogue/catalogue.js";
import { highestRoll, parseDice } from "../dice.js";
import { isConsumable } from "../items/item-sorts.js";
import type { ItemQuote } from "../items/quote.js";
import { type Path, problem, type Problem, type ParamsOf, type Reason } from "../problems.js";
import type { Validated } from "../validation.js";
import { counted } from "../wording.js";
import {
  allowanceIndexOf,
  allowancesOf,
  castingsOf,
  type Spent,
  spentAfter,
  spentAfterRecharge,
  usesLeft,
} from "./uses.js";

export interface Usable {
  name: string;
  quantity: number;
  spent: Spent;
  quote: ItemQuote;
}

export interface UseRequest {
  spell: string | null;
  count: number | null;
  breakRoll: number | null;
}

export interface Use {
  /** "3 charges on Fireball". Null when it costs nothing. */
  cost: string | null;
  /** The pieces that are gone. */
  pieces: number;
  spent: Spent;
  breaks: boolean;
}

function isUsedUpByUse({ baseName, baseKind, listedName, edition, powers }: ItemQuote): boolean {
  if (powers?.end) return powers.end !== "STAYS_MAGICAL";
  const listedItem = catalogueFor(edition).findMagicItem(listedName ?? "") ?? null;
  const base = { name: baseName, kind: baseKind, category: null, tools: [] };
  return isConsumable({ base, listedItem });
}

/** A potion or a scroll of one use has nothing to count but its pieces. */
function isOneShot(quote: ItemQuote): boolean {
  const [first, ...others] = allowancesOf(quote);
  return first?.max === 1 && first.regains === 0 && others.length === 0 && isUsedUpByUse(quote);
}

export function canStack(quote: ItemQuote): boolean {
  return !quote.requiresAttunement && (allowancesOf(quote).length === 0 || isOneShot(quote));
}

/** Whether its last use is gone for good. */
export function hasLostItsMagic({ quote, spent }: Pick<Usable, "quote" | "spent">): boolean {
  const allowances = allowancesOf(quote);
  return (
    quote.powers?.end !== "STAYS_MAGICAL" &&
    !quote.powers?.charges?.restDays &&
    allowances.length > 0 &&
    allowances.every(({ max, regains }, index) => regains === 0 && spent[index] === max) &&
    (quote.powers ?? quote).spells.every(({ usage }) => usage !== "AT_WILL" && usage !== null)
  );
}

export function useOf(item: Usable, request: UseRequest): Validated<Use> {
  const { name, quote, spent } = item;
  const { charges, spells } = castingsOf(quote);
  const names = [...new Set(spells.map((each) => each.name))];
  const { spell: asked } = request;
  const castings = spells.filter(
    (each) => asked === null || spellIdentity(each.name) === spellIdentity(asked),
  );
  if (asked !== null && castings.length === 0) {
    return refused("use.wrongSpell", { name, spell: asked, spells: names }, "spell");
  }
  if (isOneShot(quote) || (!charges && spells.length === 0)) return usePieces(item, request.count);
  const isVague =
    new Set(castings.map((each) => each.name)).size !== 1 ||
    (charges !== null && asked === null && castings.every(({ usage }) => usage === "AT_WILL"));
  if (isVague && !charges) {
    return refused("use.spellNeeded", { name, spells: names }, "spell");
  }
  if (isVague) return spend(item, 0, request.count ?? 1, null, request);

  // A design may hold one spell twice. The first that can be cast is.
  const attempts = castings.map((casting): Validated<Use> => {
    const index = allowanceIndexOf(casting, { charges, spells });
    if (index === null)
      return { value: { cost: null, pieces: 0, spent, breaks: false }, problems: [] };
    return spend(item, index, request.count ?? casting.chargesSpent ?? 1, casting.name, request);
  });
  return attempts.reduce((best, next) => (best.value || !next.value ? best : next));
}

function usePieces({ name, quantity, quote }: Usable, count: number | null): Validated<Use> {
  const isLasting = quote.tier.rarity !== "MUNDANE" && !isUsedUpByUse(quote);
  if (isLasting && count === null) {
    return refused("use.nothingToSpend", { name }, "count");
  }
  const pieces = count ?? 1;
  if (pieces > quantity) return tooFew(name, "piece", quantity, pieces);
  return {
    value: { cost: counted(pieces, "piece"), pieces, spent: [], breaks: false },
    problems: [],
  };
}

function spend(
  { name, quote, spent: before }: Usable,
  index: number,
  count: number,
  spell: string | null,
  { breakRoll }: UseRequest,
): Validated<Use> {
  const { spell: owner = null, remaining = 0 } = usesLeft(quote, before)[index] ?? {};
  const { unit: poolUnit = "charge", breakChance = 0 } = castingsOf(quote).charges ?? {};
  const unit = owner === null ? poolUnit : "use";
  if (count > remaining) return tooFew(name, unit, remaining, count);
  const mayBreak = owner === null && count === remaining && breakChance > 0;
  if (mayBreak && breakRoll === null) {
    return refused("use.rollNeeded", { name }, "breakRoll");
  }
  const spent = spentAfter(quote, before, (_, each) => (each === index ? count : 0));
  const breaks = mayBreak && breakRoll === 1;
  const isGone = breaks || (isUsedUpByUse(quote) && hasLostItsMagic({ quote, spent }));
  const cost = counted(count, unit) + (spell === null ? "" : ` on ${spell}`);
  return { value: { cost, pieces: isGone ? 1 : 0, spent, breaks }, problems: [] };
}

/** What is still spent after a recharge. Without a roll, only what needs none comes back. */
export function rechargeOf({ name, quote, spent }: Usable, roll: number | null): Validated<Spent> {
  if (quote.powers?.charges?.restDays) return { value: [], problems: [] };
  const recharging = allowancesOf(quote).filter(({ regains }) => regains > 0);
  if (recharging.length === 0) {
    return refused("recharge.nothing", { name }, "itemId");
  }
  const text = castingsOf(quote).charges?.rechargeDice ?? null;
  const dice = parseDice(text ?? 0);
  const [least, most] = [dice.dice.length + dice.modifier, highestRoll(dice)];
  const needsRoll = least < most && recharging.length === 1;
  if (roll === null ? needsRoll : roll < least || roll > most) {
    if (text === null) return refused("recharge.noPool", { name }, "roll");
    return refused("recharge.rollNeeded", { name, dice: text, min: least, max: most }, "roll");
  }
  const regained = roll ?? (least === most ? most : 0);
  return { value: spentAfterRecharge(quote, spent, regained), problems: [] };
}

export function tooFew(
  name: string,
  unit: string,
  left: number,
  wanted: number,
  path: Path = ["count"],
): { value: null; problems: Problem[] } {
  return { value: null, problems: [problem("item.tooFew", { name, unit, left, wanted }, path)] };
}

function refused<Of extends Reason>(
  reason: Of,
  params: ParamsOf<Of>,
  field: string,
): { value: null; problems: Problem[] } {
  return { value: null, problems: [problem(reason, params, [field])] };
}
