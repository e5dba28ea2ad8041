// Finds the cheapest variants at a Challenge Rating without trying every combination.
//
// The four scales each add to the rating and to the base cost, whatever the others are. So the
// cheapest few combinations of scales for each sum of ratings are found one scale at a time.
// Depth and poison are not so simple (depth can change the multiplier, and poison is added after
// it), but there are only 230 pairs of them: the base variants. Within one, and at a fixed rating,
// a lower base cost never gives a higher price, so their sorted lists need only be merged.
import type { Copper } from "../money.js";
import { totalOf } from "../quotes.js";
import { ratingOf } from "./challenge-lines.js";
import { rateMechanical } from "./challenge.js";
import type { TrapDesign } from "./design.js";
import {
  isScaleKnob,
  SCALE_OF,
  scaleSettings,
  type TrapKnob,
  withEachDepth,
  withEachPoison,
} from "./knobs.js";
import { priceMechanical } from "./mechanical-price.js";
import { poisonOf, type RatedPoison } from "./poisons.js";
import { readScale, readScales } from "./scales.js";
import type { ScaleName, TrapTables } from "./tables/shape.js";

/** One setting for each varied scale, as a linked list: this scale's, and then the earlier ones. */
interface ScaleCombination {
  baseCostCp: number;
  patch: Partial<TrapDesign>;
  rest: ScaleCombination | null;
}

/** The design at one depth and with one poison. */
interface BaseVariant {
  design: TrapDesign;
  poison: RatedPoison | null;
  /** Without what the varied scales add. */
  rating: number;
}

export interface SearchSpace {
  bases: BaseVariant[];
  /** By what they add to the rating, cheapest first. */
  combinations: Map<number, ScaleCombination[]>;
  /** How many variants are wanted, and so how many combinations each list keeps. */
  count: number;
  tables: TrapTables;
}

interface Candidate {
  design: TrapDesign;
  cost: Copper;
  base: BaseVariant;
  /** The place of its combination in the list. */
  rank: number;
}

export function mapSearchSpace(
  design: TrapDesign,
  knobs: readonly TrapKnob[],
  count: number,
  tables: TrapTables,
): SearchSpace {
  const scales: ScaleName[] = knobs.filter(isScaleKnob).map((knob) => SCALE_OF[knob]);
  const ofVariedScales = readScales(design, tables)
    .filter(({ name }) => scales.includes(name))
    .reduce((total, { challenge }) => total + challenge, 0);
  const bases = (knobs.includes("PIT_DEPTH") ? withEachDepth(design) : [design])
    .flatMap((each) => (knobs.includes("POISON") ? withEachPoison(each, tables) : [each]))
    .map((each) => {
      const poison = poisonOf(each, tables);
      return {
        design: each,
        poison,
        rating: ratingOf(rateMechanical(each, poison, tables)) - ofVariedScales,
      };
    });
  let combinations = new Map<number, ScaleCombination[]>([
    [0, [{ baseCostCp: 0, patch: {}, rest: null }]],
  ]);
  for (const name of scales) combinations = addScale(combinations, name, design, count, tables);
  return { bases, combinations, count, tables };
}

export function reachableRatings({ bases, combinations }: SearchSpace): number[] {
  const ofBases = [...new Set(bases.map(({ rating }) => rating))];
  return [
    ...new Set(
      ofBases.flatMap((rating) => [...combinations.keys()].map((added) => rating + added)),
    ),
  ];
}

/** Cheapest first. Each candidate is priced by the code that prices a quote. */
export function cheapestVariants(space: SearchSpace, rating: number): TrapDesign[] {
  const candidateAt = (base: BaseVariant, rank: number): Candidate[] => {
    const combination = space.combinations.get(rating - base.rating)?.[rank];
    if (!combination) return [];
    const design = applyCombination(base.design, combination);
    const { cost } = totalOf(priceMechanical(design, base.poison, rating, space.tables).lines);
    return [{ design, cost, base, rank }];
  };
  const heads = space.bases.flatMap((base) => candidateAt(base, 0));
  const variants: TrapDesign[] = [];
  while (variants.length < space.count) {
    const cheapest = heads.sort((a, b) => a.cost - b.cost).shift();
    if (!cheapest) break;
    variants.push(cheapest.design);
    heads.push(...candidateAt(cheapest.base, cheapest.rank + 1));
  }
  return variants;
}

function addScale(
  combinations: Map<number, ScaleCombination[]>,
  name: ScaleName,
  design: TrapDesign,
  count: number,
  tables: TrapTables,
): Map<number, ScaleCombination[]> {
  const next = new Map<number, ScaleCombination[]>();
  for (const { figure, patch } of scaleSettings(name, design)) {
    const { cost, challenge } = readScale(name, figure, tables);
    for (const [added, cheapest] of combinations) {
      const list = next.get(added + challenge) ?? [];
      list.push(...cheapest.map((rest) => ({ baseCostCp: rest.baseCostCp + cost, patch, rest })));
      next.set(added + challenge, list);
    }
  }
  for (const list of next.values()) list.sort((a, b) => a.baseCostCp - b.baseCostCp).splice(count);
  return next;
}

function applyCombination(design: TrapDesign, { patch, rest }: ScaleCombination): TrapDesign {
  return { ...(rest ? applyCombination(design, rest) : design), ...patch };
}
