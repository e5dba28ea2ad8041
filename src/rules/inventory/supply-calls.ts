// Nothing for nothing: what a project's supplies leave to the GM. These are no part of a quote, and
// approving a design covers none of them, since they turn on what the crafter holds.
import type { Catalogue } from "../catalogue/catalogue.js";
import type { ItemDesign } from "../items/design.js";
import type { ItemRules } from "../items/item-rules.js";
import { type ItemQuote, quoteItem } from "../items/quote.js";
import { readEquipment } from "../items/resolve-base.js";
import { copper, formatMoney } from "../money.js";
import { thingKey } from "../names.js";
import { type Notice, notice } from "../problems.js";
import { counted } from "../wording.js";
import { isHealingPotion } from "./shopping.js";
import {
  baseOf,
  type HeldItem,
  isMagical,
  isSuitedFor,
  readIngredient,
  spellsOnScroll,
  type Supply,
  type Taking,
  valueOfPiece,
} from "./supplies.js";

/** A base that the catalogue prices can't be taken on trust, as a hat can. */
export function mustHoldBase({ base }: ItemDesign, catalogue: Catalogue): boolean {
  return base.source === "OWNED" && Boolean(readEquipment(base.name, catalogue)?.price);
}

/** The same item, with a base at the catalogue's price in place of one that must be held. */
export function withBaseBought(design: ItemDesign): ItemDesign {
  return { ...design, base: { ...design.base, source: "BOUGHT", price: null } };
}

/** How many of its bases a project neither buys nor has among its supplies. */
export function basesLacking(
  design: ItemDesign,
  takings: readonly Taking[],
  catalogue: Catalogue,
): number {
  if (!mustHoldBase(design, catalogue)) return 0;
  const bases = takings.filter(({ job }) => job === "BASE");
  return bases.reduce((lacking, { pieces }) => lacking - pieces, design.quantity);
}

/** Plain pieces to use up as bases, cheapest first. One that is special goes only if it is named. */
export function chooseBases<Item extends HeldItem>(
  design: ItemDesign,
  held: readonly Item[],
  wanted: number,
  catalogue: Catalogue,
): Supply<Item>[] {
  const name = readEquipment(design.base.name, catalogue)?.name ?? design.base.name;
  const isSuited = (item: Item): boolean => design.base.suited && isSuitedFor(item, design);
  const candidates = held
    .filter(({ quote }) => !isMagical(quote) && quote.design.materials.length === 0)
    .filter((item) => thingKey(item.quote.baseName) === thingKey(name) && item.material === null)
    .filter((item) => item.suitedFor === null || isSuited(item))
    .sort(
      (a, b) =>
        Number(isSuited(b)) - Number(isSuited(a)) ||
        (valueOfPiece(a) ?? 0) - (valueOfPiece(b) ?? 0),
    );
  let lacking = wanted;
  return candidates.flatMap((item) => {
    const quantity = Math.min(lacking, item.quantity);
    lacking -= quantity;
    return quantity > 0 ? { item, quantity } : [];
  });
}

/** `isApproved` tells the designs whose names the GM has agreed to. */
export function supplyCalls(
  quote: ItemQuote,
  takings: readonly Taking[],
  rules: ItemRules,
  isApproved: (design: ItemDesign) => boolean,
): Notice[] {
  const { design, baseName } = quote;
  const lacking = basesLacking(design, takings, rules.catalogue);
  const shortage = design.quantity > 1 ? `: it lacks ${counted(lacking, "piece")}` : "";
  const doubtful = takings.flatMap((taking) => {
    const wanted = nameWanted(design, taking, rules.catalogue);
    if (wanted === null) return [];
    const { item } = taking;
    const { name, leastValue } = readIngredient(wanted);
    if (![wanted, name].some((each) => isReally(item, each, rules.catalogue, isApproved))) {
      const message = `${item.name} counts as ${wanted} only by a name that was made up for it.`;
      return notice(message, ["supplies"]);
    }
    // A player may buy a diamond of any value, down to a copper.
    const hasChosenValue =
      item.origin === "BOUGHT" && item.material !== null && !baseOf(item.quote);
    if (!hasChosenValue || leastValue !== null) return [];
    const value = formatMoney(valueOfPiece(item) ?? copper(0));
    const message = `${item.name} was bought at a value of ${value}, and the design doesn't say what the ingredient must be worth.`;
    return notice(message, ["supplies"]);
  });
  return [
    lacking > 0 &&
      notice(`The base, ${baseName}, is neither bought nor held by the crafter${shortage}.`, [
        "design",
        "base",
        "source",
      ]),
    hasValueOnTrust(quote, rules) &&
      notice(`The base, ${baseName}, is given a value of its own.`, ["design", "base", "price"]),
    ...doubtful,
  ].filter((call) => call !== false);
}

/** Null where the supply's name gains the crafter nothing. */
function nameWanted(
  design: ItemDesign,
  { job, index }: Taking,
  catalogue: Catalogue,
): string | null {
  if (job === "INGREDIENT") return design.ingredients[index]?.name ?? null;
  return job === "BASE" && mustHoldBase(design, catalogue) ? design.base.name : null;
}

/** Whether the catalogue or the GM gave it that name. Anyone can rename a thing, or name what they buy or make. */
function isReally(
  item: HeldItem,
  wanted: string,
  catalogue: Catalogue,
  isApproved: (design: ItemDesign) => boolean,
): boolean {
  const { quote, origin } = item;
  const piece = isMagical(quote) ? undefined : readEquipment(quote.baseName, catalogue);
  const isInShops = piece !== undefined || isHealingPotion(item);
  const isNamedByGm =
    origin === "CRAFTED" ? isApproved(quote.design) : origin !== "BOUGHT" || !isInShops;
  const keyOf = (name: string): string => thingKey(readEquipment(name, catalogue)?.name ?? name);
  const names = [piece?.name, quote.listedName, isNamedByGm && quote.design.name];
  const scrolls = spellsOnScroll(item).flatMap((spell) => [
    `Scroll of ${spell}`,
    `Spell Scroll (${spell})`,
  ]);
  const potions = isHealingPotion(item) ? ["Potion of Healing"] : [];
  return [...names, ...scrolls, ...potions].some((name) => name && keyOf(name) === keyOf(wanted));
}

/** The price of a base that nobody paid for would become part of the item's value. */
function hasValueOnTrust({ design, marketValue }: ItemQuote, rules: ItemRules): boolean {
  const { base } = design;
  if (base.source !== "OWNED" || base.price === null) return false;
  const unpriced = quoteItem({ ...design, base: { ...base, price: null } }, rules).quote;
  return (marketValue ?? 0) > (unpriced?.marketValue ?? 0);
}
