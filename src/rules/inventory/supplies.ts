// Which job each held thing does in a design.
import { type Catalogue, spellIdentity } from "../catalogue/catalogue.js";
import { type Equipment, EQUIPMENT_LISTS } from "../catalogue/equipment.js";
import { takePrice } from "../catalogue/name-figures.js";
import type { Rarity } from "../characters/tiers.js";
import type { ItemDesign } from "../items/design.js";
import type { ItemRules } from "../items/item-rules.js";
import type { Material, MaterialOrigin } from "../items/material-table.js";
import { type ItemQuote, quoteItem } from "../items/quote.js";
import { readEquipment } from "../items/resolve-base.js";
import { ITEM_RULESET_TABLES, rulesetInForce } from "../items/rulesets/index.js";
import type { Copper } from "../money.js";
import { thingKey } from "../names.js";
import { formatNumber } from "../wording.js";
import { hasLostItsMagic } from "./spending.js";
import type { Spent } from "./uses.js";

export interface HeldItem {
  id: string;
  name: string;
  quantity: number;
  origin: "CRAFTED" | "GRANTED" | "BOUGHT" | "IMPORTED";
  /** Of one piece. */
  valueCp: Copper | null;
  rarity: Rarity | null;
  quote: ItemQuote;
  material: Material | null;
  materialOrigin: MaterialOrigin;
  suitedFor: string | null;
}

export interface Supply<Item = HeldItem> {
  item: Item;
  quantity: number;
}

export type Job = "INGREDIENT" | "BASE" | "MATERIAL" | "COPY";

export interface Taking<Item = HeldItem> {
  item: Item;
  job: Job;
  /** The place of its ingredient, material or spell in the design. */
  index: number;
  /** No more than the job needs. A copy is read, and not used up. */
  pieces: number;
}

/** The pieces that each of a design's needs still lacks. Supplies are handed to it in turn. */
export class Needs {
  readonly ingredients: number[];
  bases: number;
  /** The copper that each material still takes. Undefined once it is paid for. */
  private readonly unpaid: (number | undefined)[];

  constructor(
    private readonly design: ItemDesign,
    private readonly rules: ItemRules,
  ) {
    this.ingredients = design.ingredients.map(({ quantity }) => quantity * design.quantity);
    this.bases = design.quantity;
    this.unpaid = materialCostsOf(design, rules);
  }

  /** The first job that the supply can still do, if any. */
  take<Item extends HeldItem>({ item, quantity }: Supply<Item>): Taking<Item> | undefined {
    const { design, rules, ingredients } = this;
    const ingredient = design.ingredients.findIndex(
      ({ name }, index) => ingredients[index] !== 0 && isIngredient(item, name),
    );
    if (ingredient >= 0) {
      const lacking = ingredients[ingredient] ?? 0;
      const pieces = Math.min(quantity, lacking);
      ingredients[ingredient] = lacking - pieces;
      return { item, job: "INGREDIENT", index: ingredient, pieces };
    }
    const spell = design.spells.findIndex(({ name }) => isScrollOf(item, name));
    if (spell >= 0 && rulesetInForce(rules.houseRules).takesCopies) {
      return { item, job: "COPY", index: spell, pieces: 1 };
    }
    if (this.bases > 0 && isBase(item, design.base.name, rules.catalogue)) {
      const pieces = Math.min(quantity, this.bases);
      this.bases -= pieces;
      return { item, job: "BASE", index: 0, pieces };
    }
    const material = design.materials.findIndex((each) => each.material === item.material);
    const due = this.unpaid[material];
    if (due === undefined) return undefined;
    const value = valueOfPiece(item) ?? 0;
    const pieces = value > 0 && due > 0 ? Math.min(quantity, Math.ceil(due / value)) : 1;
    this.unpaid[material] = due > pieces * value ? due - pieces * value : undefined;
    return { item, job: "MATERIAL", index: material, pieces };
  }
}

/** A design that has no price takes any amount, so that its own fault is the one reported. */
function materialCostsOf(design: ItemDesign, rules: ItemRules): number[] {
  if (design.materials.length === 0) return [];
  const lines = quoteItem({ ...design, base: { ...design.base, source: "OWNED" } }, rules).quote
    ?.lines;
  const costs = lines?.filter(({ rule }) => rule === "item.material");
  return design.materials.map((_, index) => (costs?.[index]?.cost ?? Infinity) * design.quantity);
}

/** A renamed torch is no dragon's heart. Where a made-up name does match, `supplyCalls` asks the GM. */
function isIngredient(item: HeldItem, wanted: string): boolean {
  const { name, rarity, material, quote } = item;
  const isUnknown = rarity === null && material === null;
  const keys = (isUnknown ? [name, quote.design.name] : [quote.design.name]).map(thingKey);
  if (keys.includes(thingKey(wanted))) return true;
  const { name: bare, leastValue } = readIngredient(wanted);
  return keys.includes(thingKey(bare)) && (valueOfPiece(item) ?? 0) >= (leastValue ?? 0);
}

/** "Diamond (300 gp)" asks for a diamond that is worth at least that. */
export function readIngredient(text: string): { name: string; leastValue: Copper | null } {
  const price = takePrice(text);
  return { name: price?.rest ?? text, leastValue: price?.figure.amount ?? null };
}

function isBase({ name, quote }: HeldItem, wanted: string, catalogue: Catalogue): boolean {
  const keyOf = (text: string): string => thingKey(readEquipment(text, catalogue)?.name ?? text);
  const names = isMagical(quote) ? [name] : [name, quote.baseName];
  return names.some((each) => keyOf(each) === keyOf(wanted));
}

export function isMagical({ tier, listedName }: ItemQuote): boolean {
  return tier.rarity !== "MUNDANE" || listedName !== null;
}

export function spellsOnScroll({ quote }: HeldItem): string[] {
  return quote.baseKind === "SCROLL" ? quote.spells.map(({ name }) => name) : [];
}

export function isScrollOf(item: HeldItem, spell: string): boolean {
  return spellsOnScroll(item).some((name) => spellIdentity(name) === spellIdentity(spell));
}

export function isSuitedFor({ suitedFor }: HeldItem, { name, listedItem }: ItemDesign): boolean {
  const keys = [name, listedItem ?? name].map(thingKey);
  return suitedFor !== null && keys.includes(thingKey(suitedFor));
}

/** What has lost its magic is worth its base, unless it was given a value of its own. */
export function valueOfPiece({
  valueCp,
  quote,
  spent = [],
}: Pick<HeldItem, "valueCp" | "quote"> & { spent?: Spent }): Copper | null {
  const value = valueCp ?? quote.marketValue;
  if (value !== quote.marketValue || !hasLostItsMagic({ quote, spent })) return value;
  return baseOf(quote)?.price ?? null;
}

/** The catalogue's piece that it is, or was made from. No new name changes that. */
export function baseOf({ ruleset, baseName }: ItemQuote): Equipment | undefined {
  return EQUIPMENT_LISTS[ITEM_RULESET_TABLES[ruleset].equipment].find(baseName);
}

/** "Dagger", or "Dagger × 3". */
export function lotName({ name }: { name: string }, quantity: number): string {
  return quantity === 1 ? name : `${name} × ${formatNumber(quantity)}`;
}
