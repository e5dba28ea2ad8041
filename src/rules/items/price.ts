import type { HouseRules } from "../house-rules.js";
import { type Copper, copper, formatMoney, gp, scaleCopper } from "../money.js";
import { line, type QuoteLine, totalOf } from "../quotes.js";
import { counted } from "../wording.js";
import type { Findings } from "./findings.js";
import { piecesPerPrice } from "./item-sorts.js";
import { materialName } from "./material-table.js";
import { magicLines, priceByRarity } from "./price-magic.js";
import type { ResolvedDesign, ResolvedMaterial } from "./resolve-design.js";
import { ITEM_RULING } from "./rulings.js";
import type { Price } from "./tables.js";
import { priceInWorkshop, type WorkshopRates } from "./workshops.js";

const MUNDANE_WORK_PER_DAY = gp(10);

/** The price step by step: base, magic, materials, supplies, discounts, quantity. */
export function priceLines(
  resolved: ResolvedDesign,
  houseRules: HouseRules,
  findings: Findings,
  supplies: readonly QuoteLine[] = [],
): QuoteLine[] {
  const materials = [...resolved.materials.map(materialLine), ...supplies];
  const base = baseLine(resolved, findings);
  const parts = [base, ...magicLines(resolved, houseRules, findings), ...materials];
  const { workshop } = resolved.design;
  if (workshop) findings.askGm(`${workshopText(workshop)}.`, ["workshop"]);
  const onePiece = [...parts, ...adjustmentLines(totalOf(parts), totalOf([base]), resolved)];
  return [
    ...onePiece,
    ...quantityLines(totalOf(onePiece), totalOf(materials).cost, resolved, findings),
  ];
}

function baseLine(resolved: ResolvedDesign, findings: Findings): QuoteLine {
  const { name, source, price } = resolved.base;
  if (source === "OWNED") {
    const given = resolved.design.base.price;
    const unpaid = given === null ? "" : `, so its ${given} is not paid`;
    return line("item.base.owned", `${name}, already owned${unpaid}`, 0);
  }
  if (source === "BOUGHT") return line("item.base.bought", `${name}, bought`, price);
  findings.relyOn(...resolved.ruleset.rulings.craftedBase);
  const label = `${name}, crafted: half of ${formatMoney(price)}, and a day for each ${formatMoney(MUNDANE_WORK_PER_DAY)}`;
  const { cost, days } = mundaneWork(1, resolved);
  return line("item.base.crafted", label, cost, days);
}

/** Crafting so many pieces of the base in one go. */
function mundaneWork(pieces: number, { base: { bundle }, ruleset }: ResolvedDesign): Price {
  return {
    cost: scaleCopper(bundle.price, pieces, 2 * bundle.size, ruleset.mundaneRounding),
    days: Math.ceil((bundle.price * pieces) / (bundle.size * MUNDANE_WORK_PER_DAY)),
  };
}

function materialLine({ material, least, paid }: ResolvedMaterial): QuoteLine {
  const basis = paid > least ? "the amount chosen" : "the least that this item takes";
  return line("item.material", `${materialName(material)}, ${basis}`, paid);
}

function workshopText({ name, costPercent, timePercent, magicOnly }: WorkshopRates): string {
  const scope = magicOnly ? ", but not of the base" : "";
  return `${name ?? "Workshop"}: ${costPercent}% of the gold, ${timePercent}% of the days${scope}`;
}

/** Each line is the step from one running total to the next, so the gold is rounded only once. */
function adjustmentLines(
  subtotal: Price,
  base: Price,
  { design, workshop }: ResolvedDesign,
): QuoteLine[] {
  const { suited } = design.base;
  const lines: QuoteLine[] = [];
  let total = subtotal;
  const adjust = (rule: string, label: string, cost: Copper, days: number): void => {
    lines.push(line(rule, label, cost - total.cost, days - total.days));
    total = { cost, days };
  };
  const halve = (cost: Copper): Copper => scaleCopper(cost, 1, suited ? 2 : 1, "up");

  if (suited) adjust("item.suited", "A suited base halves the gold", halve(total.cost), total.days);
  if (workshop) {
    const { cost, days } = priceInWorkshop(subtotal, base, workshop);
    adjust("item.workshop", workshopText(workshop), halve(cost), days);
  }
  if (total.days < 1) adjust("item.minimumDay", "Any work takes a day", total.cost, 1);
  return lines;
}

function quantityLines(
  one: Price,
  materials: Copper,
  resolved: ResolvedDesign,
  findings: Findings,
): QuoteLine[] {
  const { quantity } = resolved.design;
  const more = quantity - 1;
  if (more === 0) return [];
  const isMundaneBatch = resolved.tier.rarity === "MUNDANE" && resolved.base.source === "CRAFTED";
  const isAmmunitionBatch = resolved.magicPrice.basis === "RARITY" && piecesPerPrice(resolved) > 1;
  if (!isMundaneBatch && !isAmmunitionBatch) {
    const label = `${more} more, each at ${formatMoney(one.cost)} and ${counted(one.days, "day")}`;
    return [line("item.quantity", label, one.cost * more, one.days * more)];
  }
  if (isMundaneBatch) findings.relyOn(ITEM_RULING.mundaneBatch);
  const { cost, days } = batchPrice(quantity, materials, resolved);
  const label = `${more} more, in one batch of ${formatMoney(cost)} and ${counted(days, "day")}`;
  return [line("item.quantity", label, cost - one.cost, days - one.days)];
}

function batchPrice(pieces: number, materials: Copper, resolved: ResolvedDesign): Price {
  const { base, magicPrice } = resolved;
  const forEach = (cost: Copper): Price => ({ cost: copper(cost * pieces), days: 0 });
  const bases = base.source === "CRAFTED" ? mundaneWork(pieces, resolved) : forEach(base.price);
  const magic = "row" in magicPrice ? [priceByRarity(magicPrice.row, resolved, pieces)] : [];
  const subtotal = totalOf([bases, ...magic, forEach(materials)]);
  return totalOf([subtotal, ...adjustmentLines(subtotal, bases, resolved)]);
}
