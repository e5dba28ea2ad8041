import { formatDice, highestRoll } from "../dice.js";
import { formatMoney } from "../money.js";
import { counted, formatNumber, inWords, listed, signed } from "../wording.js";
import { fallDamage, hitDamage, spikeDamage } from "./damage.js";
import type { Pit, TrapAttack, TrapDesign } from "./design.js";
import type { PoisonEffect } from "./poison-design.js";
import type { RatedPoison } from "./poisons.js";
import type { TrapQuote } from "./quote.js";
import { effectSpell } from "./spells.js";
import { TRAP_TABLES } from "./tables/index.js";
import { COMMON } from "./tables/srd35.js";

/** How an edition words the rolls of a trap. Each takes the figure as the quote has it. */
export interface Terms {
  search: (dc: number) => string;
  openLock: (dc: number) => string;
  reflexSave: (dc: number) => string;
  spellSave: (dc: number, spellName: string) => string;
  attack: (attack: Pick<TrapAttack, "kind" | "bonus" | "touch">) => string;
  poison: (poison: RatedPoison) => string;
}

/** One line of plain text in the books' usual form. */
export function statBlock(quote: TrapQuote): string {
  return `${quote.design.name}: ${thirdEditionStats(quote)}`;
}

/** A stat block without its name. */
export function thirdEditionStats(quote: TrapQuote): string {
  const terms = thirdEditionTerms(quote);
  const clauses = [
    `CR ${quote.challengeRating}`,
    inWords(quote.design.kind),
    ...workingClauses(quote, terms),
    terms.search(quote.searchDc),
    `Disable Device DC ${quote.disableDc}`,
  ];
  return `${clauses.join("; ")}. ${priceSentence(quote)}`;
}

function thirdEditionTerms({ ruleset }: TrapQuote): Terms {
  return {
    search: (dc) => `Search DC ${dc}`,
    openLock: (dc) => `${TRAP_TABLES[ruleset].lockSkill} DC ${dc}`,
    reflexSave: (dc) => `DC ${dc} Reflex save`,
    spellSave: (dc) => `save DC ${dc}`,
    attack: ({ kind, bonus, touch }) =>
      `Atk ${bonus === null ? "" : `${signed(bonus)} `}${inWords(kind)}${touch ? " touch" : ""}`,
    poison: (poison) => `DC ${poison.saveDc} Fortitude save resists, ${poisonEffects(poison)}`,
  };
}

/** What sets the trap off, and what it then does. */
export function workingClauses(quote: TrapQuote, terms: Terms): string[] {
  const { design, reset, poison } = quote;
  return [
    triggerClause(design),
    reset === "NONE" ? "no reset" : `${inWords(reset)} reset`,
    bypassClause(design, terms),
    design.kind === "MECHANICAL" &&
      design.reflexDc !== null &&
      `${terms.reflexSave(design.reflexDc)} avoids`,
    harmClause(design, terms),
    spellClause(quote, terms),
    ...(design.pit ? pitClauses(design.pit, terms) : []),
    design.gas && "gas",
    design.liquid && "liquid",
    design.multipleTargets && "multiple targets",
    design.neverMiss && "never miss",
    design.onsetRounds !== null && `onset delay (${counted(design.onsetRounds, "round")})`,
    design.alchemicalItem && `alchemical item (${design.alchemicalItem.name})`,
    poison && `poison (${poison.name}, ${terms.poison(poison)})`,
  ].filter((clause) => typeof clause === "string");
}

/** Initial and secondary effects, as in "0/1d4 Con plus 1d3 Wis". */
export function poisonEffects({ initial, secondary }: RatedPoison): string {
  return [initial, secondary].map((stage) => stage.map(effectText).join(" plus ") || "0").join("/");
}

export function effectText({ kind, dice, ability }: PoisonEffect): string {
  const score = ability === null ? "" : ability.charAt(0) + inWords(ability).slice(1, 3);
  const amount = dice ?? "";
  return {
    HIT_POINTS: `${amount} hp`,
    ABILITY_DAMAGE: `${amount} ${score}`,
    ABILITY_DRAIN: `${amount} ${score} drain`,
    ABILITY_TO_ZERO: `${score} to 0`,
    UNCONSCIOUSNESS: "unconsciousness",
    PARALYSIS: "paralysis",
  }[kind];
}

function triggerClause({ trigger, spells }: TrapDesign): string {
  const attached = trigger === "TOUCH_ATTACHED";
  const details = spells.filter(({ inTrigger }) => inTrigger).map(({ name }) => name);
  return withDetails(`${attached ? "touch" : inWords(trigger)} trigger`, [
    attached && "attached",
    ...details,
  ]);
}

function bypassClause({ bypass }: TrapDesign, terms: Terms): string | null {
  if (!bypass) return null;
  const standard = COMMON.bypassDcs[bypass.kind];
  const searchDc = bypass.searchDc ?? standard.searchDc;
  const lockDc = bypass.disableDc ?? standard.disableDc;
  return withDetails(`${inWords(bypass.kind)} bypass`, [
    searchDc !== null && terms.search(searchDc),
    lockDc !== null && terms.openLock(lockDc),
  ]);
}

function harmClause(design: TrapDesign, terms: Terms): string | false {
  const { attack } = design;
  if (!attack) return effectsOf(design).length === 0 && plainDamage(design);
  return withDetails(terms.attack(attack), [
    damageDice(design),
    attack.count !== null && attack.count !== "1" && `${attack.count} attacks per target`,
  ]);
}

/** The damage is the spell's own, so it goes inside the effect unless an attack deals it. */
function spellClause({ design, saveDc }: TrapQuote, terms: Terms): string | false {
  const effects = effectsOf(design);
  return (
    effects.length > 0 &&
    withDetails("spell effect", [
      listed(effects),
      !design.attack && plainDamage(design),
      saveDc !== null && terms.spellSave(saveDc, effectSpell(design).name),
    ])
  );
}

function effectsOf({ spells }: TrapDesign): string[] {
  return spells
    .filter(({ inTrigger }) => !inTrigger)
    .map(({ name, casterLevel }) => `${name} at caster level ${casterLevel}`);
}

function damageDice(design: TrapDesign): string | false {
  const hit = hitDamage(design);
  return highestRoll(hit) > 0 && formatDice(hit) + (design.incidentalDamage ? " incidental" : "");
}

function plainDamage(design: TrapDesign): string | false {
  const dice = damageDice(design);
  return dice && `${dice} damage`;
}

function pitClauses(pit: Pit, terms: Terms): (string | false)[] {
  const { count, attackBonus } = COMMON.spikes;
  const fall = fallDamage(pit);
  const spikeAttack = terms.attack({ kind: "MELEE", bonus: attackBonus, touch: false });
  return [
    withDetails(`${pit.depthFeet} ft. deep`, [
      fall.dice.length > 0 && `${formatDice(fall)}, fall`,
      pit.wide && "wide mouth",
    ]),
    pit.spikes &&
      `pit spikes (${spikeAttack}, ${count} spikes per target for ${formatDice(spikeDamage(pit))} each)`,
  ];
}

function priceSentence({ design, cost, xpCost }: TrapQuote): string {
  const xp = xpCost > 0 ? `, ${formatNumber(xpCost)} XP` : "";
  return `${design.kind === "MECHANICAL" ? "Market Price" : "Cost"}: ${formatMoney(cost)}${xp}.`;
}

function withDetails(clause: string, details: readonly (string | false)[]): string {
  const given = details.filter((detail) => detail !== false);
  return given.length > 0 ? `${clause} (${given.join(", ")})` : clause;
}
