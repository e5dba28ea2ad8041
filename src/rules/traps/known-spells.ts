// The spells that the books give figures for, so that a designer need only type a name.
import { catalogueFor, spellIdentity } from "../catalogue/catalogue.js";
import { named } from "../catalogue/search.js";
import { byName, lookupOf, spellSpellings } from "../catalogue/spellings.js";
import { EDITIONS } from "../choices.js";
import { formatMoney } from "../money.js";
import type { TrapSpell } from "./design.js";
import { PUBLISHED_TRAPS } from "./published/library.js";
import { leastCasterLevel } from "./spell-calls.js";

export const MOST_TRAP_SPELLS = 12;

/** A spell keeps its first printing: traps are third-edition, so theirs come before the SRDs'. */
const PRINTINGS = [
  ...PUBLISHED_TRAPS.flatMap(({ design }) => design.spells),
  ...EDITIONS.flatMap((edition) => catalogueFor(edition).spells()).map((spell) => ({
    ...spell,
    componentCost: spell.componentCost > 0 ? formatMoney(spell.componentCost) : null,
  })),
];

const KNOWN_SPELLS = [
  ...new Map(PRINTINGS.toReversed().map((spell) => [spellIdentity(spell.name), spell])).values(),
]
  .map(({ name, level, componentCost }): TrapSpell => ({
    name,
    level,
    casterLevel: leastCasterLevel(level),
    componentCost,
    inTrigger: false,
    hired: false,
    casterAbilityModifier: null,
  }))
  .sort(byName);

const findKnownSpell = lookupOf(KNOWN_SPELLS, spellSpellings, { wordOrderMatters: true });

export function searchTrapSpells(name: string): TrapSpell[] {
  return named(name, KNOWN_SPELLS, spellSpellings, findKnownSpell).slice(0, MOST_TRAP_SPELLS);
}
