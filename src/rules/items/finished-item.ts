// What the item is like once made, with its materials' effects applied.
import type { DamageType } from "../catalogue/damage-types.js";
import { findPowers, type ItemPowers } from "../catalogue/item-powers.js";
import { SECONDS_PER, secondsOf, timeText } from "../catalogue/times.js";
import type { Edition } from "../choices.js";
import type { School } from "../schools.js";
import type { BaseKind } from "./bases.js";
import type { ActiveEffect } from "./material-effects.js";
import type { Material, Trait } from "./material-table.js";
import type { ResolvedBase } from "./resolve-base.js";
import type { ResolvedDesign } from "./resolve-design.js";
import type { ListedItem } from "./resolve-listed-item.js";
import type { ResolvedSpell } from "./resolve-spell.js";
import {
  atLevel,
  BREAK_CHANCE,
  CHARGE_POOL_TABLE,
  SCROLL_COSTS,
  type Usage,
  USAGE_TABLE,
} from "./tables.js";

/** School, times and damage are null where the catalogue does not know them. */
export interface InfusedSpell {
  name: string;
  level: number;
  school: School | null;
  usage: Usage;
  /** In all, or each day if the usage recharges. Null at will and with charges. */
  uses: number | null;
  /** Null unless the usage is CHARGES. */
  chargesSpent: number | null;
  saveDc: number;
  attackBonus: number;
  castingTime: string | null;
  duration: string | null;
  concentration: boolean;
  damageTypes: DamageType[] | null;
  flavor: string | null;
  /** Its effect is always on, so it is never cast. */
  constant?: true;
}

export interface ItemCharges {
  size: number;
  rechargeDice: string;
  breakChance: number;
}

export interface ItemProperty {
  material: Material;
  text: string;
}

export interface Sentience {
  senseRangeFeet: number;
  darkvision: boolean;
  speech: boolean;
  telepathy: boolean;
}

export interface FinishedItem {
  baseName: string;
  baseKind: BaseKind;
  /** The published item that it is. */
  listedName: string | null;
  /** Where that is an item of the table's own, which may since have been changed or removed. */
  ownListing?: { description: string | null; spells: string[] };
  requiresAttunement: boolean;
  spells: InfusedSpell[];
  charges: ItemCharges | null;
  /** Those of the published item or equipment that it is. Null where its own spells take their place. */
  powers: ItemPowers | null;
  /** Null when nothing recharges. */
  rechargesAt: string | null;
  /** Of one item. Null when the catalogue does not weigh its base. */
  weightPounds: number | null;
  /** The wielder's save DC takes the place of each spell's. */
  usesWielderDc: boolean;
  silvered: boolean;
  unbreakable: boolean;
  sentience: Sentience | null;
  properties: ItemProperty[];
}

const SENSE_RANGE_FEET = 30;

const ALWAYS_ON = {
  constant: true,
  castingTime: null,
  duration: null,
  concentration: false,
} as const;

type Traits = ReadonlySet<Trait | undefined>;

export function finishedItem(
  resolved: ResolvedDesign,
  active: readonly ActiveEffect[],
  edition: Edition,
): FinishedItem {
  const { design, base, spells } = resolved;
  const traits: Traits = new Set(active.map(({ effect }) => effect.trait));
  const conversions = active.flatMap(({ effect }) => effect.damageType ?? []);
  const { size, rechargeDice } = CHARGE_POOL_TABLE[design.chargePool];
  return {
    baseName: base.name,
    baseKind: base.kind,
    ...listingOf(resolved.listedItem),
    requiresAttunement: resolved.requiresAttunement,
    spells: spells.map((spell) => infuse(spell, traits, conversions)),
    charges: spells.some(({ usage }) => usage === "CHARGES")
      ? { size, rechargeDice, breakChance: BREAK_CHANCE }
      : null,
    powers: spells.length > 0 ? null : publishedPowers(resolved.listedItem, base, edition),
    rechargesAt: spells.some(({ usage }) => USAGE_TABLE[usage].recharges)
      ? design.rechargesAt
      : null,
    weightPounds: base.weightPounds && base.weightPounds / (traits.has("HALF_WEIGHT") ? 2 : 1),
    usesWielderDc: traits.has("WIELDER_DC"),
    silvered: traits.has("SILVERED"),
    unbreakable: traits.has("UNBREAKABLE"),
    sentience: sentienceOf(active, traits),
    properties: active.map((each) => propertyOf(each, resolved.totalSpellLevels)),
  };
}

export function listingOf(
  listedItem: Pick<ListedItem, "name" | "own"> | null,
): Pick<FinishedItem, "listedName" | "ownListing"> {
  const own = listedItem?.own;
  const ownListing = own && {
    description: own.description,
    spells: own.spells.map(({ name }) => name),
  };
  return { listedName: listedItem?.name ?? null, ...(ownListing && { ownListing }) };
}

export function publishedPowers(
  listedItem: ListedItem | null,
  base: Pick<ResolvedBase, "name" | "category">,
  edition: Edition,
): ItemPowers | null {
  if (listedItem) return listedItem.powers;
  return base.category === null ? null : findPowers(base.name, edition);
}

function infuse(
  spell: ResolvedSpell,
  traits: Traits,
  conversions: readonly DamageType[],
): InfusedSpell {
  const { name, level, school, usage, uses, concentration, damageTypes, flavor } = spell;
  const { saveDc, attackBonus } = atLevel(SCROLL_COSTS, level);
  const isConverted = conversions.length > 0 && damageTypes?.length !== 0;
  return {
    name,
    level,
    school,
    usage,
    uses,
    chargesSpent: usage === "CHARGES" ? Math.max(level, 1) : null,
    saveDc,
    attackBonus,
    castingTime: spell.castingTime && castingTimeWith(traits, spell.castingTime),
    duration: spell.duration && durationWith(traits, spell.duration),
    concentration,
    damageTypes: damageTypes && [...(isConverted ? conversions : damageTypes)],
    flavor,
    ...(spell.constant && ALWAYS_ON),
  };
}

function castingTimeWith(traits: Traits, castingTime: string): string {
  const seconds = traits.has("HALF_CASTING_TIME") ? (secondsOf(castingTime) ?? 0) : 0;
  return seconds > SECONDS_PER.round ? timeText(Math.ceil(seconds / 2)) : castingTime;
}

function durationWith(traits: Traits, duration: string): string {
  const isDoubled = traits.has("DOUBLE_DURATION");
  if (traits.has("ROLLED_DURATION") && duration === "1 hour") {
    return isDoubled ? "2 × 1d4 hours" : "1d4 hours";
  }
  const seconds = isDoubled ? secondsOf(duration) : null;
  return seconds !== null && seconds < SECONDS_PER.day
    ? timeText(Math.min(seconds * 2, SECONDS_PER.day))
    : duration;
}

function sentienceOf(active: readonly ActiveEffect[], traits: Traits): Sentience | null {
  if (!traits.has("SENTIENT")) return null;
  return {
    senseRangeFeet: Math.max(
      ...active.map(({ effect }) => effect.senseRangeFeet ?? SENSE_RANGE_FEET),
    ),
    darkvision: traits.has("DARKVISION"),
    speech: traits.has("SPEECH"),
    telepathy: traits.has("TELEPATHY"),
  };
}

function propertyOf(
  { material, choice, effect }: ActiveEffect,
  totalSpellLevels: number,
): ItemProperty {
  const sentences = [effect.text];
  if (effect.choice && choice !== null) sentences.push(`The ${effect.choice}: ${choice}.`);
  if (effect.trait === "DECAY" && totalSpellLevels > 0)
    sentences.push(`That is ${totalSpellLevels}d10.`);
  return { material, text: sentences.join(" ") };
}
