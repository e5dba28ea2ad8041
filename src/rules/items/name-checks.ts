// A name can say more than which row it is: a count, a base, a spell. The design should agree.
import { type Catalogue, spellIdentity } from "../catalogue/catalogue.js";
import type { MagicItemCategory } from "../catalogue/categories.js";
import type { Equipment } from "../catalogue/equipment.js";
import { type ItemName, readItemName } from "../catalogue/item-names.js";
import { basesOf } from "../catalogue/listed-bases.js";
import type { MagicItem } from "../catalogue/magic-items.js";
import type { Path } from "../problems.js";
import { inWords, listed } from "../wording.js";
import { BASE_KIND_TABLE, type BaseKind } from "./bases.js";
import { type ItemDesign, itemDesignSchema, MAX_QUANTITY } from "./design.js";
import type { Findings } from "./findings.js";
import { readEquipment, type ResolvedBase } from "./resolve-base.js";

/** What can stand in for a base that the catalogue lacks. A wondrous item may be of any kind. */
const KINDS: Partial<Record<MagicItemCategory, readonly BaseKind[]>> = {
  AMMUNITION: ["WEAPON"],
  ARMOR: ["METAL_ARMOR", "LEATHER", "CLOTHING"],
  POTION: ["POTION"],
  RING: ["JEWELRY"],
  ROD: ["WAND", "WEAPON"],
  SCROLL: ["SCROLL"],
  STAFF: ["WAND", "WEAPON"],
  WAND: ["WAND"],
  WEAPON: ["WEAPON"],
};

const MOST_BASES_NAMED = 6;

/** "20 arrows" gives a design its quantity, and a "Scroll of Fireball" its spell, where it has none. */
export function completedByNames(design: ItemDesign, catalogue: Catalogue): ItemDesign {
  const listing = readItemName(design.listedItem ?? "", catalogue);
  const count = countOf(listing) ?? countOf(readItemName(design.base.name, catalogue));
  const quantity =
    design.quantity === 1 && count && count <= MAX_QUANTITY ? count : design.quantity;
  const spell = listing.listedItem?.category === "SCROLL" ? listing.spell : null;
  return spell && design.spells.length === 0
    ? itemDesignSchema.parse({ ...design, quantity, spells: [{ name: spell.name }] })
    : { ...design, quantity };
}

/** Only of what the catalogue knows, as a "20 sided die" is one thing. */
function countOf({ count, base, listedItem }: ItemName): number | null {
  return count !== 1 && (base ?? listedItem) ? count : null;
}

export function checkNames(
  design: ItemDesign,
  base: ResolvedBase,
  catalogue: Catalogue,
  findings: Findings,
): void {
  checkCount(readItemName(design.base.name, catalogue), design, ["base", "name"], findings);
  if (design.listedItem === null) return;
  const named = readItemName(design.listedItem, catalogue);
  checkCount(named, design, ["listedItem"], findings);
  warnOfSpell(named, design, findings);
  const item = named.listedItem;
  // A potion or scroll as the base of another item is already noted, by `noteIfUsedUp`.
  if (!item || BASE_KIND_TABLE[base.kind].consumable) return;
  const proper = named.base ? [named.base] : basesOf(item, catalogue.edition);
  if (fits(item, proper, base, readEquipment(base.name, catalogue))) return;
  const message = `${named.name} is ${whatItIs(item, proper)}, but the base is ${base.name}.`;
  findings.askGm(message, ["base"]);
  findings.warn(message, ["base"]);
}

function checkCount(
  reading: ItemName,
  { quantity }: ItemDesign,
  path: Path,
  findings: Findings,
): void {
  const count = countOf(reading);
  if (count === null || count === quantity) return;
  findings.refuse(
    "design.countDiffers",
    { name: reading.name, count, quantity, max: MAX_QUANTITY },
    path,
  );
}

function warnOfSpell(
  { listedItem, spell }: ItemName,
  { spells }: ItemDesign,
  findings: Findings,
): void {
  if (!spell || listedItem?.category !== "SCROLL") return;
  if (spells.some(({ name }) => spellIdentity(name) === spellIdentity(spell.name))) return;
  findings.warn(
    `It is made as a ${listedItem.name}, without ${spell.name}. Add that spell to the design.`,
    ["listedItem"],
  );
}

function fits(
  { category }: MagicItem,
  proper: readonly Equipment[],
  { kind, chosenTool }: ResolvedBase,
  known: Equipment | undefined,
): boolean {
  if (known && proper.length > 0) return proper.some(({ name }) => name === known.name);
  const isArms = known !== undefined && ["WEAPON", "AMMUNITION", "ARMOR"].includes(known.category);
  if (isArms) return ["STAFF", "ROD"].includes(category) && /staff|club|mace/i.test(known.name);
  // A GM who chose the tool of an OTHER base has seen it.
  return (kind === "OTHER" && chosenTool !== null) || (KINDS[category]?.includes(kind) ?? true);
}

function whatItIs({ category }: MagicItem, proper: readonly Equipment[]): string {
  if (proper.length === 0) return `of the category "${inWords(category)}"`;
  const names = proper.map(({ name }) => name);
  const few = names.length > MOST_BASES_NAMED ? [...names.slice(0, 3), "the like"] : names;
  return `made from ${listed(few, "or")}`;
}
