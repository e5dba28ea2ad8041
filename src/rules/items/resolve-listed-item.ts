import type { Catalogue } from "../catalogue/catalogue.js";
import type { MagicItemCategory } from "../catalogue/categories.js";
import { readItemName } from "../catalogue/item-names.js";
import { findPowers, type ItemPowers, ownPowers } from "../catalogue/item-powers.js";
import type { MagicItem, OwnFacts } from "../catalogue/magic-items.js";
import type { Rarity } from "../characters/tiers.js";
import type { Edition } from "../choices.js";
import { nameKey } from "../names.js";
import { inWords } from "../wording.js";
import { BASE_KIND_TABLE, type BaseKind } from "./bases.js";
import type { ItemDesign } from "./design.js";
import { type Findings, misspelt } from "./findings.js";
import { runsOut, type Usage } from "./tables.js";

/** The published item that a design makes. */
export interface ListedItem {
  name: string;
  rarity: Rarity;
  /** Null, as is `requiresAttunement`, for an item that the catalogue lacks. */
  category: MagicItemCategory | null;
  requiresAttunement: boolean | null;
  variantOf: string | null;
  powers: ItemPowers | null;
  /** False where the rarity is the design's `listedRarity`. */
  isRatedByCatalogue: boolean;
  own?: OwnFacts | null;
}

export function isListed(design: ItemDesign): boolean {
  return design.listedItem !== null || design.listedRarity !== null;
}

/** Null for an unlisted design, and for a listed one whose rarity can't be told. */
export function resolveListedItem(
  design: ItemDesign,
  catalogue: Catalogue,
  findings: Findings,
): ListedItem | null {
  if (!isListed(design)) {
    noteBorrowedName(design.name, catalogue, findings);
    return null;
  }
  const known = design.listedItem === null ? undefined : findListed(design.listedItem, catalogue);
  const name = known?.name ?? design.listedItem ?? design.name;
  const rarity = known?.rarity ?? design.listedRarity;
  if (rarity === null) {
    refuseWithoutRarity(name, known, catalogue, findings);
    return null;
  }
  const path = [known?.rarity ? "listedItem" : "listedRarity"];
  if (rarity === "MUNDANE") {
    findings.refuse("listing.mundane", {}, path);
    return null;
  }
  if (design.listedRarity !== null && design.listedRarity !== rarity) {
    findings.warn(`${name} is ${inWords(rarity)}, so the rarity that was given is ignored.`, [
      "listedRarity",
    ]);
  }
  return listedItemOf(name, rarity, catalogue.edition, known);
}

export function listedItemOf(
  name: string,
  rarity: Rarity,
  edition: Edition,
  known?: MagicItem,
): ListedItem {
  return {
    name,
    rarity,
    category: known?.category ?? null,
    requiresAttunement: known?.requiresAttunement ?? null,
    variantOf: known?.variantOf ?? null,
    powers: known?.own ? ownPowers(known.own) : known ? findPowers(known.name, edition) : null,
    own: known?.own,
    isRatedByCatalogue: known?.rarity === rarity,
  };
}

/** A bare "Weapon" finds its family, so that the refusal can name the variants. */
function findListed(name: string, catalogue: Catalogue): MagicItem | undefined {
  return readItemName(name, catalogue).listedItem ?? catalogue.findMagicItem(name);
}

/** An item that is used up costs far less, so a design must not become one unnoticed. */
export function noteIfUsedUp(
  { name, category }: ListedItem,
  kind: BaseKind,
  pricedSpells: readonly { usage: Usage }[],
  findings: Findings,
): void {
  if (BASE_KIND_TABLE[kind].consumable) {
    if (category === null || category === kind) return;
    const message = `${name} is not a ${inWords(kind)}, but its base is, so it is priced as one and gone after one use.`;
    findings.askGm(message, ["base"]);
    findings.warn(message, ["base"]);
  } else if (runsOut(pricedSpells)) {
    findings.warn(
      `Every spell of ${name} runs out, so it is priced as an item that is used up. If it lasts, let a spell recharge, or be cast at will.`,
      ["spells"],
    );
  }
}

function refuseWithoutRarity(
  name: string,
  known: MagicItem | undefined,
  catalogue: Catalogue,
  findings: Findings,
): void {
  if (known) {
    findings.refuse("listing.rarityVaries", { name, variants: known.variants }, ["listedItem"]);
  } else {
    findings.refuse("listing.unknown", misspelt(name, catalogue.magicItems), ["listedItem"]);
  }
}

/** A cheap design must not pass for a Holy Avenger. */
export function namesakeOf(name: string, catalogue: Catalogue): MagicItem | undefined {
  const { listedItem, base, spell } = readItemName(name, catalogue);
  if (!listedItem) return undefined;
  // A "Wand of Fireball" or a "Mithral Breastplate" says only what any design may put into it.
  const isDescription =
    spell !== null || (base !== null && /^(Adamantine|Mithral) /.test(listedItem.name));
  return isDescription && nameKey(name) !== nameKey(listedItem.name) ? undefined : listedItem;
}

function noteBorrowedName(name: string, catalogue: Catalogue, findings: Findings): void {
  const namesake = namesakeOf(name, catalogue);
  if (!namesake) return;
  findings.askGm(
    `The design has the name of the listed item "${namesake.name}", but is not made as that item.`,
    ["name"],
  );
}
