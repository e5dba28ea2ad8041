import { capitalized, inWords, signed } from "../../wording.js";
import type { PoisonEffect } from "../poison-design.js";
import type { RatedPoison } from "../poisons.js";
import type { TrapQuote } from "../quote.js";
import { saveAgainst } from "../spell-saves.js";
import { effectText, type Terms, workingClauses } from "../stat-block.js";
import { fifthEditionAttack, fifthEditionDc } from "./figures.js";
import { harmsAnAbility } from "./rulings.js";
import { doesMoreThanDamage, HIGHEST_LEVEL, trapSeverity } from "./severity.js";

const FIFTH_EDITION: Terms = {
  search: (dc) => `DC ${fifthEditionDc(dc)} Perception or Investigation check`,
  openLock: (dc) => `DC ${fifthEditionDc(dc)} check with thieves' tools`,
  reflexSave: (dc) => `DC ${fifthEditionDc(dc)} Dexterity save`,
  spellSave: spellSaveText,
  attack: ({ kind, bonus }) =>
    `${inWords(kind)} attack${bonus === null ? "" : ` ${signed(fifthEditionAttack(bonus))} to hit`}`,
  poison: poisonText,
};

/** A stat block without its name, for a fifth-edition table. */
export function fifthEditionStats(quote: TrapQuote): string {
  const { design, searchDc, disableDc } = quote;
  const isMagic = design.kind !== "MECHANICAL";
  const disarm = isMagic
    ? `DC ${fifthEditionDc(disableDc)} Arcana check`
    : FIFTH_EDITION.openLock(disableDc);
  const clauses = [
    isMagic ? "Magic trap" : "Mechanical trap",
    ...workingClauses(quote, FIFTH_EDITION),
    `${FIFTH_EDITION.search(searchDc)} to detect`,
    `${disarm} to disarm`,
  ];
  return `${clauses.join("; ")}. ${severitySentence(quote)}`;
}

function spellSaveText(dc: number, spellName: string): string {
  const save = saveAgainst(spellName);
  if (!save) return `save DC ${fifthEditionDc(dc)}`;
  if (!save.ability) return "no save";
  return `DC ${fifthEditionDc(dc)} ${capitalized(inWords(save.ability))} save`;
}

function poisonText({ saveDc, initial, secondary }: RatedPoison): string {
  const stages = [stageText(initial, "at once"), stageText(secondary, "after a minute")].flat();
  const caveat = [...initial, ...secondary].some(harmsAnAbility)
    ? ["ability damage has no fifth-edition equal"]
    : [];
  return [`DC ${fifthEditionDc(saveDc)} Constitution save resists`, ...stages, ...caveat].join(
    ", ",
  );
}

function stageText(effects: readonly PoisonEffect[], when: string): string[] {
  const texts = effects.map((effect) =>
    effect.kind === "HIT_POINTS" ? `${effect.dice ?? 0} poison damage` : effectText(effect),
  );
  return texts.length > 0 ? [`${texts.join(" plus ")} ${when}`] : [];
}

/** "Severity by damage: deadly at levels 1 to 4, dangerous at levels 5 to 20." */
function severitySentence(quote: TrapQuote): string {
  const isByDamage = !doesMoreThanDamage(quote.design);
  if (isByDamage && quote.averageDamage === 0) return "It has no damage to rate its severity by.";
  const spans = new Map<string, [lowest: number, highest: number]>();
  for (let level = 1; level <= HIGHEST_LEVEL; level++) {
    const severity = inWords(trapSeverity(quote, level));
    spans.set(severity, [spans.get(severity)?.[0] ?? level, level]);
  }
  const texts = [...spans].map(([severity, [lowest, highest]]) =>
    lowest === highest
      ? `${severity} at level ${lowest}`
      : `${severity} at levels ${lowest} to ${highest}`,
  );
  return `Severity by ${isByDamage ? "damage" : "damage and rating"}: ${texts.join(", ")}.`;
}
