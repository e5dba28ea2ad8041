import type { Ability } from "../../characters/abilities.js";
import type { Ruling } from "../../quotes.js";
import type { TrapQuote } from "../quote.js";
import { saveAgainst } from "../spell-saves.js";
import { effectSpell } from "../spells.js";
import { fifthEditionAttack, fifthEditionDc } from "./figures.js";
import { fifthEditionRulings } from "./rulings.js";
import { fifthEditionStats } from "./stat-block.js";

export interface FifthEditionTrap {
  /** Of the Dexterity save, or of a magic trap's spell. */
  saveDc: number | null;
  /** Null if it allows no save, or if its spell's save is in no table. */
  saveAbility: Ability | null;
  poisonSaveDc: number | null;
  poisonSaveAbility: Ability | null;
  attackBonus: number | null;
  detectDc: number;
  disarmDc: number;
  averageDamage: number;
  statBlock: string;
  rulings: Ruling[];
}

/** A quote in fifth-edition terms. It is never stored, so a quote of any age can be read this way. */
export function fifthEditionTrap(quote: TrapQuote): FifthEditionTrap {
  const { design, saveDc, poison } = quote;
  const attackBonus = design.attack?.bonus ?? null;
  return {
    saveDc: saveDc === null ? null : fifthEditionDc(saveDc),
    saveAbility: saveAbilityOf(quote),
    poisonSaveDc: poison && fifthEditionDc(poison.saveDc),
    poisonSaveAbility: poison && "CONSTITUTION",
    attackBonus: attackBonus === null ? null : fifthEditionAttack(attackBonus),
    detectDc: fifthEditionDc(quote.searchDc),
    disarmDc: fifthEditionDc(quote.disableDc),
    averageDamage: quote.averageDamage,
    statBlock: `${design.name}: ${fifthEditionStats(quote)}`,
    rulings: fifthEditionRulings(quote),
  };
}

function saveAbilityOf({ design, saveDc }: TrapQuote): Ability | null {
  if (design.kind === "MECHANICAL") return saveDc === null ? null : "DEXTERITY";
  return saveAgainst(effectSpell(design).name)?.ability ?? null;
}
