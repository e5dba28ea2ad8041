import { isRarer, type Rarity, rarityOfSpellLevels, type Tier } from "../characters/tiers.js";
import { parseCoins } from "../coins.js";
import { type Copper, copper } from "../money.js";
import { noteApproval } from "./approval.js";
import { BASE_KIND_TABLE, type BaseKind } from "./bases.js";
import type { ItemDesign, ItemMaterial } from "./design.js";
import type { Findings } from "./findings.js";
import type { ItemRules } from "./item-rules.js";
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
import { type MagicPrice, methodFor, resolveMagicPrice } from "./resolve-method.js";
import { type ResolvedSpell, resolveSpell } from "./resolve-spell.js";
import { rulesetInForce } from "./rulesets/index.js";
import type { CraftingMethod, ItemRulesetTables } from "./rulesets/shape.js";
import { atLevel, MATERIAL_COSTS } from "./tables.js";
import { resolveWorkshop, type WorkshopRates } from "./workshops.js";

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
  ruleset: ItemRulesetTables;
  method: CraftingMethod;
  magicPrice: MagicPrice;
  tier: Tier;
  workshop: WorkshopRates | null;
}

/** Looks up and checks every part, even after one has failed. Null when there can be no price. */
export function resolveDesign(
  design: ItemDesign,
  { houseRules, catalogue, workshops }: ItemRules,
  findings: Findings,
): ResolvedDesign | null {
  const ruleset = rulesetInForce(houseRules);
  const base = resolveBase(design.base, catalogue, ruleset, findings);
  const baseKind = base?.kind ?? design.base.kind;
  const found = design.spells.map((spell, index) =>
    resolveSpell(spell, ["spells", index], catalogue, ruleset, findings),
  );
  const spells = found.filter((spell) => spell !== null);
  const levels = spells.map(({ level }) => level);
  const totalSpellLevels = levels.reduce((total, level) => total + level, 0);
  const listedItem = resolveListedItem(design, catalogue, findings);

  const isIdentified = spells.length === found.length && (listedItem !== null || !isListed(design));
  const rarity = listedItem?.rarity ?? unlistedRarity(design, baseKind, totalSpellLevels);
  const outline = { baseKind, spells, listedItem, rarity };
  const method = methodFor(outline, ruleset);
  const magicPrice = isIdentified ? resolveMagicPrice(outline, method, ruleset, findings) : null;
  noteApproval(design, outline, method, { houseRules, catalogue }, findings);
  checkConsumable(design, baseKind, findings);
  checkChargePool(design, found, findings);
  checkMaterials(design, ruleset, findings);
  checkMundane(design, catalogue, findings);
  const workshop = resolveWorkshop(design, isIdentified ? rarity : null, workshops, findings);

  if (!base || !magicPrice) return null;
  if (listedItem) {
    noteIfUsedUp(listedItem, base.kind, magicPrice.basis === "SPELLS" ? spells : [], findings);
  }
  checkNames(design, base, catalogue, findings);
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
    totalSpellLevels,
    requiresAttunement: design.requiresAttunement ?? usuallyAttuned,
    ruleset,
    method,
    magicPrice,
    tier: ruleset.tiers[rarity],
    workshop,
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

function unlistedRarity(
  { spells, materials }: ItemDesign,
  baseKind: BaseKind | null,
  totalSpellLevels: number,
): Rarity {
  const rarity = spells.length > 0 ? rarityOfSpellLevels(totalSpellLevels) : "MUNDANE";
  // Such armor is an uncommon item by itself, and a cantrip must not make it easier.
  const isRareArmor =
    baseKind === "METAL_ARMOR" &&
    materials.some(({ material }) => material === "ADAMANTINE" || material === "MITHRIL");
  return isRareArmor && isRarer("UNCOMMON", rarity) ? "UNCOMMON" : rarity;
}
