// The things that an actor carries.
import { RARITIES, type Rarity } from "../../rules/characters/tiers.js";
import { MAX_AMOUNT } from "../../rules/coins.js";
import { copper, type Copper, COPPER_PER } from "../../rules/money.js";
import { nameKey } from "../../rules/names.js";
import type { ImportedItem } from "../characters/import-items.js";
import { type Actor, itemsOfType, originalName, type OwnedItem } from "./actor-file.js";

const PHYSICAL_TYPES = [
  "weapon",
  "equipment",
  "consumable",
  "tool",
  "loot",
  "container",
  "backpack",
];
/** Foundry lists fists, claws and the like among the weapons. */
const NATURAL_WEAPON = "natural";

export function readItems(actor: Actor): ImportedItem[] {
  return itemsOfType(actor, ...PHYSICAL_TYPES)
    .filter((item) => item.system.type.value !== NATURAL_WEAPON)
    .filter((item) => !nameKey(originalName(item)).startsWith("unarmedstrike"))
    .map((item) => {
      const { quantity, attunement, attuned } = item.system;
      return {
        name: originalName(item),
        quantity,
        value: valueOf(item),
        rarity: rarityOf(item),
        requiresAttunement: ![0, ""].includes(attunement),
        attuned: attuned || attunement === 2,
        usesSpent: usesSpentOf(item),
      };
    });
}

/** Foundry writes 0 where nobody gave a price. */
function valueOf({ system: { price } }: OwnedItem): Copper | null {
  const [, each = COPPER_PER.gp] =
    Object.entries(COPPER_PER).find(([coin]) => coin === price.denomination) ?? [];
  const value = Math.round(price.value * each);
  return value > 0 && value <= MAX_AMOUNT ? copper(value) : null;
}

/** Older files call plain gear common, so that rarity needs the mark of magic too. */
function rarityOf({ system: { rarity, properties } }: OwnedItem): Rarity | null {
  const found = RARITIES.find((each) => nameKey(each) === nameKey(rarity)) ?? null;
  return found === "COMMON" && !properties.includes("mgc") ? null : found;
}

/** Since version 4 a file counts the uses spent, and before that those left. */
function usesSpentOf({ system: { uses } }: OwnedItem): number {
  const spent =
    uses.spent ?? (uses.value === null || uses.max === null ? 0 : uses.max - uses.value);
  return Math.max(0, Math.floor(spent));
}
