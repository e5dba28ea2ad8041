// Finds the cheapest variants at a Challenge Rating without trying every combination.
//
// The four scales each add to the rating and to the base cost, whatever the others are. So a
// table of the cheapest few blends of scales for each sum of ratings is built one scale at a time.
// Depth and poison are not so simple (depth can change the multiplier, and poison is added after
// it), but there are only 230 pairs of them: the frames. Within a frame and at a fixed rating, a
// lower base cost never gives a higher price, so the frames' sorted lists need only be merged.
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

/** A setting of each varied scale: the last one, and the blend that it was added to. */
interface Blend {
  baseCostCp: number;
  patch: Partial<TrapDesign>;
  rest: Blend | null;
}

/** The design at one depth and with one poison. */
interface Frame {
  design: TrapDesign;
  poison: RatedPoison | null;
  /** Without what the varied scales add. */
  rating: number;
}

export interface SearchSpace {
  frames: Frame[];
  /** By what they add to the rating, cheapest first. */
  blends: Map<number, Blend[]>;
  /** How many variants are wanted, and so how many blends each list keeps. */
  count: number;
  tables: TrapTables;
}

interface Candidate {
  design: TrapDesign;
  cost: Copper;
  frame: Frame;
  /** The place of its blend in the list. */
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
  const frames = (knobs.includes("PIT_DEPTH") ? withEachDepth(design) : [design])
    .flatMap((each) => (knobs.includes("POISON") ? withEachPoison(each, tables) : [each]))
    .map((each) => {
      const poison = poisonOf(each, tables);
      return {
        design: each,
        poison,
        rating: ratingOf(rateMechanical(each, poison, tables)) - ofVariedScales,
      };
    });
  let blends = new Map<number, Blend[]>([[0, [{ baseCostCp: 0, patch: {}, rest: null }]]]);
  for (const name of scales) blends = addScale(blends, name, design, count, tables);
  return { frames, blends, count, tables };
}

export function reachableRatings({ frames, blends }: SearchSpace): number[] {
  const ofFrames = [...new Set(frames.map(({ rating }) => rating))];
  return [
    ...new Set(ofFrames.flatMap((rating) => [...blends.keys()].map((added) => rating + added))),
  ];
}

/** Cheapest first. Each candidate is priced by the code that prices a quote. */
export function cheapestVariants(space: SearchSpace, rating: number): TrapDesign[] {
  const candidateAt = (frame: Frame, rank: number): Candidate[] => {
    const blend = space.blends.get(rating - frame.rating)?.[rank];
    if (!blend) return [];
    const design = applyBlend(frame.design, blend);
    const { cost } = totalOf(priceMechanical(design, frame.poison, rating, space.tables).lines);
    return [{ design, cost, frame, rank }];
  };
  const heads = space.frames.flatMap((frame) => candidateAt(frame, 0));
  const variants: TrapDesign[] = [];
  while (variants.length < space.count) {
    const cheapest = heads.sort((a, b) => a.cost - b.cost).shift();
    if (!cheapest) break;
    variants.push(cheapest.design);
    heads.push(...candidateAt(cheapest.frame, cheapest.rank + 1));
  }
  return variants;
}

function addScale(
  blends: Map<number, Blend[]>,
  name: ScaleName,
  design: TrapDesign,
  count: number,
  tables: TrapTables,
): Map<number, Blend[]> {
  const next = new Map<number, Blend[]>();
  for (const { figure, patch } of scaleSettings(name, design)) {
    const { cost, challenge } = readScale(name, figure, tables);
    for (const [added, cheapest] of blends) {
      const list = next.get(added + challenge) ?? [];
      list.push(...cheapest.map((rest) => ({ baseCostCp: rest.baseCostCp + cost, patch, rest })));
      next.set(added + challenge, list);
    }
  }
  for (const list of next.values()) list.sort((a, b) => a.baseCostCp - b.baseCostCp).splice(count);
  return next;
}

function applyBlend(design: TrapDesign, { patch, rest }: Blend): TrapDesign {
  return { ...(rest ? applyBlend(design, rest) : design), ...patch };
}
