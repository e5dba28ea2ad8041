// The figures in this file are from the 3.5 SRD: Open Game Content under the OGL 1.0a.
// The carrion crawler's are not. Song and Silence rates that poison, and its row agrees with the
// crawler mucus of SRD 5.1 (CC-BY-4.0).
import type { Ability } from "../../characters/abilities.js";
import { canonicalCoins } from "../../coins.js";
import type { Poison, PoisonEffect } from "../poison-design.js";
import type { PoisonDelivery } from "../vocabulary.js";

const UNCONSCIOUS: PoisonEffect = { kind: "UNCONSCIOUSNESS", dice: null, ability: null };
const PARALYSED: PoisonEffect = { kind: "PARALYSIS", dice: null, ability: null };

function hitPoints(dice: string): PoisonEffect {
  return { kind: "HIT_POINTS", dice, ability: null };
}

function damage(dice: string, ability: Ability): PoisonEffect {
  return { kind: "ABILITY_DAMAGE", dice, ability };
}

function drain(dice: string, ability: Ability): PoisonEffect {
  return { kind: "ABILITY_DRAIN", dice, ability };
}

type Row = [
  name: string,
  delivery: PoisonDelivery,
  saveDc: number,
  priceGp: number,
  initial: PoisonEffect[],
  secondary: PoisonEffect[],
];

// prettier-ignore
const ROWS: Row[] = [
  ["Arsenic", "INGESTED", 13, 120, [damage("1", "CONSTITUTION")], [damage("1d8", "CONSTITUTION")]],
  ["Black adder venom", "INJURY", 11, 120, [damage("1d6", "CONSTITUTION")], [damage("1d6", "CONSTITUTION")]],
  ["Black lotus extract", "CONTACT", 20, 4500, [damage("3d6", "CONSTITUTION")], [damage("3d6", "CONSTITUTION")]],
  ["Bloodroot", "INJURY", 12, 100, [], [damage("1d4", "CONSTITUTION"), damage("1d3", "WISDOM")]],
  ["Blue whinnis", "INJURY", 14, 120, [damage("1", "CONSTITUTION")], [UNCONSCIOUS]],
  ["Burnt othur fumes", "INHALED", 18, 2100, [drain("1", "CONSTITUTION")], [damage("3d6", "CONSTITUTION")]],
  ["Carrion crawler brain juice", "CONTACT", 13, 200, [PARALYSED], []],
  ["Dark reaver powder", "INGESTED", 18, 300, [damage("2d6", "CONSTITUTION")], [damage("1d6", "CONSTITUTION"), damage("1d6", "STRENGTH")]],
  ["Deathblade", "INJURY", 20, 1800, [damage("1d6", "CONSTITUTION")], [damage("2d6", "CONSTITUTION")]],
  ["Dragon bile", "CONTACT", 26, 1500, [damage("3d6", "STRENGTH")], []],
  ["Drow poison", "INJURY", 13, 75, [UNCONSCIOUS], [UNCONSCIOUS]],
  ["Giant wasp poison", "INJURY", 18, 210, [damage("1d6", "DEXTERITY")], [damage("1d6", "DEXTERITY")]],
  ["Greenblood oil", "INJURY", 13, 100, [damage("1", "CONSTITUTION")], [damage("1d2", "CONSTITUTION")]],
  ["Id moss", "INGESTED", 14, 125, [damage("1d4", "INTELLIGENCE")], [damage("2d6", "INTELLIGENCE")]],
  ["Insanity mist", "INHALED", 15, 1500, [damage("1d4", "WISDOM")], [damage("2d6", "WISDOM")]],
  ["Large scorpion venom", "INJURY", 18, 200, [damage("1d6", "STRENGTH")], [damage("1d6", "STRENGTH")]],
  ["Lich dust", "INGESTED", 17, 250, [damage("2d6", "STRENGTH")], [damage("1d6", "STRENGTH")]],
  ["Malyss root paste", "CONTACT", 16, 500, [damage("1", "DEXTERITY")], [damage("2d4", "DEXTERITY")]],
  ["Medium spider venom", "INJURY", 14, 150, [damage("1d4", "STRENGTH")], [damage("1d4", "STRENGTH")]],
  ["Nitharit", "CONTACT", 13, 650, [], [damage("3d6", "CONSTITUTION")]],
  ["Oil of taggit", "INGESTED", 15, 90, [], [UNCONSCIOUS]],
  ["Purple worm poison", "INJURY", 24, 700, [damage("1d6", "STRENGTH")], [damage("2d6", "STRENGTH")]],
  ["Sassone leaf residue", "CONTACT", 16, 300, [hitPoints("2d12")], [damage("1d6", "CONSTITUTION")]],
  ["Shadow essence", "INJURY", 17, 250, [drain("1", "STRENGTH")], [damage("2d6", "STRENGTH")]],
  ["Small centipede poison", "INJURY", 11, 90, [damage("1d2", "DEXTERITY")], [damage("1d2", "DEXTERITY")]],
  ["Striped toadstool", "INGESTED", 11, 180, [damage("1", "WISDOM")], [damage("2d6", "WISDOM"), damage("1d4", "INTELLIGENCE")]],
  ["Terinav root", "CONTACT", 16, 750, [damage("1d6", "DEXTERITY")], [damage("2d6", "DEXTERITY")]],
  ["Ungol dust", "INHALED", 15, 1000, [damage("1", "CHARISMA")], [damage("1d6", "CHARISMA"), drain("1", "CHARISMA")]],
  ["Wyvern poison", "INJURY", 17, 3000, [damage("2d6", "CONSTITUTION")], [damage("2d6", "CONSTITUTION")]],
];

export const POISONS: readonly Poison[] = ROWS.map(
  ([name, delivery, saveDc, priceGp, initial, secondary]) => ({
    name,
    delivery,
    saveDc,
    price: canonicalCoins(priceGp),
    initial,
    secondary,
  }),
);
