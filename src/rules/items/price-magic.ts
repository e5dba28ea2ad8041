// Step 2 of an item's price: its magic, by its spells or by one row of a table.
import type { HouseRules } from "../house-rules.js";
import { formatMoney, scaleCopper } from "../money.js";
import { line, type QuoteLine } from "../quotes.js";
import { counted, inWords, levelText } from "../wording.js";
import type { Categorized } from "./categorized.js";
import { Findings } from "./findings.js";
import { hasConsumableBase, isConsumable, piecesPerPrice } from "./item-sorts.js";
import type { ResolvedDesign } from "./resolve-design.js";
import type { ResolvedSpell } from "./resolve-spell.js";
import { ITEM_RULING } from "./rulings.js";
import {
  atLevel,
  CHARGE_POOL_TABLE,
  type ChargePool,
  halved,
  infusionPrice,
  multipliersFor,
  type Price,
  USAGE_TABLE,
} from "./tables.js";

const OWN_ROW = ", by the table's own row";

export function magicLines(
  resolved: ResolvedDesign,
  houseRules: HouseRules,
  findings: Findings,
): QuoteLine[] {
  const { magicPrice, method, listedItem, design } = resolved;
  findings.relyOn(...method.rulings);
  const name = listedItem?.name ?? design.name;
  switch (magicPrice.basis) {
    case "NO_MAGIC":
      return [];
    case "SPELLS":
      return resolved.spells.flatMap((spell) => [
        infusionLine(spell, resolved, houseRules, findings),
        ...supplyLines(spell),
      ]);
    case "RARITY":
      return [rarityLine(name, magicPrice.row, resolved, findings)];
    case "SCROLL_LEVEL":
      return [rowLine("item.scrollLevel", `${name}, priced by its level`, magicPrice.row)];
    case "LISTED_ROW":
      return [rowLine("item.listedRow", `${name}, at its own price`, magicPrice.row)];
  }
}

function rowLine(rule: string, label: string, { cost, days, isOwnRow }: Price): QuoteLine {
  return line(rule, isOwnRow ? label + OWN_ROW : label, cost, days);
}

function rarityLine(name: string, row: Price, item: ResolvedDesign, findings: Findings): QuoteLine {
  const { ruleset, base, tier } = item;
  findings.relyOn(...ruleset.rulings.rarity);
  if (!item.listedItem) findings.relyOn(ITEM_RULING.unlistedRarity);
  const label = `${name}, priced as ${inWords(tier.rarity)}`;
  if (!isConsumable(item)) return rowLine("item.rarity", label, row);
  const pieces = piecesPerPrice(item);
  if (pieces > 1) findings.relyOn(ITEM_RULING.ammunition);
  const consumable = hasConsumableBase(item) ? inWords(base.kind) : "consumable";
  const share = pieces > 1 ? `, which makes ${pieces} pieces` : "";
  return rowLine("item.rarity", `${label} and halved for a ${consumable}${share}`, {
    ...row,
    ...priceByRarity(row, item, 1),
  });
}

/** Of the magic in so many pieces that are made together. */
export function priceByRarity(row: Price, item: Categorized, pieces: number): Price {
  const { cost, days } = isConsumable(item) ? halved(row) : row;
  const share = piecesPerPrice(item);
  return { cost: scaleCopper(cost, pieces, share, "up"), days: Math.ceil((days * pieces) / share) };
}

function infusionLine(
  spell: ResolvedSpell,
  { design: { chargePool: pool }, ruleset }: ResolvedDesign,
  houseRules: HouseRules,
  findings: Findings,
): QuoteLine {
  const { name, level, usage } = spell;
  if (usage === "AT_WILL") findings.relyOn(ITEM_RULING.atWillTime);
  if (usage === "CHARGES" && pool !== "THREE") findings.relyOn(ITEM_RULING.chargePool);
  if (usage === "CHARGES" && level === 0) findings.relyOn(ITEM_RULING.cantripCharge);
  const { cost, days, isOwnRow } = atLevel(ruleset.scrolls, level);
  const { costMultiplier, timeMultiplier } = multipliersFor(spell, pool, houseRules);
  const what = `${name} (${levelText(level)}), ${usageText(spell, pool)}${isOwnRow ? OWN_ROW : ""}`;
  const sum = `${formatMoney(cost)} × ${costMultiplier}, ${counted(days, "day")} × ${timeMultiplier}`;
  const label = usage === "SINGLE_USE" ? what : `${what}: ${sum}`;
  const price = infusionPrice(spell, pool, ruleset.scrolls, houseRules);
  return line(USAGE_TABLE[usage].rule, label, price.cost, price.days);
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
