// The combinations that the rules forbid. Each check copes with parts that could not be resolved.
import type { Catalogue } from "../catalogue/catalogue.js";
import { inWords, listed } from "../wording.js";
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
    findings.refuse(
      "ILLEGAL_DESIGN",
      `A ${inWords(kind)} is gone after one use, so ${name} can't be ${usage}. Use SINGLE_USE, or a base that lasts.`,
      ["spells", index, "usage"],
    );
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
      "ILLEGAL_DESIGN",
      `${spell.name} spends ${spell.level} charges, and the pool holds ${size}. Choose a larger \`chargePool\`.`,
      ["spells", index, "usage"],
    );
  });
  if (design.chargePool !== "THREE" && !design.spells.some(({ usage }) => usage === "CHARGES")) {
    findings.warn("No spell has usage CHARGES, so `chargePool` is ignored.", ["chargePool"]);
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
      findings.refuse(
        "ILLEGAL_DESIGN",
        `${name} is listed twice. List it once, with the whole \`amount\`.`,
        ["materials", index, "material"],
      );
    }
    if (needed !== undefined && origin !== needed) {
      findings.refuse(
        "ILLEGAL_DESIGN",
        `${name} must come from a ${inWords(needed)}. If it does, set \`origin\` to ${needed}.`,
        ["materials", index, "origin"],
      );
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

const MUNDANE_MATERIALS = listed(
  MATERIALS.filter((material) => MATERIAL_TABLE[material].mundane).map(inWords),
);

export function checkMundane(design: ItemDesign, catalogue: Catalogue, findings: Findings): void {
  if (design.spells.length > 0 || isListed(design)) return;
  if (design.base.source !== "CRAFTED") {
    findings.refuse(
      "ILLEGAL_DESIGN",
      "There is nothing to make. Add a spell or a `listedItem`, or set the base's `source` to CRAFTED.",
      ["base", "source"],
    );
  } else if (design.base.price !== null && !readEquipment(design.base.name, catalogue)?.price) {
    findings.askGm(`The price of ${design.base.name}, ${design.base.price}, comes from no table.`, [
      "base",
      "price",
    ]);
  }
  design.materials.forEach(({ material }, index) => {
    if (MATERIAL_TABLE[material].mundane) return;
    findings.refuse(
      "ILLEGAL_DESIGN",
      `${materialName(material)} needs a spell or a \`listedItem\`. Only ${MUNDANE_MATERIALS} go into a mundane item.`,
      ["materials", index, "material"],
    );
  });
}
