// The things that a D&D Beyond character carries.
import { grouped } from "../../engine/collections.js";
import type { Rarity } from "../../rules/characters/tiers.js";
import type { OwnCharges } from "../../rules/inventory/own-charges.js";
import { COPPER_PER } from "../../rules/money.js";
import { nameKey } from "../../rules/names.js";
import { MAX_NAME_LENGTH, MAX_NOTE_LENGTH } from "../../rules/validation.js";
import { formatNumber } from "../../rules/wording.js";
import { diceIn, poolSize, RECHARGE_TIMES } from "../characters/charges.js";
import { oneLine } from "../characters/fields.js";
import type { ImportedItem } from "../characters/item-lines.js";
import { rarityNamed, withoutEdition } from "../characters/spellings.js";
import { type Notes, shortened } from "../notes.js";
import type { BeyondCharacter, InventoryItem } from "./character-file.js";

/** The `typeId` of each thing that a player may change about an item. */
const CHANGES = { name: "8", notes: "9", cost: "19" };

type Change = BeyondCharacter["characterValues"][number];

/** By an item's `resetType`, which is a name or a number. */
const RESETS = new Map([
  ["1", RECHARGE_TIMES.sr],
  ["shortrest", RECHARGE_TIMES.sr],
  ["2", RECHARGE_TIMES.lr],
  ["longrest", RECHARGE_TIMES.lr],
  ["3", RECHARGE_TIMES.dawn],
  ["dawn", RECHARGE_TIMES.dawn],
]);
const REGAINS =
  /\bregains? (all|\d{0,3}d\d{1,3}(?: ?\+ ?\d{1,3})?|\d{1,3}) (?:of its |its )?(?:expended )?charges?\b/i;

export function readItems(
  { inventory, customItems, characterValues, creatures }: BeyondCharacter,
  notes: Notes,
): ImportedItem[] {
  notes.about(
    creatures.map(({ name, definition }) => name || definition.name),
    (names) => `Creatures are not items, and were left out: ${names}.`,
  );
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
      .map(({ id, name, quantity, cost, notes }) => ({
        id: customId(id),
        name: shortened(name, MAX_NAME_LENGTH),
        quantity,
        priceCp: (cost ?? 0) * COPPER_PER.gp,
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
    id: definition.isCustomItem ? customId(definition.id) : item.id,
    name: shortened(name, MAX_NAME_LENGTH),
    definition: definition.isCustomItem ? undefined : shortened(bookName, MAX_NAME_LENGTH),
    quantity: isBagged ? Math.ceil(item.quantity / bundleSize) : item.quantity,
    priceCp: (isBagged ? cost : cost / bundleSize) * COPPER_PER.gp,
    notes: shortened(notes.filter(Boolean).join(" · "), MAX_NOTE_LENGTH),
    ownRarity: rarityOf(item),
    ownCharges: chargesOf(item),
    requiresAttunement: definition.canAttune,
    attuned: item.isAttuned,
    usesSpent: Math.max(0, Math.floor(item.limitedUse.numberUsed)),
  };
}

/** Custom items are numbered apart, and keep that number when the site lists them in the inventory. */
function customId(id: string): string {
  return id && `custom ${id}`;
}

/** The site calls plain gear common. A custom item has no facts, and so goes by its name. */
function rarityOf({ definition }: InventoryItem): Rarity | null {
  if (definition.magic) return rarityNamed(definition.rarity);
  return definition.isHomebrew && !definition.isCustomItem ? "MUNDANE" : null;
}

/** The file says when charges come back, and only the item's text says how many. */
function chargesOf({ limitedUse, definition }: InventoryItem): OwnCharges | null {
  const size = poolSize(limitedUse.maxUses);
  if (size === null) return null;
  const regained = REGAINS.exec(`${limitedUse.resetTypeDescription} ${definition.description}`);
  const formula = regained?.[1]?.replace(/all/i, String(size));
  const rechargeDice = formula === undefined ? undefined : diceIn(formula);
  const rechargesAt = RESETS.get(nameKey(limitedUse.resetType));
  return { size, rechargeDice, rechargesAt };
}
