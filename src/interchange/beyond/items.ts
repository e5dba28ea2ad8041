// The things that a D&D Beyond character carries.
import { grouped } from "../../engine/collections.js";
import { MAX_AMOUNT } from "../../rules/coins.js";
import { copper, type Copper, COPPER_PER } from "../../rules/money.js";
import { MAX_NAME_LENGTH, MAX_NOTE_LENGTH } from "../../rules/validation.js";
import { formatNumber } from "../../rules/wording.js";
import { oneLine } from "../characters/fields.js";
import type { ImportedItem } from "../characters/import-items.js";
import { rarityNamed, withoutEdition } from "../characters/spellings.js";
import { shortened } from "../notes.js";
import type { BeyondCharacter, InventoryItem } from "./character-file.js";

/** The `typeId` of each thing that a player may change about an item. */
const CHANGES = { name: "8", notes: "9", cost: "19" };

type Change = BeyondCharacter["characterValues"][number];

export function readItems({
  inventory,
  customItems,
  characterValues,
}: BeyondCharacter): ImportedItem[] {
  const changes = grouped(characterValues, ({ valueId }) => valueId);
  // Newer files list a custom item in the inventory too, and keep its quantity there.
  const listed = new Set(
    inventory
      .filter(({ definition }) => definition.isCustomItem)
      .map(({ definition }) => definition.id),
  );
  return [
    ...inventory.map((item) => readItem(item, changes.get(item.id) ?? [])),
    ...customItems
      .filter(({ id }) => !listed.has(id))
      .map(({ name, quantity, cost, notes }) => ({
        name: shortened(name, MAX_NAME_LENGTH),
        quantity,
        value: valueOf(cost ?? 0),
        notes: shortened(notes, MAX_NOTE_LENGTH),
      })),
  ];
}

function readItem(item: InventoryItem, changes: readonly Change[]): ImportedItem {
  const { definition } = item;
  // Older changes are filed under the definition's type, and a newer one replaces them.
  const changed = (what: keyof typeof CHANGES): unknown => {
    const all = changes.filter(({ typeId }) => typeId === CHANGES[what]);
    return (all.find(({ valueTypeId }) => valueTypeId === item.entityTypeId) ?? all[0])?.value;
  };
  const changedText = (what: keyof typeof CHANGES): string => {
    const value = changed(what);
    return typeof value === "string" ? oneLine(value) : "";
  };
  const bookName = withoutEdition(definition.name);
  const name = changedText("name") || bookName;
  const notes = [name !== bookName && bookName, changedText("notes")];
  const ownCost = changed("cost");
  const cost = typeof ownCost === "number" ? ownCost : (definition.cost ?? 0);
  // The site counts every ball bearing of a "bag of 1,000", and gives the price of the bag.
  const bundleSize = Math.max(definition.bundleSize ?? 1, 1);
  const isBagged =
    bookName.includes(`${formatNumber(bundleSize)})`) ||
    (cost > 0 && cost * COPPER_PER.gp < bundleSize);
  return {
    name: shortened(name, MAX_NAME_LENGTH),
    quantity: isBagged ? Math.ceil(item.quantity / bundleSize) : item.quantity,
    value: valueOf(isBagged ? cost : cost / bundleSize),
    notes: shortened(notes.filter(Boolean).join(" · "), MAX_NOTE_LENGTH),
    rarity: definition.magic ? rarityNamed(definition.rarity) : null,
    requiresAttunement: definition.canAttune,
    attuned: item.isAttuned,
    usesSpent: Math.max(0, Math.floor(item.limitedUse.numberUsed)),
  };
}

function valueOf(gold: number): Copper | null {
  const value = Math.round(gold * COPPER_PER.gp);
  return value > 0 && value <= MAX_AMOUNT ? copper(value) : null;
}
