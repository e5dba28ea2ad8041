// Foundry's activities, and how it counts their uses.
import { USAGE_TABLE } from "../../rules/items/tables.js";
import { inertName } from "./item-html.js";
import type { Casting, Powers } from "./item-powers.js";
import { documentId, linkTo, type SpellLink } from "./spell-links.js";

export interface Uses {
  spent: number;
  /** A formula, and so text. Empty where nothing is counted. */
  max: string;
  recovery: { period: string; type: "recoverAll" | "formula"; formula?: string }[];
}

export interface Activity {
  _id: string;
  type: "cast" | "utility" | "heal" | "attack";
  [field: string]: unknown;
}

type Counter = "itemUses" | "activityUses";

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
export function itemUses(powers: Powers): Uses {
  const { charges, doses, spells, spent } = powers;
  if (charges) {
    const { size, rechargeDice: formula } = charges;
    const recovery = formula
      ? [{ period: periodOf(powers), type: "formula", formula } as const]
      : [];
    return { spent, max: String(size), recovery };
  }
  if (doses !== null) return { ...UNCOUNTED, spent, max: String(doses) };
  const spell = spells.find((each) => counterOf(each, powers) === "itemUses");
  return spell ? spellUses(spell, powers) : UNCOUNTED;
}

/** One for each spell. An item with none gets one that spends a charge or a dose, if it has any. */
export function activitiesOf(powers: Powers, linkSpells: boolean): Activity[] {
  const { spells, charges, doses, edition } = powers;
  if (spells.length === 0) return charges || doses !== null ? [plainUse(powers)] : [];
  return spells.map((spell, index) => {
    const counter = counterOf(spell, powers);
    const link = linkSpells && !spell.isOwn ? linkTo(spell, edition) : null;
    return {
      _id: `forgebookSpell${String(index).padStart(2, "0")}`,
      name: inertName(spell.name),
      sort: index,
      activation: {
        ...activationOf(spell),
        override: spell.castingTime !== link?.spell.castingTime,
      },
      duration: { ...durationOf(spell), override: spell.duration !== link?.spell.duration },
      uses: counter === "activityUses" ? spellUses(spell, powers) : UNCOUNTED,
      consumption: counter ? consumptionOf(spell, counter) : { targets: [] },
      ...(link ? { type: "cast", spell: castOf(spell, link) } : { type: "utility" }),
    };
  });
}

function plainUse({ healing, edition }: Powers): Activity {
  const use = {
    _id: documentId("forgebookUse"),
    consumption: { targets: [{ type: "itemUses", value: "1" }] },
  };
  if (!healing) return { ...use, type: "utility", activation: { type: "action" } };
  return {
    ...use,
    type: "heal",
    activation: { type: edition === "SRD_52" ? "bonus" : "action" },
    healing: {
      number: healing.d4s,
      denomination: 4,
      bonus: String(healing.plus),
      types: ["healing"],
    },
  };
}

/** Null for a spell whose castings are not counted. */
function counterOf(spell: Casting, { spells, doses }: Powers): Counter | null {
  if (!isCounted(spell)) return null;
  const isAlone = spells.every((other) => other === spell || !isCounted(other));
  return isAlone || spell.usage === "CHARGES" || doses !== null ? "itemUses" : "activityUses";
}

function isCounted({ usage }: Casting): boolean {
  return usage !== null && usage !== "AT_WILL";
}

function consumptionOf({ chargesSpent, mostCharges }: Casting, counter: Counter): object {
  const target = { type: counter, value: String(chargesSpent ?? 1) };
  if (mostCharges === null) return { targets: [target] };
  return {
    targets: [{ ...target, scaling: { mode: "amount" } }],
    scaling: { allowed: true, max: `min(@item.uses.value,${mostCharges})` },
  };
}

function spellUses({ uses, usage, spent }: Casting, powers: Powers): Uses {
  const recovery = { period: periodOf(powers), type: "recoverAll" } as const;
  return {
    spent,
    max: String(uses ?? 1),
    recovery: usage && USAGE_TABLE[usage].recharges ? [recovery] : [],
  };
}

function periodOf({ rechargesAt }: Powers): string {
  return [...PERIODS].find(([, words]) => words.test(rechargesAt ?? ""))?.[0] ?? "day";
}

function castOf({ level, attackBonus, saveDc }: Casting, { uuid }: SpellLink): object {
  return { uuid, level, challenge: { attack: attackBonus, save: saveDc, override: true } };
}

function activationOf({ castingTime }: Casting): object {
  const type = ACTIONS.get(castingTime ?? "1 action");
  if (type) return { type };
  const time = lengthOf(castingTime);
  return time && time.units !== "round"
    ? { type: time.units, value: Number(time.value) }
    : { type: "special", condition: castingTime };
}

function durationOf({ duration, concentration }: Casting): object {
  const units = OPEN_DURATIONS.get(duration ?? "Instantaneous");
  const length = units ? { units } : (lengthOf(duration) ?? { units: "spec", special: duration });
  return { ...length, concentration };
}

function lengthOf(time: string | null): { value: string; units: string } | null {
  const [, value, units] = /^(\d+) (round|minute|hour|day)s?$/.exec(time ?? "") ?? [];
  return value && units ? { value, units } : null;
}
