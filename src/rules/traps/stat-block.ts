import { formatDice, highestRoll } from "../dice.js";
import { formatMoney } from "../money.js";
import { counted, formatNumber, inWords, listed, signed } from "../wording.js";
import { fallDamage, hitDamage, spikeDamage } from "./damage.js";
import type { Pit, TrapDesign } from "./design.js";
import type { PoisonEffect } from "./poison-design.js";
import type { RatedPoison } from "./poisons.js";
import type { TrapQuote } from "./quote.js";
import { TRAP_TABLES } from "./tables/index.js";
import { COMMON } from "./tables/srd35.js";

/** One line of plain text in the books' usual form. */
export function statBlock(quote: TrapQuote): string {
  const { design, reset, poison } = quote;
  const clauses = [
    `CR ${quote.challengeRating}`,
    inWords(design.kind),
    triggerClause(design),
    reset === "NONE" ? "no reset" : `${inWords(reset)} reset`,
    bypassClause(quote),
    design.kind === "MECHANICAL" &&
      design.reflexDc !== null &&
      `DC ${design.reflexDc} Reflex save avoids`,
    harmClause(design),
    spellClause(quote),
    ...(design.pit ? pitClauses(design.pit) : []),
    design.gas && "gas",
    design.liquid && "liquid",
    design.multipleTargets && "multiple targets",
    design.neverMiss && "never miss",
    design.onsetRounds !== null && `onset delay (${counted(design.onsetRounds, "round")})`,
    design.alchemicalItem && `alchemical item (${design.alchemicalItem.name})`,
    poison &&
      `poison (${poison.name}, DC ${poison.saveDc} Fortitude save resists, ${poisonEffects(poison)})`,
    `Search DC ${quote.searchDc}`,
    `Disable Device DC ${quote.disableDc}`,
  ];
  return `${design.name}: ${clauses.filter((clause) => typeof clause === "string").join("; ")}. ${priceSentence(quote)}`;
}

/** Initial and secondary effects, as in "0/1d4 Con plus 1d3 Wis". */
export function poisonEffects({ initial, secondary }: RatedPoison): string {
  return [initial, secondary].map((stage) => stage.map(effectText).join(" plus ") || "0").join("/");
}

function effectText({ kind, dice, ability }: PoisonEffect): string {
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

function bypassClause({ design: { bypass }, ruleset }: TrapQuote): string | null {
  if (!bypass) return null;
  const standard = COMMON.bypassDcs[bypass.kind];
  const searchDc = bypass.searchDc ?? standard.searchDc;
  const lockDc = bypass.disableDc ?? standard.disableDc;
  return withDetails(`${inWords(bypass.kind)} bypass`, [
    searchDc !== null && `Search DC ${searchDc}`,
    lockDc !== null && `${TRAP_TABLES[ruleset].lockSkill} DC ${lockDc}`,
  ]);
}

function harmClause(design: TrapDesign): string | false {
  const { attack, incidentalDamage } = design;
  const hit = hitDamage(design);
  const damage =
    highestRoll(hit) > 0 && `${formatDice(hit)}${incidentalDamage ? " incidental" : ""}`;
  if (!attack) return damage && `${damage} damage`;
  const bonus = attack.bonus === null ? "" : `${signed(attack.bonus)} `;
  return withDetails(`Atk ${bonus}${inWords(attack.kind)}${attack.touch ? " touch" : ""}`, [
    damage,
    attack.count !== null && attack.count !== "1" && `${attack.count} attacks per target`,
  ]);
}

function spellClause({ design, saveDc }: TrapQuote): string | false {
  const effects = design.spells
    .filter(({ inTrigger }) => !inTrigger)
    .map(({ name, casterLevel }) => `${name} at caster level ${casterLevel}`);
  return (
    effects.length > 0 &&
    withDetails("spell effect", [listed(effects), saveDc !== null && `save DC ${saveDc}`])
  );
}

function pitClauses(pit: Pit): (string | false)[] {
  const { count, attackBonus } = COMMON.spikes;
  const fall = fallDamage(pit);
  return [
    withDetails(`${pit.depthFeet} ft. deep`, [
      fall.dice.length > 0 && `${formatDice(fall)}, fall`,
      pit.wide && "wide mouth",
    ]),
    pit.spikes &&
      `pit spikes (Atk ${signed(attackBonus)} melee, ${count} spikes per target for ${formatDice(spikeDamage(pit))} each)`,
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
