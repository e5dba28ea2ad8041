// From the things that a file lists to lines that an inventory can hold, whatever kind of file it is.
import { hashOfJson } from "../../documents/hashes.js";
import type { Catalogue } from "../../rules/catalogue/catalogue.js";
import { readItemName } from "../../rules/catalogue/item-names.js";
import { findPowers } from "../../rules/catalogue/item-powers.js";
import { MAX_AMOUNT } from "../../rules/coins.js";
import {
  type Hints,
  identifyItem,
  type NewItem,
  unidentified,
} from "../../rules/inventory/new-item.js";
import { lotName } from "../../rules/inventory/supplies.js";
import { allowancesOf } from "../../rules/inventory/uses.js";
import type { ItemRules } from "../../rules/items/item-rules.js";
import { copper, type Copper, formatMoney, scaleCopper } from "../../rules/money.js";
import { thingKey } from "../../rules/names.js";
import type { Steps } from "../../rules/steps.js";
import { nameText } from "../../rules/validation.js";
import { inWords } from "../../rules/wording.js";
import type { Notes } from "../notes.js";

/** One line of a file's inventory. Only the name and the quantity are needed. */
export interface ImportedItem extends Omit<Hints, "rarity"> {
  /** The line's id in the file, which outlasts a change of name. */
  id?: string;
  /** As the sheet shows it. */
  name: string;
  /** What the thing is, where the file says so apart from its name. */
  definition?: string;
  /** Its name without its enchantments. */
  baseName?: string;
  /** What the players take it for, while it is unidentified. It may be blank. */
  unidentifiedAs?: string;
  quantity: number;
  /** Of one piece, unrounded. Files have 0 where nobody gave a price. */
  priceCp?: number;
  notes?: string | null;
  attuned?: boolean;
  /** Of its pool of charges, or else of its first spell's uses. */
  usesSpent?: number;
}

export interface Line {
  source: ImportedItem;
  item: NewItem;
  /** Lines and held items with one key count as the same thing. */
  key: string;
  /** Tells apart things of one key whose rarity, attunement or uses differ. */
  facts: string;
}

/** Ten pieces of magic ammunition are priced as one item. */
const MAGIC_BUNDLE = 10;

export function* readLines(
  sources: readonly ImportedItem[],
  rules: ItemRules,
  notes: Notes,
): Steps<Line[]> {
  const lines: Line[] = [];
  const [unread, bundled]: [string[], string[]] = [[], []];
  for (const source of sources.filter(({ quantity }) => quantity !== 0)) {
    yield;
    const found = identify(source, rules);
    if (!found) {
      unread.push(source.name || "one with no name");
      continue;
    }
    const value = ownValueOf(source) ? valueOfPiece(found, rules.catalogue) : found.value;
    if (value !== found.value) bundled.push(lotName(found, found.quantity));
    const item = { ...found, value };
    lines.push({ source, item, key: thingKey(item.quote.design.name), facts: factsOf(item) });
  }
  notes.about(
    sources.filter(({ quantity }) => quantity === 0).map(({ name }) => name),
    (names) => `Items left out, as the file has none left: ${names}.`,
  );
  notes.about(
    unread,
    (names) => `Items left out, as a name or a quantity is out of range: ${names}.`,
  );
  notes.about(
    lines.flatMap(({ source }) => (isPriceInRange(source) ? [] : source.name)),
    (names) => `Prices left out, as they are out of range: ${names}.`,
  );
  notes.about(bundled, (names) => `The price was read as that of a bundle: ${names}.`);
  notes.about(
    lines.flatMap(({ source: { ownRarity, definition }, item: { name, rarity, quote } }) =>
      rarity && quote.listedName && !ownRarity && !definition ? `${name} (${inWords(rarity)})` : [],
    ),
    (names) => `Known by name alone, as the file gives no rarity: ${names}.`,
  );
  notes.about(
    lines.flatMap((line) => assumedRecovery(line) ?? []),
    (names) => `Neither the file nor the catalogue says how many charges come back: ${names}.`,
  );
  return lines;
}

function assumedRecovery({ source: { ownCharges }, item: { name, quote } }: Line): string | null {
  const pool = quote.powers?.charges;
  if (!pool || pool.size === 1 || !ownCharges || ownCharges.rechargeDice !== undefined) return null;
  if (findPowers(quote.listedName ?? quote.baseName, quote.edition)?.charges) return null;
  return `${name} (taken as ${pool.rechargeDice === null ? "none" : "all"})`;
}

export function factsOf({ quote, trueName }: Pick<NewItem, "quote" | "trueName">): string {
  const { design, tier, requiresAttunement } = quote;
  const facts = [thingKey(design.name), tier.rarity, requiresAttunement, allowancesOf(quote)];
  return hashOfJson(trueName === null ? facts : [...facts, "unidentified"]).slice(0, 12);
}

function identify(source: ImportedItem, rules: ItemRules): NewItem | null {
  const name = nameToLookUp(source, rules.catalogue);
  const { quantity, value } = byThePiece({ ...source, name }, rules.catalogue);
  const input = { name, quantity, notes: source.notes, value: value ? formatMoney(value) : null };
  const { value: found } = identifyItem(input, rules, source);
  if (!found) return null;
  const item = name === source.name ? found : { ...found, name: source.name };
  return source.unidentifiedAs === undefined ? item : unidentified(item, aliasOf(source));
}

function aliasOf({ unidentifiedAs }: ImportedItem): string {
  return nameText().safeParse(unidentifiedAs).data ?? "Unidentified item";
}

/** A plain spell scroll's spell is only in the name that its player gave it. */
function nameToLookUp({ name, definition = name }: ImportedItem, catalogue: Catalogue): string {
  const [named, defined] = [readItemName(name, catalogue), readItemName(definition, catalogue)];
  const addsSpell = named.spell && !defined.spell && named.count === null;
  return addsSpell && defined.listedItem && named.listedItem === defined.listedItem
    ? name
    : definition;
}

function isPriceInRange({ priceCp = 0 }: ImportedItem): boolean {
  return priceCp >= 0 && priceCp <= MAX_AMOUNT;
}

/** Null leaves it to the catalogue. */
function ownValueOf(source: ImportedItem): Copper | null {
  const value = Math.round(source.priceCp ?? 0);
  return isPriceInRange(source) && value > 0 ? copper(value) : null;
}

/** "Arrows (20)" at 1 gp is one bundle, unless the file counts the 20 as well. */
function byThePiece(
  source: ImportedItem,
  catalogue: Catalogue,
): { quantity: number; value: Copper | null } {
  const [{ name, quantity }, value] = [source, ownValueOf(source)];
  const { count } = readItemName(name, catalogue);
  if (count === null) return { quantity, value };
  if (count === quantity) return { quantity: 1, value: null };
  return { quantity, value: value && scaleCopper(value, 1, count, "down") };
}

/** Files count arrows one by one, and often price them by the score. Nobody pays that for one. */
function valueOfPiece({ value, quote, equipment }: NewItem, catalogue: Catalogue): Copper | null {
  const base = equipment ?? catalogue.equipment.find(quote.baseName);
  if (value === null || !base || base.bundleSize === 1) return value;
  const [size, price] = equipment
    ? [base.bundleSize, base.bundlePrice]
    : [MAGIC_BUNDLE, quote.marketValue && quote.marketValue * MAGIC_BUNDLE];
  return price && value >= price ? scaleCopper(value, 1, size, "up") : value;
}
