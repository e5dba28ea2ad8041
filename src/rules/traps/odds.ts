import { z } from "zod";
import { type Dice, highestRoll, parseDice } from "../dice.js";
import { UnreadableInput } from "../problems.js";
import { orNull, validate, wholeNumber } from "../validation.js";
import { attackCount, fallDamage, hitDamage, spikeDamage } from "./damage.js";
import type { TrapDesign } from "./design.js";
import {
  certainly,
  type Distribution,
  distributionOf,
  halved,
  mixOf,
  repeated,
  sumOf,
} from "./distribution.js";
import type { TrapQuote } from "./quote.js";
import { type DamageOnSave, saveAgainst } from "./spell-saves.js";
import { effectSpell } from "./spells.js";
import { COMMON } from "./tables/srd35.js";

export interface Target {
  armorClass: number;
  /** For touch attacks; `armorClass` when left out. */
  touchArmorClass?: number | null;
  reflexBonus: number;
  /** Against a spell whose save is not Reflex; `reflexBonus` when left out. */
  spellSaveBonus?: number | null;
  hitPoints: number;
}

export interface DamageChance {
  damage: number;
  chance: number;
  /** Of this much damage or more. */
  chanceOfAtLeast: number;
}

export interface TrapOdds {
  meanDamage: number;
  unharmedChance: number;
  /** That the damage reaches the target's hit points. */
  dropChance: number;
  /** Every total that can come up, lowest first. */
  distribution: DamageChance[];
  /** What the figures leave out. */
  note: string;
}

const armorClass = wholeNumber(-20, 100);
const targetSchema = z.object({
  armorClass,
  touchArmorClass: orNull(armorClass),
  reflexBonus: wholeNumber(-20, 100),
  spellSaveBonus: orNull(wholeNumber(-20, 100)),
  hitPoints: wholeNumber(1, 100_000),
});

/** An edition's d20: on how many of its faces a roll succeeds. Each takes the figure as the quote has it. */
export interface Rolls {
  waysToHit: (attack: { bonus: number; touch: boolean }, target: Target) => number;
  waysToSave: (bonus: number, dc: number) => number;
}

/** A natural 1 always fails, and a 20 never does. */
const THIRD_EDITION: Rolls = {
  waysToHit: ({ bonus, touch }, { armorClass, touchArmorClass }) =>
    THIRD_EDITION.waysToSave(bonus, (touch ? touchArmorClass : null) ?? armorClass),
  waysToSave: (bonus, dc) => Math.min(19, Math.max(1, 21 + bonus - dc)),
};

const LEFT_OUT = "Hit point damage only: critical hits";
const MECHANICAL_NOTE = `${LEFT_OUT}, poison, drowning and alchemical effects are left out.`;
const MAGIC_NOTE = `${LEFT_OUT}, later rounds and a spell's other effects are left out.`;

/** What a save is rolled with, and what it does. */
interface Defence {
  bonus: number;
  damageOnSave: DamageOnSave;
  note: string;
}

export function trapOdds(quote: TrapQuote, target: Target): TrapOdds | null {
  return oddsUnder(THIRD_EDITION, quote, target);
}

/** What one springing does to one target, worked out exactly. Null for a magic trap with no damage. */
export function oddsUnder(
  rolls: Rolls,
  { design, saveDc }: TrapQuote,
  target: Target,
): TrapOdds | null {
  const { problems } = validate(targetSchema, target, ["target"]);
  if (problems.length > 0)
    throw new UnreadableInput(problems.map(({ message }) => message).join(" "), problems[0]?.path);
  const isMagic = design.kind !== "MECHANICAL";
  if (isMagic && highestRoll(hitDamage(design)) === 0) return null;

  const hits = fromHits(rolls, design, target);
  const unsaved = isMagic ? hits : sumOf(hits, fromPit(rolls, design, target));
  const { bonus, damageOnSave, note } = defenceOf(target, design);
  const saved = { NONE: certainly(0), HALF: halved(unsaved), ALL: unsaved }[damageOnSave];
  const damage = mixOf(saveDc === null ? 0 : rolls.waysToSave(bonus, saveDc) / 20, saved, unsaved);
  const distribution = tabulate(damage);
  return {
    meanDamage: damage.reduce((mean, chance, total) => mean + chance * total, 0),
    unharmedChance: Math.min(1, damage[0] ?? 0),
    dropChance: distribution.find((row) => row.damage >= target.hitPoints)?.chanceOfAtLeast ?? 0,
    distribution,
    note,
  };
}

/** A spell that deals its damage by an attack allows no save against it. */
function defenceOf({ reflexBonus, spellSaveBonus }: Target, design: TrapDesign): Defence {
  if (design.kind === "MECHANICAL")
    return { bonus: reflexBonus, damageOnSave: "NONE", note: MECHANICAL_NOTE };
  const { name } = effectSpell(design);
  const save = saveAgainst(name);
  const bonus = save?.ability === "DEXTERITY" ? reflexBonus : (spellSaveBonus ?? reflexBonus);
  if (design.attack) return { bonus, damageOnSave: "ALL", note: MAGIC_NOTE };
  if (save) return { bonus, damageOnSave: save.damageOnSave, note: MAGIC_NOTE };
  const guess = `The save against ${name} is in no table, and is taken to halve the damage.`;
  return { bonus, damageOnSave: "HALF", note: `${MAGIC_NOTE} ${guess}` };
}

function fromHits(rolls: Rolls, design: TrapDesign, target: Target): Distribution {
  const { attack } = design;
  if (!attack) return distributionOf(hitDamage(design));
  const ways = rolls.waysToHit({ bonus: attack.bonus ?? 0, touch: attack.touch }, target);
  return volley(attackCount(design), ways / 20, hitDamage(design));
}

function fromPit(rolls: Rolls, { pit }: TrapDesign, target: Target): Distribution {
  if (!pit) return certainly(0);
  const fall = distributionOf(fallDamage(pit));
  if (!pit.spikes) return fall;
  const { count, attackBonus } = COMMON.spikes;
  const ways = rolls.waysToHit({ bonus: attackBonus, touch: false }, target);
  return sumOf(fall, volley(parseDice(count), ways / 20, spikeDamage(pit)));
}

/** Each attack hits or misses by itself. */
function volley(count: Dice, hitChance: number, damage: Dice): Distribution {
  return repeated(distributionOf(count), mixOf(hitChance, distributionOf(damage), certainly(0)));
}

function tabulate(distribution: Distribution): DamageChance[] {
  const rows: DamageChance[] = [];
  let tail = 0;
  // From the top down, so that the tiny chances of the highest totals are not lost in rounding.
  for (let damage = distribution.length - 1; damage >= 0; damage--) {
    const chance = Math.min(1, distribution[damage] ?? 0);
    tail = Math.min(1, tail + chance);
    if (chance > 0) rows.push({ damage, chance, chanceOfAtLeast: tail });
  }
  return rows.reverse();
}
