// The published traps as designs to start from.
import { agrees, named } from "../../catalogue/search.js";
import { byName, lookupOf } from "../../catalogue/spellings.js";
import { type Copper, gp } from "../../money.js";
import { type TrapDesign, trapDesignSchema } from "../design.js";
import type { TrapKind } from "../vocabulary.js";
import { combined, type Feature } from "./features.js";
import { MAGIC_TRAPS, MECHANICAL_TRAPS } from "./srd35-traps.js";

export interface PublishedTrap {
  name: string;
  design: TrapDesign;
  printedChallengeRating: number;
  printedCost: Copper;
  printedXpCost: number;
  /** Why the SRD's formulas give another figure, where they do. */
  note: string | null;
}

export interface PublishedTrapFilter {
  name?: string | null;
  challengeRating?: number | null;
  kind?: TrapKind | null;
}

const EFFECTS = [
  "attack",
  "damage",
  "pit",
  "liquid",
  "poison",
  "customPoison",
  "alchemicalItem",
] as const;

/** By printed rating, then by name. Several ratings can share a name. */
export const PUBLISHED_TRAPS: readonly PublishedTrap[] = [
  ...MECHANICAL_TRAPS.map(
    ([rating, name, priceGp, trigger, reset, searchDc, disableDc, ...features]) =>
      published(rating, priceGp, 0, [{ name, trigger, reset, searchDc, disableDc }, ...features]),
  ),
  ...MAGIC_TRAPS.map(([rating, name, costGp, xpCost, trigger, reset, ...features]) => {
    const kind = trigger === "SPELL" ? "SPELL" : "MAGIC_DEVICE";
    return published(rating, costGp, xpCost, [{ name, kind, trigger, reset }, ...features]);
  }),
].sort((a, b) => a.printedChallengeRating - b.printedChallengeRating || byName(a, b));

const findPublishedTrap = lookupOf(PUBLISHED_TRAPS, spellingsOf);

export function searchPublishedTraps(filter?: PublishedTrapFilter | null): PublishedTrap[] {
  const { name, challengeRating, kind } = filter ?? {};
  const traps = PUBLISHED_TRAPS.filter(
    (trap) =>
      agrees(challengeRating, trap.printedChallengeRating) && agrees(kind, trap.design.kind),
  );
  return named(name, traps, spellingsOf, findPublishedTrap);
}

/** For a design that has a published trap's name and does nothing. Null for any other. */
export function publishedNameHint(design: TrapDesign): string | null {
  const namesake =
    EFFECTS.some((field) => design[field]) || design.spells.length > 0
      ? undefined
      : findPublishedTrap(design.name);
  return namesake
    ? `"${namesake.name}" is a published trap, but its name brings none of its features. Start from its design among the published traps.`
    : null;
}

function published(
  printedChallengeRating: number,
  costGp: number,
  printedXpCost: number,
  features: readonly Feature[],
): PublishedTrap {
  const { note = null, ...fields } = combined(features);
  const design = trapDesignSchema.parse(fields);
  return {
    name: design.name,
    design,
    printedChallengeRating,
    printedCost: gp(costGp),
    printedXpCost,
    note,
  };
}

/** With the word "Trap" or without, and without what is in brackets. */
function spellingsOf(name: string): string[] {
  const bare = name.replace(/( Trap)?( \(.*\))?$/, "");
  return [name, bare, `${bare} Trap`];
}
