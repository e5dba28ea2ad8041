// A quote or a finished item as the JSON that Foundry's "Import Data" takes, for dnd5e 4.1 and later.
import type { Rarity } from "../../rules/characters/tiers.js";
import { hasLostItsMagic } from "../../rules/inventory/spending.js";
import { valueOfPiece } from "../../rules/inventory/supplies.js";
import type { Spent } from "../../rules/inventory/uses.js";
import type { ItemQuote } from "../../rules/items/quote.js";
import { copper, type Copper, COPPER_PER, scaleCopper } from "../../rules/money.js";
import { activitiesOf, type Activity, itemUses } from "./item-activities.js";
import { type Base, baseOf } from "./item-base.js";
import { descriptionHtml, inertName } from "./item-html.js";
import { type Powers, usablePowers } from "./item-powers.js";
import { documentId } from "./spell-links.js";

export interface FoundryItem {
  name: string;
  type: Base["type"];
  system: Record<string, unknown>;
  /** Foundry refuses an item without the list. */
  effects: [];
}

export interface FoundryItemOptions {
  linkSpells: boolean;
  /** One finished item, where a quote stands for its whole quantity. */
  item?: {
    name: string;
    attuned: boolean;
    quantity?: number;
    valueCp?: Copper | null;
    spent?: Spent;
    identified?: boolean;
    unidentifiedAs?: string | null;
  };
}

const RARITY_KEYS: Record<Rarity, string> = {
  MUNDANE: "",
  COMMON: "common",
  UNCOMMON: "uncommon",
  RARE: "rare",
  VERY_RARE: "veryRare",
  LEGENDARY: "legendary",
  ARTIFACT: "artifact",
};

const ATTACK: Activity = { _id: documentId("forgebookAttack"), type: "attack", sort: -1 };

export function toFoundryItem(
  quote: ItemQuote,
  { linkSpells, item }: FoundryItemOptions,
): FoundryItem {
  const { design, tier } = quote;
  const { type, properties, system } = baseOf(quote);
  const spent = item?.spent ?? [];
  const isSpent = hasLostItsMagic({ quote, spent });
  return {
    name: inertName(item?.name ?? design.name),
    type,
    system: {
      ...system,
      description: { value: descriptionHtml(quote, isSpent) },
      // Foundry does not stack containers.
      quantity: type === "container" ? 1 : item ? (item.quantity ?? 1) : design.quantity,
      weight: { value: quote.weightPounds ?? 0, units: "lb" },
      price: priceOf(
        (item && valueOfPiece({ valueCp: item.valueCp ?? null, quote, spent })) ??
          (isSpent ? copper(0) : scaleCopper(quote.cost, 1, design.quantity, "up")),
      ),
      rarity: RARITY_KEYS[tier.rarity],
      attunement: quote.requiresAttunement && !isSpent ? "required" : "",
      attuned: item?.attuned ?? false,
      ...(item?.identified === false && {
        identified: false,
        unidentified: { name: inertName(item.unidentifiedAs ?? item.name) },
      }),
      properties: tier.rarity === "MUNDANE" || isSpent ? properties : [...properties, "mgc"],
      ...(type !== "container" && usageOf(type, usablePowers(quote, spent), linkSpells)),
    },
    effects: [],
  };
}

function usageOf(type: Base["type"], powers: Powers, linkSpells: boolean): object {
  const activities = [...(type === "weapon" ? [ATTACK] : []), ...activitiesOf(powers, linkSpells)];
  const autoDestroy = powers.doses !== null;
  return {
    uses: { ...itemUses(powers), ...(type === "consumable" && { autoDestroy }) },
    activities: Object.fromEntries(activities.map((activity) => [activity._id, activity])),
  };
}

/** In the largest coin that makes it a whole number. */
function priceOf(each: Copper): { value: number; denomination: string } {
  const denomination =
    (["gp", "sp"] as const).find((coin) => each % COPPER_PER[coin] === 0) ?? "cp";
  return { value: each / COPPER_PER[denomination], denomination };
}
