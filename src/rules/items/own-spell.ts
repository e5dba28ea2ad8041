import { catalogueFor } from "../catalogue/catalogue.js";
import { upcast } from "../catalogue/upcasting.js";
import type { InfusedSpell } from "./finished-item.js";
import type { ItemQuote } from "./quote.js";

/** Whether it is a table's own spell, which may have the name of one in the SRD but not its facts. */
export function isOwnSpell(spell: InfusedSpell, { edition, properties }: ItemQuote): boolean {
  const named = catalogueFor(edition).findSpell(spell.name);
  if (!named || named.level > spell.level) return true;
  // A constant effect has no casting to compare.
  if (spell.constant) return named.school !== spell.school;
  const published = upcast(named, spell.level, edition);
  const facts = ["school", "concentration"] as const;
  // A material may change these, but never leaves one blank.
  const changeable = ["castingTime", "duration", "damageTypes"] as const;
  const differs = (fact: (typeof facts | typeof changeable)[number]): boolean =>
    String(spell[fact]) !== String(published[fact]);
  return (
    facts.some(differs) ||
    changeable.some((fact) => spell[fact] === null || (properties.length === 0 && differs(fact)))
  );
}
