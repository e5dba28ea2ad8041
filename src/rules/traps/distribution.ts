// Exact distributions of whole numbers.
import type { Dice } from "../dice.js";

/** The chance of each total, from 0 up. */
export type Distribution = Float64Array;

export function certainly(total: number): Distribution {
  return new Float64Array(total + 1).fill(1, total);
}

export function distributionOf({ dice, modifier }: Dice): Distribution {
  // Each die counts from 0, so that a negative modifier never needs a negative total.
  return dice.reduce(
    (total, sides) => sumOf(total, new Float64Array(sides).fill(1 / sides)),
    certainly(dice.length + modifier),
  );
}

/** The total of two independent rolls. */
export function sumOf(first: Distribution, second: Distribution): Distribution {
  // The long one goes in the inner loop, where a step is cheapest.
  const [short, long] = first.length < second.length ? [first, second] : [second, first];
  const sum = new Float64Array(short.length + long.length - 1);
  short.forEach((chance, total) => {
    addScaled(sum, long, chance, total);
  });
  return sum;
}

/** `outcome` with the given chance, and `otherwise` the rest of the time. */
export function mixOf(
  chance: number,
  outcome: Distribution,
  otherwise: Distribution,
): Distribution {
  const mixed = new Float64Array(Math.max(outcome.length, otherwise.length));
  addScaled(mixed, otherwise, 1 - chance, 0);
  addScaled(mixed, outcome, chance, 0);
  return mixed;
}

/** Half of each total, rounded down. */
export function halved(whole: Distribution): Distribution {
  return new Float64Array(Math.ceil(whole.length / 2)).map(
    (_, half) => (whole[2 * half] ?? 0) + (whole[2 * half + 1] ?? 0),
  );
}

/** The total of a rolled number of independent rolls of `each`. */
export function repeated(times: Distribution, each: Distribution): Distribution {
  const mixed = new Float64Array((times.length - 1) * (each.length - 1) + 1);
  let total = certainly(0);
  times.forEach((chance, count) => {
    if (count > 0) total = sumOf(total, each);
    addScaled(mixed, total, chance, 0);
  });
  return mixed;
}

function addScaled(into: Distribution, from: Distribution, weight: number, shift: number): void {
  if (weight === 0) return;
  for (let total = 0; total < from.length; total++) {
    into[total + shift] = (into[total + shift] ?? 0) + weight * (from[total] ?? 0);
  }
}
