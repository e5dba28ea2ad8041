import type { Catalogue } from "../catalogue/catalogue.js";
import type { MagicItem } from "../catalogue/magic-items.js";
import type { Rarity } from "../characters/tiers.js";
import { inWords, listed } from "../wording.js";
import type { ItemDesign } from "./design.js";
import type { Findings } from "./findings.js";

/** The published item that a design makes. */
export interface Listing {
  name: string;
  rarity: Rarity;
  /** Null for an item that the catalogue lacks. */
  requiresAttunement: boolean | null;
}

export function isListed(design: ItemDesign): boolean {
  return design.listedItem !== null || design.listedRarity !== null;
}

/** Null for an unlisted design, and for a listed one that can't be priced. */
export function resolveListing(
  design: ItemDesign,
  catalogue: Catalogue,
  findings: Findings,
): Listing | null {
  if (!isListed(design)) {
    noteBorrowedName(design.name, catalogue, findings);
    return null;
  }
  const known = design.listedItem === null ? undefined : catalogue.findMagicItem(design.listedItem);
  const name = known?.name ?? design.listedItem ?? design.name;
  const rarity = known?.rarity ?? design.listedRarity;
  if (rarity === null) {
    refuseWithoutRarity(name, known, catalogue, findings);
    return null;
  }
  const path = [known?.rarity ? "listedItem" : "listedRarity"];
  if (rarity === "MUNDANE") {
    findings.refuse(
      "INVALID_INPUT",
      "A listed item is COMMON or rarer. For a mundane item, leave `listedRarity` out.",
      path,
    );
    return null;
  }
  if (rarity === "ARTIFACT" && design.spells.length === 0) {
    findings.refuse(
      "INVALID_INPUT",
      "An artifact has no price by rarity. Give the spells that it holds.",
      path,
    );
    return null;
  }
  if (design.listedRarity !== null && design.listedRarity !== rarity) {
    findings.warn(`${name} is ${inWords(rarity)}, so \`listedRarity\` is ignored.`, [
      "listedRarity",
    ]);
  }
  findings.askGm(`The design makes the listed item "${name}" (${inWords(rarity)}).`, path);
  return { name, rarity, requiresAttunement: known?.requiresAttunement ?? null };
}

function refuseWithoutRarity(
  name: string,
  known: MagicItem | undefined,
  catalogue: Catalogue,
  findings: Findings,
): void {
  if (known) {
    const variants = listed(
      known.variants.map((variant) => `"${variant}"`),
      "or",
    );
    findings.refuse(
      "INVALID_INPUT",
      `The rarity of "${name}" varies. Name one of its variants: ${variants}.`,
      ["listedItem"],
    );
  } else {
    findings.refuseName(
      "magic item",
      name,
      catalogue.magicItems,
      "For any other published item, give its `listedRarity`.",
      ["listedItem"],
    );
  }
}

/** A cheap design must not pass for a Holy Avenger. */
export function namesakeOf(name: string, catalogue: Catalogue): MagicItem | undefined {
  const namesake = catalogue.findMagicItem(name);
  // "Shield" and "Weapon" find the families of +1 items, but claim nothing.
  return namesake?.name.includes("+") && !name.includes("+") ? undefined : namesake;
}

function noteBorrowedName(name: string, catalogue: Catalogue, findings: Findings): void {
  const namesake = namesakeOf(name, catalogue);
  if (!namesake) return;
  findings.askGm(
    `The design has the name of the listed item "${namesake.name}", but no \`listedItem\`.`,
    ["name"],
  );
}
