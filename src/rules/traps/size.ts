import { highestRoll } from "../dice.js";
import { attackCount } from "./damage.js";
import { resetOf, type TrapDesign } from "./design.js";
import { type Bands, lookUp } from "./tables/shape.js";
import { TRAP_COMPLEXITIES, type TrapComplexity, type TrapSize } from "./vocabulary.js";

const COMPLEXITY_BY_DEPTH: Bands<TrapComplexity> = [
  { atMost: 20, value: "SIMPLE" },
  { atMost: 50, value: "MODERATE" },
  { atMost: 80, value: "DIFFICULT" },
  { atMost: null, value: "COMPLEX" },
];

export function suggestSize({ pit, multipleTargets }: TrapDesign): TrapSize {
  return (pit ? pit.wide : multipleTargets) ? "LARGE" : "MEDIUM";
}

export function suggestComplexity(design: TrapDesign): TrapComplexity {
  const { pit, trigger } = design;
  const automatic = resetOf(design) === "AUTOMATIC";
  const severalAttacks = highestRoll(attackCount(design)) > 1;
  return (
    mostComplex([
      pit ? lookUp(COMPLEXITY_BY_DEPTH, pit.depthFeet) : null,
      severalAttacks || design.multipleTargets || automatic ? "MODERATE" : null,
      trigger === "TIMED" || design.onsetRounds !== null ? "DIFFICULT" : null,
      trigger === "PROXIMITY" || (design.neverMiss && automatic) ? "COMPLEX" : null,
    ]) ?? "SIMPLE"
  );
}

export function mostComplex(all: readonly (TrapComplexity | null)[]): TrapComplexity | null {
  return TRAP_COMPLEXITIES.findLast((complexity) => all.includes(complexity)) ?? null;
}
