// The combinations that the rules forbid. Each check copes with parts that could not be resolved.
import type { Catalogue } from "../catalogue/catalogue.js";
import { inWords } from "../wording.js";
import { BASE_KIND_TABLE, type BaseKind } from "./bases.js";
import type { ItemDesign } from "./design.js";
import type { Findings } from "./findings.js";
import { MATERIAL_TABLE, materialName, MATERIALS } from "./material-table.js";
import { readEquipment } from "./resolve-base.js";
import { isListed } from "./resolve-listed-item.js";
import type { ResolvedSpell } from "./resolve-spell.js";
import type { ItemRulesetTables } from "./rulesets/shape.js";
import { CHARGE_POOL_TABLE } from "./tables.js";

export function checkConsumable(
  design: ItemDesign,
  kind: BaseKind | null,
  findings: Findings,
): void {
  if (kind === null || !BASE_KIND_TABLE[kind].consumable) return;
  design.spells.forEach(({ name, usage }, index) => {
    if (usage === "SINGLE_USE") return;
    findings.refuse("spell.outlastsBase", { name, kind }, ["spells", index, "usage"]);
  });
}

export function checkChargePool(
  design: ItemDesign,
  spells: readonly (ResolvedSpell | null)[],
  findings: Findings,
): void {
  const { size } = CHARGE_POOL_TABLE[design.chargePool];
  spells.forEach((spell, index) => {
    if (spell?.usage !== "CHARGES" || spell.level <= size) return;
    findings.refuse(
      "spell.poolTooSmall",
      { name: spell.name, charges: spell.level, poolSize: size },
      ["spells", index, "usage"],
    );
  });
  if (design.chargePool !== "THREE" && !design.spells.some(({ usage }) => usage === "CHARGES")) {
    findings.warn("No spell spends charges, so the charge pool is ignored.", ["chargePool"]);
  }
}

export function checkMaterials(
  { materials }: ItemDesign,
  { title, materialsNeedGm }: ItemRulesetTables,
  findings: Findings,
): void {
  materials.forEach(({ material, origin }, index) => {
    const name = materialName(material);
    const needed = MATERIAL_TABLE[material].origin;
    if (materials.findIndex((each) => each.material === material) < index) {
      findings.refuse("material.repeated", { name }, ["materials", index, "material"]);
    }
    if (needed !== undefined && origin !== needed) {
      findings.refuse("material.wrongOrigin", { name, origin: needed }, [
        "materials",
        index,
        "origin",
      ]);
    } else if (origin !== "ORDINARY") {
      findings.askGm(`${name} from a ${inWords(origin)} is at hand.`, [
        "materials",
        index,
        "origin",
      ]);
    }
    if (materialsNeedGm) {
      const message = `${name} goes into the item, though ${title} has no rules for materials.`;
      findings.askGm(message, ["materials", index]);
    }
  });
}

const MUNDANE_MATERIALS = MATERIALS.filter((material) => MATERIAL_TABLE[material].mundane);

export function checkMundane(design: ItemDesign, catalogue: Catalogue, findings: Findings): void {
  if (design.spells.length > 0 || isListed(design)) return;
  if (design.base.source !== "CRAFTED") {
    findings.refuse("design.nothingToMake", {}, ["base", "source"]);
  } else if (design.base.price !== null && !readEquipment(design.base.name, catalogue)?.price) {
    findings.askGm(`The price of ${design.base.name}, ${design.base.price}, comes from no table.`, [
      "base",
      "price",
    ]);
  }
  design.materials.forEach(({ material }, index) => {
    if (MATERIAL_TABLE[material].mundane) return;
    findings.refuse(
      "material.needsMagic",
      { name: materialName(material), mundane: MUNDANE_MATERIALS },
      ["materials", index, "material"],
    );
  });
}
