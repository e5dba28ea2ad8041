// A table's own magic items, laid over a catalogue.
import { parseCoins } from "../coins.js";
import { misspelt } from "../items/findings.js";
import { CONSUMABLE_CATEGORIES } from "../items/item-sorts.js";
import { problem, type Problem } from "../problems.js";
import { validate, type Validated } from "../validation.js";
import type { Catalogue } from "./catalogue.js";
import { type CustomItem, type CustomItemInput, customItemInputSchema } from "./custom-item.js";
import { readItemName } from "./item-names.js";
import { type MagicItem, magicItemLookupOf } from "./magic-items.js";
import { byName, spellKey } from "./spellings.js";

/** What tells a table's own items apart. Databases hold these keys. */
export function ownItemKey(name: string): string {
  return spellKey(name) || name.toLowerCase();
}

export function toMagicItem(item: CustomItem, version: number): MagicItem {
  const { name, rarity, category, requiresAttunement, value, ...facts } = item;
  const own = { ...facts, value: value === null ? null : parseCoins(value), version };
  return { name, rarity, category, requiresAttunement, variants: [], variantOf: null, own };
}

export class OwnItems {
  /** In order of name. */
  readonly all: readonly MagicItem[];
  private readonly byKey: Map<string, MagicItem>;
  private readonly findAnySpelling: (name: string) => MagicItem | undefined;
  /** By the published list that they were merged with. */
  private readonly merged = new Map<readonly MagicItem[], MagicItem[]>();

  /** `digest` is the same only for the same items. */
  constructor(
    items: readonly MagicItem[] = [],
    readonly digest = "",
  ) {
    this.all = items.toSorted(byName);
    this.byKey = new Map(items.map((item) => [ownItemKey(item.name), item]));
    this.findAnySpelling = magicItemLookupOf(this.all);
  }

  /** Each takes the place of the catalogue's item of the same name. */
  over(catalogue: Catalogue): Catalogue {
    if (this.all.length === 0) return catalogue;
    const named = (name: string): MagicItem | undefined => this.byKey.get(ownItemKey(name));
    const magicItems =
      this.merged.get(catalogue.magicItems) ??
      [...catalogue.magicItems.filter(({ name }) => !named(name)), ...this.all].sort(byName);
    this.merged.set(catalogue.magicItems, magicItems);
    return {
      ...catalogue,
      magicItems,
      findMagicItem: (name) => {
        const found = named(name) ?? catalogue.findMagicItem(name) ?? this.findAnySpelling(name);
        return found && (named(found.name) ?? found);
      },
    };
  }
}

export const NO_OWN_ITEMS = new OwnItems();

/** The item as it is to be stored. Problems have paths within the input. */
export function checkCustomItem(
  input: CustomItemInput,
  catalogue: Catalogue,
): Validated<CustomItem> {
  const { value: given, problems: faults } = validate(customItemInputSchema, input);
  if (!given) return { value: null, problems: faults };
  const problems: Problem[] = [];
  const spells = new Map<string, { name: string; level: number }>();
  for (const [index, typed] of given.spells.entries()) {
    const spell = catalogue.findSpell(typed);
    if (spell) spells.set(spell.name, { name: spell.name, level: spell.level });
    else
      problems.push(
        problem("homebrew.unknownSpell", misspelt(typed, catalogue.spells()), ["spells", index]),
      );
  }
  if (given.rechargeDice !== null && given.charges === null) {
    problems.push(problem("homebrew.noCharges", given, ["rechargeDice"]));
  }
  const consumable = given.consumable ?? CONSUMABLE_CATEGORIES.includes(given.category);
  const item = { ...given, consumable, spells: [...spells.values()] };
  const withIt = new OwnItems([toMagicItem(item, 1)]).over(catalogue);
  if (readItemName(item.name, withIt).listedItem?.name !== item.name) {
    problems.push(problem("homebrew.misread", item, ["name"]));
  }
  return problems.length > 0 ? { value: null, problems } : { value: item, problems: [] };
}
