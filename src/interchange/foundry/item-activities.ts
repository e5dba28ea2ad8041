// What an item can do, and how Foundry counts its uses.
import { BASE_KIND_TABLE } from "../../rules/items/bases.js";
import type { InfusedSpell } from "../../rules/items/finished-item.js";
import type { ItemQuote } from "../../rules/items/quote.js";
import { USAGE_TABLE } from "../../rules/items/tables.js";
import { inertName } from "./item-html.js";
import { documentId, linkTo, type SpellLink } from "./spell-links.js";

export interface Uses {
  spent: 0;
  /** A formula, and so text. Empty where nothing is counted. */
  max: string;
  recovery: { period: string; type: "recoverAll" | "formula"; formula?: string }[];
}

export interface Activity {
  _id: string;
  type: "cast" | "utility" | "attack";
  [field: string]: unknown;
}

const UNCOUNTED: Uses = { spent: 0, max: "", recovery: [] };

const PERIODS = new Map([
  ["dawn", /\b(dawn|sunrise|daybreak)\b/i],
  ["dusk", /\b(dusk|sunset|sundown|nightfall)\b/i],
  // Before the long rest, which in Foundry also restores what a short one does.
  ["sr", /\bshort (or long )?rest\b/i],
  ["lr", /\blong rest\b/i],
]);

const ACTIONS = new Map([
  ["1 action", "action"],
  ["1 bonus action", "bonus"],
  ["1 reaction", "reaction"],
]);

const OPEN_DURATIONS = new Map([
  ["Instantaneous", "inst"],
  ["Until dispelled", "disp"],
]);

/** The item's own counter: its charges, a potion's or scroll's doses, or its only counted spell's uses. */
export function itemUses(quote: ItemQuote): Uses {
  const { charges, spells, baseKind } = quote;
  if (charges) {
    const recovery = {
      period: periodOf(quote),
      type: "formula",
      formula: charges.rechargeDice,
    } as const;
    return { spent: 0, max: String(charges.size), recovery: [recovery] };
  }
  if (BASE_KIND_TABLE[baseKind].consumable)
    return { ...UNCOUNTED, max: String(spells.length || 1) };
  const spell = spells.find((each) => counterOf(each, quote) === "itemUses");
  return spell ? spellUses(spell, quote) : UNCOUNTED;
}

/** One for each spell. A potion or scroll with none gets one that uses it up. */
export function activitiesOf(quote: ItemQuote, linkSpells: boolean): Activity[] {
  if (quote.spells.length === 0 && BASE_KIND_TABLE[quote.baseKind].consumable) {
    const consumption = { targets: [{ type: "itemUses", value: "1" }] };
    return [
      {
        _id: documentId("forgebookUse"),
        type: "utility",
        activation: { type: "action" },
        consumption,
      },
    ];
  }
  return quote.spells.map((spell, index) => {
    const counter = counterOf(spell, quote);
    const link = linkSpells ? linkTo(spell) : null;
    return {
      _id: `forgebookSpell${String(index).padStart(2, "0")}`,
      name: inertName(spell.name),
      sort: index,
      activation: {
        ...activationOf(spell),
        override: spell.castingTime !== link?.spell.castingTime,
      },
      duration: { ...durationOf(spell), override: spell.duration !== link?.spell.duration },
      uses: counter === "activityUses" ? spellUses(spell, quote) : UNCOUNTED,
      consumption: {
        targets: counter ? [{ type: counter, value: String(spell.chargesSpent ?? 1) }] : [],
      },
      ...(link ? { type: "cast", spell: castOf(spell, link, quote) } : { type: "utility" }),
    };
  });
}

/** Null for a spell that is cast at will. */
function counterOf(spell: InfusedSpell, quote: ItemQuote): "itemUses" | "activityUses" | null {
  if (spell.usage === "AT_WILL") return null;
  const isAlone = quote.spells.every((other) => other === spell || other.usage === "AT_WILL");
  const sharesItems = spell.usage === "CHARGES" || BASE_KIND_TABLE[quote.baseKind].consumable;
  return isAlone || sharesItems ? "itemUses" : "activityUses";
}

function spellUses({ uses, usage }: InfusedSpell, quote: ItemQuote): Uses {
  const recovery = { period: periodOf(quote), type: "recoverAll" } as const;
  return {
    spent: 0,
    max: String(uses ?? 1),
    recovery: USAGE_TABLE[usage].recharges ? [recovery] : [],
  };
}

function periodOf({ design }: ItemQuote): string {
  return [...PERIODS].find(([, words]) => words.test(design.rechargesAt))?.[0] ?? "day";
}

function castOf(
  { level, attackBonus, saveDc }: InfusedSpell,
  { uuid }: SpellLink,
  quote: ItemQuote,
): object {
  // With no save of its own, Foundry takes the wielder's.
  const save = quote.usesWielderDc ? null : saveDc;
  return { uuid, level, challenge: { attack: attackBonus, save, override: true } };
}

function activationOf({ castingTime }: InfusedSpell): object {
  const type = ACTIONS.get(castingTime ?? "1 action");
  if (type) return { type };
  const time = lengthOf(castingTime);
  return time && time.units !== "round"
    ? { type: time.units, value: Number(time.value) }
    : { type: "special", condition: castingTime };
}

function durationOf({ duration, concentration }: InfusedSpell): object {
  const units = OPEN_DURATIONS.get(duration ?? "Instantaneous");
  const length = units ? { units } : (lengthOf(duration) ?? { units: "spec", special: duration });
  return { ...length, concentration };
}

function lengthOf(time: string | null): { value: string; units: string } | null {
  const [, value, units] = /^(\d+) (round|minute|hour|day)s?$/.exec(time ?? "") ?? [];
  return value && units ? { value, units } : null;
}
