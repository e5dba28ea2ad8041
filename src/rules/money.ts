import { formatNumber } from "./wording.js";

/** Whole copper pieces: the only unit that Forgebook counts in. */
export type Copper = number & { readonly unit: "cp" };

export const COPPER_PER = { pp: 1000, gp: 100, ep: 50, sp: 10, cp: 1 } as const;
export type Denomination = keyof typeof COPPER_PER;

export function copper(pieces: number): Copper {
  if (!Number.isSafeInteger(pieces)) {
    throw new RangeError(`Expected a whole number of copper pieces, got ${pieces}.`);
  }
  // Adding zero turns -0 into 0.
  return (pieces + 0) as Copper;
}

export function gp(goldPieces: number): Copper {
  return copper(goldPieces * COPPER_PER.gp);
}

export function inGold(amount: Copper): number {
  return amount / COPPER_PER.gp;
}

export function negated(amount: Copper): Copper {
  return copper(0 - amount);
}

export function sumCopper(amounts: readonly Copper[]): Copper {
  return copper(amounts.reduce((total, amount) => total + amount, 0));
}

/** `amount × numerator / denominator`, exact even where the product outgrows a double. */
export function scaleCopper(
  amount: Copper,
  numerator: number,
  denominator: number,
  round: "up" | "down",
): Copper {
  const carry = round === "up" ? BigInt(denominator - 1) : 0n;
  return copper(Number((BigInt(amount) * BigInt(numerator) + carry) / BigInt(denominator)));
}

/** An equal share, and the coppers that are left over. */
export function splitCopper(amount: Copper, ways: number): { share: Copper; oddCoppers: number } {
  const oddCoppers = amount % ways;
  return { share: copper((amount - oddCoppers) / ways), oddCoppers };
}

/** As a player writes it: "1,500 gp", "7 gp 5 sp". */
export function formatMoney(amount: Copper): string {
  if (amount < 0) return `-${formatMoney(negated(amount))}`;
  const gold = Math.floor(amount / COPPER_PER.gp);
  const silver = Math.floor((amount % COPPER_PER.gp) / COPPER_PER.sp);
  const rest = amount % COPPER_PER.sp;
  const parts = [];
  if (gold > 0 || amount === 0) parts.push(`${formatNumber(gold)} gp`);
  if (silver > 0) parts.push(`${silver} sp`);
  if (rest > 0) parts.push(`${rest} cp`);
  return parts.join(" ");
}
