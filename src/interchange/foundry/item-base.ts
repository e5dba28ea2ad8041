// What Foundry makes of an item's base: its type, and a weapon's, an armor's or a container's figures.
import { uninverted } from "../../rules/catalogue/spellings.js";
import type { Material } from "../../rules/items/material-table.js";
import type { ItemQuote } from "../../rules/items/quote.js";
import { nameKey } from "../../rules/names.js";
import { AMMUNITION, ARMOR, type ArmorRow, type WeaponRow, WEAPONS } from "./arms-table.js";
import { type Capacity, CONTAINERS } from "./container-table.js";
import { type ListedTraits, listedTraitsOf } from "./listed-traits.js";

export interface Base {
  type: "equipment" | "weapon" | "consumable" | "container";
  properties: string[];
  system: Record<string, unknown>;
}

const MAX_DEXTERITY_BONUS = { light: null, medium: 2, heavy: 0, shield: null } as const;

export function baseOf(quote: ItemQuote): Base {
  const { baseName, baseKind, edition } = quote;
  if (baseKind === "POTION" || baseKind === "SCROLL") {
    return {
      type: "consumable",
      properties: [],
      system: { type: { value: baseKind.toLowerCase() } },
    };
  }
  const traits = listedTraitsOf(quote);
  const isInTables = ARMOR.has(baseName) || WEAPONS[edition].has(baseName);
  const name = isInTables ? baseName : (traits.usualBase ?? baseName);
  const armor = ARMOR.get(name);
  if (armor) return armorBase(armor, traits, quote);
  if (baseKind === "WEAPON" || (name !== baseName && WEAPONS[edition].has(name))) {
    const { type, properties, system } = weaponBase(name, traits, quote);
    return {
      type,
      properties: quote.silvered ? [...properties, "sil"] : properties,
      system: { ...system, magicalBonus: traits.bonus ?? null },
    };
  }
  const capacity = quote.listedName === null ? CONTAINERS.get(baseName) : traits.capacity;
  // A container in Foundry has no activities, so one that casts spells stays equipment.
  if (capacity && quote.spells.length === 0) return containerBase(capacity, traits);
  return { type: "equipment", properties: [], system: { type: { value: equipmentType(quote) } } };
}

function equipmentType({ baseName, baseKind, tier }: ItemQuote): string {
  if (baseKind === "WAND") return /\brod\b/i.test(baseName) ? "rod" : "wand";
  if (baseKind === "JEWELRY" && /\bring\b/i.test(baseName)) return "ring";
  if (baseKind === "CLOTHING") return "clothing";
  return tier.rarity === "MUNDANE" ? "trinket" : "wondrous";
}

function armorBase(row: ArmorRow, traits: ListedTraits, { properties }: ItemQuote): Base {
  const isOf = (metal: Material): boolean =>
    traits.material === metal || properties.some(({ material }) => material === metal);
  const { noisy, strength }: Partial<ArmorRow> = isOf("MITHRIL") ? {} : row;
  return {
    type: "equipment",
    properties: [...(noisy ? ["stealthDisadvantage"] : []), ...(isOf("ADAMANTINE") ? ["ada"] : [])],
    system: {
      type: { value: row.type, baseItem: row.baseItem },
      armor: {
        value: row.armorClass,
        dex: MAX_DEXTERITY_BONUS[row.type],
        magicalBonus: traits.bonus ?? null,
      },
      strength: strength ?? null,
      ...(traits.needsNoTraining && { proficient: 1 }),
    },
  };
}

function weaponBase(name: string, traits: ListedTraits, { edition }: ItemQuote): Base {
  const subtype = AMMUNITION.get(name);
  if (subtype)
    return { type: "consumable", properties: [], system: { type: { value: "ammo", subtype } } };
  const plain = WEAPONS[edition].get(name);
  if (!plain) return { type: "weapon", properties: [], system: { type: { value: "simpleM" } } };
  const row = name === traits.usualBase ? { ...plain, ...traits.weapon } : plain;
  const [value = null, long = null] = row.rangeFeet ?? [];
  return {
    type: "weapon",
    properties: row.properties,
    system: {
      type: { value: row.type, baseItem: nameKey(uninverted(name)) },
      damage: { base: damageOf(row) },
      range: { value, long, units: "ft" },
      ...(row.mastery && { mastery: row.mastery }),
    },
  };
}

function containerBase(capacity: Capacity, { weightlessContents }: ListedTraits): Base {
  return {
    type: "container",
    properties: weightlessContents ? ["weightlessContents"] : [],
    system: { capacity },
  };
}

function damageOf({ damage }: WeaponRow): object {
  if (!damage) return {};
  const [formula, type] = damage;
  const [number, denomination] = formula.split("d").map(Number);
  const dice = denomination ? { number, denomination } : { custom: { enabled: true, formula } };
  return { ...dice, types: [type] };
}
