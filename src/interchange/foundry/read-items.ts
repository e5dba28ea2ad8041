// The things that an actor carries.
import { catalogueFor } from "../../rules/catalogue/catalogue.js";
import { readItemName } from "../../rules/catalogue/item-names.js";
import type { Rarity } from "../../rules/characters/tiers.js";
import { COPPER_PER } from "../../rules/money.js";
import { nameKey } from "../../rules/names.js";
import { MAX_NAME_LENGTH } from "../../rules/validation.js";
import type { ImportedItem } from "../characters/item-lines.js";
import { rarityNamed } from "../characters/spellings.js";
import { type Notes, shortened } from "../notes.js";
import { type Actor, originalName, type OwnedItem } from "./actor-file.js";
import { hasUnreadUses, readUses } from "./read-uses.js";

const THING_TYPES = ["weapon", "equipment", "consumable", "tool", "loot", "container", "backpack"];
const SHEET_TYPES = ["class", "subclass", "race", "background", "feat", "spell"];

/** Foundry lists fists, claws and the like among the weapons. */
export function isThing(item: OwnedItem): boolean {
  return (
    THING_TYPES.includes(item.type) &&
    item.system.type.value !== "natural" &&
    !nameKey(originalName(item)).startsWith("unarmedstrike")
  );
}

/** `stored` is the same actor before its enchantments. */
export function readItems({ items }: Actor, stored: Actor, notes: Notes): ImportedItem[] {
  const namesOf = (some: OwnedItem[]): string[] => some.map(({ name }) => name);
  notes.about(
    namesOf(items.filter((item) => !isThing(item) && !SHEET_TYPES.includes(item.type))),
    (names) => `Left out, as they are not things to carry: ${names}.`,
  );
  notes.about(
    namesOf(items.filter((item) => isThing(item) && hasUnreadUses(item))),
    (names) =>
      `Charges or recovery that take a formula are the catalogue's, if it has any: ${names}.`,
  );
  return items.flatMap((item, index) =>
    isThing(item) ? readItem(item, stored.items[index] ?? item) : [],
  );
}

function readItem(item: OwnedItem, stored: OwnedItem): ImportedItem {
  const { quantity, attunement, attuned, identified, unidentified } = item.system;
  const name = shortened(originalName(item), MAX_NAME_LENGTH);
  const facts = {
    ownRarity: rarityOf(item),
    requiresAttunement: ![0, ""].includes(attunement),
    ...readUses(item),
  };
  return {
    id: item._id,
    name,
    baseName: originalName(stored),
    definition: definitionOf(name, item, facts),
    quantity,
    priceCp: priceOf(item),
    attuned: attuned || attunement === 2,
    ...facts,
    ...(!identified && { unidentifiedAs: unidentified.name }),
  };
}

/**
 * A renamed item keeps its identifier, but so does a copy that was made into something else. So the
 * identifier counts only where the item's own facts agree with it and not with the name.
 */
function definitionOf(
  name: string,
  { system }: OwnedItem,
  { ownRarity, requiresAttunement, ownCharges }: Partial<ImportedItem>,
): string | undefined {
  const identifier = (system.identifier || system.type.baseItem || system.baseItem)
    .slice(0, MAX_NAME_LENGTH)
    .replaceAll("-", " ");
  if (identifier === "" || nameKey(identifier) === nameKey(name)) return undefined;
  const catalogue = catalogueFor("SRD_52");
  const [named, original] = [readItemName(name, catalogue), readItemName(identifier, catalogue)];
  if (original.listedItem) {
    const isRenamed = !named.listedItem && !named.spell && original.listedItem.rarity === ownRarity;
    return isRenamed && original.listedItem.category !== "SCROLL"
      ? original.listedItem.name
      : undefined;
  }
  const isMagic =
    ownRarity || requiresAttunement || ownCharges || system.properties.includes("mgc");
  return named.listedItem && !isMagic && !name.includes("+") ? original.base?.name : undefined;
}

function priceOf({ system: { price } }: OwnedItem): number {
  const [, each = COPPER_PER.gp] =
    Object.entries(COPPER_PER).find(([coin]) => coin === price.denomination) ?? [];
  return price.value * each;
}

/** Older files call plain gear common, so that rarity needs the mark of magic too. */
function rarityOf({ system: { rarity, properties } }: OwnedItem): Rarity | null {
  const found = rarityNamed(rarity);
  return found === "COMMON" && !properties.includes("mgc") ? null : found;
}
