import type { Catalogue } from "../catalogue/catalogue.js";
import { type Tier, TIER_OF, TIERS } from "../characters/tiers.js";
import { parseCoins } from "../coins.js";
import { type Copper, copper } from "../money.js";
import { BASE_KIND_TABLE } from "./bases.js";
import type { ItemDesign, ItemMaterial } from "./design.js";
import type { Findings } from "./findings.js";
import { checkChargePool, checkConsumable, checkMaterials, checkMundane } from "./legality.js";
import { type Material, MATERIAL_TABLE } from "./material-table.js";
import { checkNames } from "./name-checks.js";
import { resolveBase, type ResolvedBase } from "./resolve-base.js";
import {
  isListed,
  type ListedItem,
  noteIfUsedUp,
  resolveListedItem,
} from "./resolve-listed-item.js";
import { type ResolvedSpell, resolveSpell } from "./resolve-spell.js";
import { atLevel, MATERIAL_COSTS } from "./tables.js";

export interface ResolvedMaterial {
  material: Material;
  choice: string | null;
  /** The least that the item takes. */
  least: Copper;
  /** The design's `amount`. */
  asked: Copper;
  paid: Copper;
}

/** A design with every name looked up: all that pricing and finishing need. */
export interface ResolvedDesign {
  design: ItemDesign;
  base: ResolvedBase;
  spells: ResolvedSpell[];
  materials: ResolvedMaterial[];
  listedItem: ListedItem | null;
  totalSpellLevels: number;
  requiresAttunement: boolean;
}

/** Looks up and checks every part, even after one has failed. Null when there can be no price. */
export function resolveDesign(
  design: ItemDesign,
  catalogue: Catalogue,
  findings: Findings,
): ResolvedDesign | null {
  const base = resolveBase(design.base, catalogue, findings);
  const found = design.spells.map((spell, index) =>
    resolveSpell(spell, ["spells", index], catalogue, findings),
  );
  const listedItem = resolveListedItem(design, catalogue, findings);
  checkConsumable(design, base?.kind ?? design.base.kind, findings);
  checkChargePool(design, found, findings);
  checkMaterials(design, findings);
  checkMundane(design, catalogue, findings);

  const spells = found.filter((spell) => spell !== null);
  if (!base || spells.length < found.length || (isListed(design) && !listedItem)) return null;
  if (listedItem) noteIfUsedUp(listedItem, base.kind, design, findings);
  checkNames(design, base, catalogue, findings);
  const levels = spells.map(({ level }) => level);
  const usuallyAttuned = listedItem?.requiresAttunement ?? needsAttunement(base, spells);
  if (usuallyAttuned && design.requiresAttunement === false) {
    findings.askGm("The item does without the attunement that it would usually need.", [
      "requiresAttunement",
    ]);
  }
  return {
    design,
    base,
    spells,
    materials: design.materials.map((each) => resolveMaterial(each, Math.max(0, ...levels))),
    listedItem,
    totalSpellLevels: levels.reduce((total, level) => total + level, 0),
    requiresAttunement: design.requiresAttunement ?? usuallyAttuned,
  };
}

function needsAttunement(base: ResolvedBase, spells: readonly ResolvedSpell[]): boolean {
  const { worn } = BASE_KIND_TABLE[base.kind];
  return spells.some(
    ({ usage, uses }) => worn || (usage === "LIMITED" ? uses !== 1 : usage !== "SINGLE_USE"),
  );
}

function resolveMaterial(
  { material, amount, choice }: ItemMaterial,
  highestLevel: number,
): ResolvedMaterial {
  const { minimumCost = 0, defaultAmount } = MATERIAL_TABLE[material];
  const asked = amount === null ? (defaultAmount ?? copper(0)) : parseCoins(amount);
  const least = copper(
    defaultAmount === undefined
      ? Math.max(atLevel(MATERIAL_COSTS, highestLevel).cost, minimumCost)
      : 0,
  );
  return { material, choice, least, asked, paid: copper(Math.max(least, asked)) };
}

export function tierOf({
  listedItem,
  spells,
  totalSpellLevels,
  base,
  materials,
}: ResolvedDesign): Tier {
  if (listedItem) return TIER_OF[listedItem.rarity];
  const tier = spells.length > 0 ? tierForSpellLevels(totalSpellLevels) : TIER_OF.MUNDANE;
  // Such armor is an uncommon item by itself, and a cantrip must not make it easier.
  const isRareArmor =
    base.kind === "METAL_ARMOR" &&
    materials.some(({ material }) => material === "ADAMANTINE" || material === "MITHRIL");
  return isRareArmor && tier.minimumBonus < TIER_OF.UNCOMMON.minimumBonus ? TIER_OF.UNCOMMON : tier;
}

/** A cantrip counts 0, and is still magic. */
export function tierForSpellLevels(total: number): Tier {
  const levels = Math.max(total, 1);
  return TIERS.find(({ maxSpellLevels }) => levels <= (maxSpellLevels ?? 0)) ?? TIER_OF.ARTIFACT;
}
