import type { HouseRules } from "../house-rules.js";
import { type Copper, copper, formatMoney, gp, scaleCopper } from "../money.js";
import { type QuoteLine, totalOf } from "../quotes.js";
import { counted, inWords } from "../wording.js";
import { BASE_KIND_TABLE } from "./bases.js";
import type { ItemDesign } from "./design.js";
import type { Findings } from "./findings.js";
import { materialName } from "./material-table.js";
import type { ResolvedDesign, ResolvedMaterial } from "./resolve-design.js";
import type { ResolvedSpell } from "./resolve-spell.js";
import { ITEM_RULING } from "./rulings.js";
import {
  atLevel,
  CHARGE_POOL_TABLE,
  type ChargePool,
  halved,
  multipliersFor,
  type Price,
  RARITY_PRICES,
  SCROLL_COSTS,
  USAGE_TABLE,
} from "./tables.js";

const MUNDANE_WORK_PER_DAY = gp(10);

/** The price step by step: base, spells or rarity, materials, discounts, quantity. */
export function priceLines(
  resolved: ResolvedDesign,
  houseRules: HouseRules,
  findings: Findings,
): QuoteLine[] {
  const { design } = resolved;
  const parts = [
    baseLine(resolved, findings),
    ...resolved.spells.flatMap((spell) => [
      infusionLine(spell, design.chargePool, houseRules, findings),
      ...supplyLines(spell),
    ]),
    ...rarityLines(resolved, findings),
    ...resolved.materials.map(materialLine),
  ];
  return [...parts, ...adjustmentLines(totalOf(parts), design, findings)];
}

function line(rule: string, label: string, cost: number, days = 0): QuoteLine {
  return { rule, label, cost: copper(cost), days };
}

function baseLine(
  { base: { name, source, price }, design }: ResolvedDesign,
  findings: Findings,
): QuoteLine {
  if (source === "OWNED") {
    const unpaid = design.base.price === null ? "" : `, so its ${design.base.price} is not paid`;
    return line("item.base.owned", `${name}, already owned${unpaid}`, 0);
  }
  if (source === "BOUGHT") return line("item.base.bought", `${name}, bought`, price);
  findings.relyOn(ITEM_RULING.mundane);
  const label = `${name}, crafted: half of ${formatMoney(price)}, and a day for each ${formatMoney(MUNDANE_WORK_PER_DAY)}`;
  return line(
    "item.base.crafted",
    label,
    scaleCopper(price, 1, 2, "up"),
    Math.ceil(price / MUNDANE_WORK_PER_DAY),
  );
}

function infusionLine(
  spell: ResolvedSpell,
  pool: ChargePool,
  houseRules: HouseRules,
  findings: Findings,
): QuoteLine {
  const { name, level, usage } = spell;
  if (usage === "AT_WILL") findings.relyOn(ITEM_RULING.atWillTime);
  if (usage === "CHARGES" && pool !== "THREE") findings.relyOn(ITEM_RULING.chargePool);
  if (usage === "CHARGES" && level === 0) findings.relyOn(ITEM_RULING.cantripCharge);
  const { cost, days } = atLevel(SCROLL_COSTS, level);
  const { costMultiplier, timeMultiplier } = multipliersFor(spell, pool, houseRules);
  const what = `${name} (${levelText(level)}), ${usageText(spell, pool)}`;
  const sum = `${formatMoney(cost)} × ${costMultiplier}, ${counted(days, "day")} × ${timeMultiplier}`;
  const label = usage === "SINGLE_USE" ? what : `${what}: ${sum}`;
  return line(USAGE_TABLE[usage].rule, label, cost * costMultiplier, days * timeMultiplier);
}

export function levelText(level: number): string {
  return level === 0 ? "cantrip" : `level ${level}`;
}

function usageText({ usage, uses }: ResolvedSpell, pool: ChargePool): string {
  if (usage === "LIMITED") return counted(uses ?? 1, "use");
  if (usage === "CHARGES") return `from ${CHARGE_POOL_TABLE[pool].size} charges`;
  return USAGE_TABLE[usage].name;
}

/** Paid once, however often the item casts the spell. */
function supplyLines({ name, componentCost, copyCost }: ResolvedSpell): QuoteLine[] {
  return [
    line("item.components", `Components of ${name}`, componentCost),
    line("item.copy", `A copy of ${name}`, copyCost),
  ].filter(({ cost }) => cost > 0);
}

function rarityLines(
  { listedItem, spells, base }: ResolvedDesign,
  findings: Findings,
): QuoteLine[] {
  const full = listedItem && spells.length === 0 && RARITY_PRICES[listedItem.rarity];
  if (!full) return [];
  findings.relyOn(ITEM_RULING.listedWithoutSpells);
  const { consumable } = BASE_KIND_TABLE[base.kind];
  const { cost, days } = consumable ? halved(full) : full;
  const label = `${listedItem.name}, priced as ${inWords(listedItem.rarity)}`;
  return [
    line(
      "item.rarity",
      consumable ? `${label} and halved for a ${inWords(base.kind)}` : label,
      cost,
      days,
    ),
  ];
}

function materialLine({ material, least, paid }: ResolvedMaterial): QuoteLine {
  const basis = paid > least ? "the amount chosen" : "the least that this item takes";
  return line("item.material", `${materialName(material)}, ${basis}`, paid);
}

/** Each line is the step from one running total to the next, so the gold is rounded only once. */
function adjustmentLines(
  subtotal: Price,
  { base, workshop, quantity }: ItemDesign,
  findings: Findings,
): QuoteLine[] {
  const lines: QuoteLine[] = [];
  let total = subtotal;
  const adjust = (rule: string, label: string, cost: Copper, days: number): void => {
    lines.push(line(rule, label, cost - total.cost, days - total.days));
    total = { cost, days };
  };
  const costAt = (percent: number): Copper =>
    scaleCopper(subtotal.cost, percent, base.suited ? 200 : 100, "up");

  if (base.suited) adjust("item.suited", "A suited base halves the gold", costAt(100), total.days);
  if (workshop) {
    const { name, costPercent, timePercent } = workshop;
    const label = `${name ?? "Workshop"}: ${costPercent}% of the gold, ${timePercent}% of the days`;
    findings.askGm(`${label}.`, ["workshop"]);
    adjust(
      "item.workshop",
      label,
      costAt(costPercent),
      Math.ceil((total.days * timePercent) / 100),
    );
  }
  if (total.days < 1) adjust("item.minimumDay", "Any work takes a day", total.cost, 1);
  if (quantity > 1) {
    const label = `${quantity - 1} more, each at ${formatMoney(total.cost)} and ${counted(total.days, "day")}`;
    adjust("item.quantity", label, copper(total.cost * quantity), total.days * quantity);
  }
  return lines;
}
