import { parseCoins } from "../coins.js";
import { meanRoll, parseDice } from "../dice.js";
import type { Copper } from "../money.js";
import { nameKey, nearestNames } from "../names.js";
import type { Problem } from "../problems.js";
import { validate } from "../validation.js";
import { inWords } from "../wording.js";
import {
  type ChallengeLine,
  challengeLine,
  challengeOfDamage,
  ratingOf,
} from "./challenge-lines.js";
import type { TrapDesign } from "./design.js";
import {
  EFFECT_NEEDS,
  type Poison,
  type PoisonEffect,
  type PoisonInput,
  poisonSchema,
} from "./poison-design.js";
import type { TrapTables } from "./tables/shape.js";
import { POISONS } from "./tables/srd35-poisons.js";
import type { PoisonEffectKind } from "./vocabulary.js";

export interface RatedPoison extends Omit<Poison, "price"> {
  /** Of one dose. */
  price: Copper;
  /** What it adds to a trap's Challenge Rating. */
  challengeRating: number;
  challengeLines: ChallengeLine[];
  ratedBy: "TABLE" | "FORMULA";
}

/** The books differ in these words alone: "Wyvern venom", "Medium-size spider venom". */
function poisonKey(name: string): string {
  return nameKey(name).replace(/poison|venom|monstrous|sized?/g, "");
}

const CATALOGUE = new Map(POISONS.map((poison) => [poisonKey(poison.name), poison]));

export function findPoison(name: string): Poison | null {
  return CATALOGUE.get(poisonKey(name)) ?? null;
}

export function nearestPoisons(name: string): string[] {
  const keys = nearestNames(poisonKey(name), CATALOGUE.keys());
  return keys.flatMap((key) => CATALOGUE.get(key)?.name ?? []);
}

/** The poison that a design uses, named or home-made. */
export function poisonOf(design: TrapDesign, tables: TrapTables): RatedPoison | null {
  if (design.customPoison) return rateByFormula(design.customPoison);
  const named = design.poison === null ? null : findPoison(design.poison);
  return named && rateNamed(named, tables);
}

/** The whole catalogue, by name. */
export function listPoisons(tables: TrapTables): RatedPoison[] {
  return POISONS.map((poison) => rateNamed(poison, tables));
}

/** Rates a home-made poison line by line. */
export function ratePoison(input: PoisonInput): {
  poison: RatedPoison | null;
  problems: Problem[];
} {
  const { value, problems } = validate(poisonSchema, input, ["poison"]);
  return { poison: value && rateByFormula(value), problems };
}

function rateNamed(poison: Poison, tables: TrapTables): RatedPoison {
  const rating = tables.poisonRatings.get(poison.name);
  if (rating === undefined) return rateByFormula(poison);
  return rated(poison, "TABLE", [challengeLine("poison.table", "The table of poisons", rating)]);
}

function rateByFormula(poison: Poison): RatedPoison {
  const { delivery, saveDc } = poison;
  const stages = [poison.initial, poison.secondary].map((stage) => stage.filter(doesSomething));
  const effects = stages.flat();
  const has = (kind: PoisonEffectKind): boolean => effects.some((effect) => effect.kind === kind);
  const damage = effects.reduce((total, effect) => total + meanDamageOf(effect), 0);
  const damaged = new Set(
    effects
      .filter(({ kind }) => kind === "ABILITY_DAMAGE" || kind === "ABILITY_DRAIN")
      .map(({ ability }) => ability),
  );
  const rows: [rule: string, label: string, change: number | boolean][] = [
    [
      "delivery",
      `Delivery: ${inWords(delivery)}`,
      delivery === "CONTACT" || delivery === "INHALED",
    ],
    ["saveDc", `Save DC ${saveDc}`, Math.floor(Math.max(0, saveDc - 10) / 3)],
    ["damage", `Average damage ${damage}`, challengeOfDamage(damage)],
    ["idleStage", "A stage with no effect", stages.some((stage) => stage.length === 0) ? -1 : 0],
    ["constitution", "Harms Constitution", damaged.has("CONSTITUTION")],
    ["twoAbilities", "Harms two abilities", damaged.size > 1],
    ["drain", "Drains an ability", has("ABILITY_DRAIN")],
    ["toZero", "Takes an ability to 0", has("ABILITY_TO_ZERO")],
    ["helpless", "Unconsciousness or paralysis", has("UNCONSCIOUSNESS") || has("PARALYSIS")],
  ];
  const lines = rows
    .map(([rule, label, change]) => challengeLine(`poison.${rule}`, label, Number(change)))
    .filter(({ change }) => change !== 0);
  return rated(poison, "FORMULA", lines);
}

function isDamage({ kind }: PoisonEffect): boolean {
  return EFFECT_NEEDS[kind].includes("dice");
}

function meanDamageOf(effect: PoisonEffect): number {
  return isDamage(effect) ? meanRoll(parseDice(effect.dice ?? 0)) : 0;
}

/** The books print a stage with no effect as "0", and some people will type it so. */
function doesSomething(effect: PoisonEffect): boolean {
  return !isDamage(effect) || meanDamageOf(effect) > 0;
}

function rated(
  poison: Poison,
  ratedBy: RatedPoison["ratedBy"],
  challengeLines: ChallengeLine[],
): RatedPoison {
  const challengeRating = ratingOf(challengeLines);
  return { ...poison, price: parseCoins(poison.price), challengeRating, challengeLines, ratedBy };
}
