// What Foundry makes of an item's base: its type, and a weapon's or an armor's figures.
import { uninverted } from "../../rules/catalogue/spellings.js";
import type { ItemQuote } from "../../rules/items/quote.js";
import { nameKey } from "../../rules/names.js";
import { AMMUNITION, ARMOR, type ArmorRow, type WeaponRow, WEAPONS } from "./arms-table.js";

export interface Base {
  type: "equipment" | "weapon" | "consumable";
  properties: string[];
  system: {
    type: { value: string; baseItem?: string; subtype?: string };
    [field: string]: unknown;
  };
}

const MAX_DEXTERITY_BONUS = { light: null, medium: 2, heavy: 0, shield: null } as const;

export function baseOf(quote: ItemQuote): Base {
  const { baseName, baseKind, listedName, silvered } = quote;
  if (baseKind === "POTION" || baseKind === "SCROLL") {
    return {
      type: "consumable",
      properties: [],
      system: { type: { value: baseKind.toLowerCase() } },
    };
  }
  const plus = /\+([1-3])\b/.exec(listedName ?? "")?.[1];
  const magicalBonus = plus === undefined ? null : Number(plus);
  const armor = ARMOR.get(baseName);
  if (armor) return armorBase(isMithril(quote) ? unburdened(armor) : armor, magicalBonus);
  if (baseKind !== "WEAPON") {
    return { type: "equipment", properties: [], system: { type: { value: equipmentType(quote) } } };
  }
  const { type, properties, system } = weaponBase(baseName);
  return {
    type,
    properties: silvered ? [...properties, "sil"] : properties,
    system: { ...system, magicalBonus },
  };
}

function equipmentType({ baseName, baseKind, tier }: ItemQuote): string {
  if (baseKind === "WAND") return /\brod\b/i.test(baseName) ? "rod" : "wand";
  if (baseKind === "JEWELRY" && /\bring\b/i.test(baseName)) return "ring";
  if (baseKind === "CLOTHING") return "clothing";
  return tier.rarity === "MUNDANE" ? "trinket" : "wondrous";
}

function isMithril({ properties }: ItemQuote): boolean {
  return properties.some(({ material }) => material === "MITHRIL");
}

function unburdened({ type, baseItem, armorClass }: ArmorRow): ArmorRow {
  return { type, baseItem, armorClass };
}

function armorBase(row: ArmorRow, magicalBonus: number | null): Base {
  return {
    type: "equipment",
    properties: row.noisy ? ["stealthDisadvantage"] : [],
    system: {
      type: { value: row.type, baseItem: row.baseItem },
      armor: { value: row.armorClass, dex: MAX_DEXTERITY_BONUS[row.type], magicalBonus },
      strength: row.strength ?? null,
    },
  };
}

function weaponBase(name: string): Base {
  const subtype = AMMUNITION.get(name);
  if (subtype)
    return { type: "consumable", properties: [], system: { type: { value: "ammo", subtype } } };
  const row = WEAPONS.get(name);
  if (!row) return { type: "weapon", properties: [], system: { type: { value: "simpleM" } } };
  const [value = null, long = null] = row.rangeFeet ?? [];
  return {
    type: "weapon",
    properties: row.properties,
    system: {
      type: { value: row.type, baseItem: nameKey(uninverted(name)) },
      damage: { base: damageOf(row) },
      range: { value, long, units: "ft" },
    },
  };
}

function damageOf({ damage }: WeaponRow): object {
  if (!damage) return {};
  const [formula, type] = damage;
  const [number, denomination] = formula.split("d").map(Number);
  const dice = denomination ? { number, denomination } : { custom: { enabled: true, formula } };
  return { ...dice, types: [type] };
}
