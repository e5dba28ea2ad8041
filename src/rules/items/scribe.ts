// Under SRD 5.2 a spell scroll casts with its scribe's save DC and attack bonus.
import { findSrdSpell } from "../catalogue/catalogue.js";
import { type Ability, abilityModifier, scoreOf } from "../characters/abilities.js";
import { proficiencyBonusAt } from "../characters/bonus.js";
import { hasClass, type Sheet, totalLevel } from "../characters/sheet.js";
import { isSpellScroll } from "./item-sorts.js";
import type { ItemQuote } from "./quote.js";
import { ITEM_RULESET_TABLES } from "./rulesets/index.js";

const BASE_SAVE_DC = 8;

const CASTERS: [className: string, ability: Ability][] = [
  ["Artificer", "INTELLIGENCE"],
  ["Bard", "CHARISMA"],
  ["Cleric", "WISDOM"],
  ["Druid", "WISDOM"],
  ["Paladin", "CHARISMA"],
  ["Ranger", "WISDOM"],
  ["Sorcerer", "CHARISMA"],
  ["Warlock", "CHARISMA"],
  ["Wizard", "INTELLIGENCE"],
];

/** The quote as it stands when this character makes the item. */
export function scribedBy(quote: ItemQuote, sheet: Sheet): ItemQuote {
  const isScroll = isSpellScroll({ ...quote, listedItem: null, rarity: quote.tier.rarity });
  if (!isScroll || !ITEM_RULESET_TABLES[quote.ruleset].usesScribesDc) return quote;
  const spells = quote.spells.map((spell) => {
    const attackBonus = spellAttackBonus(sheet, spell.name);
    return { ...spell, attackBonus, saveDc: BASE_SAVE_DC + attackBonus };
  });
  return { ...quote, spells };
}

/** A sheet doesn't say which class a spell came from, so the best that could have given it counts. */
function spellAttackBonus(sheet: Sheet, spell: string): number {
  const lists = findSrdSpell(spell)?.classes ?? [];
  const own = CASTERS.filter(([name]) => hasClass(sheet, name));
  const teaching = own.filter(([name]) => lists.includes(name));
  const casters = [teaching, own].find((each) => each.length > 0) ?? CASTERS;
  const score = Math.max(...casters.map(([, ability]) => scoreOf(sheet.abilities, ability)));
  return proficiencyBonusAt(totalLevel(sheet)) + abilityModifier(score);
}
