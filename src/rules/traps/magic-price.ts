import { parseCoins } from "../coins.js";
import { type Copper, formatMoney } from "../money.js";
import { type QuoteLine, totalOf } from "../quotes.js";
import { resetOf, type TrapDesign, type TrapSpell } from "./design.js";
import { costLine, finishLines, timeLine } from "./price-lines.js";
import { isTriggerAlarm } from "./spells.js";
import type { TrapTables } from "./tables/shape.js";
import { COMMON } from "./tables/srd35.js";

export interface MagicPrice {
  lines: QuoteLine[];
  xpCost: number;
}

/** A device pays for each spell, its components and its hired caster, and takes its time from that. */
export function priceDevice(design: TrapDesign, { device }: TrapTables): MagicPrice {
  const rate = resetOf(design) === "AUTOMATIC" ? device.automatic : device.oneShot;
  const paidSpells = design.spells.filter((spell) => !isTriggerAlarm(spell));
  const costs = [
    costLine("deviceBase", "A magic device", device.baseCost),
    ...paidSpells.flatMap((spell) => [
      castingLine("spell", spell.name, spell, rate.cost),
      componentLine(spell, rate.componentMultiplier),
    ]),
    ...hireLines(design),
  ];
  const days = Math.ceil(totalOf(costs).cost / COMMON.deviceCostPerDay);
  const time = timeLine("device", `A day for each ${formatMoney(COMMON.deviceCostPerDay)}`, days);
  const xpCost = paidSpells.reduce((total, spell) => total + rate.xp * strengthOf(spell), 0);
  return { lines: finishLines(design, costs, time), xpCost };
}

/** A spell trap costs only its components and its hired casters. */
export function priceSpellTrap(design: TrapDesign): MagicPrice {
  const paidSpells = design.spells.filter((spell) => !isTriggerAlarm(spell));
  const costs = [...paidSpells.map((spell) => componentLine(spell, 1)), ...hireLines(design)];
  return { lines: finishLines(design, costs, timeLine("casting", "Casting", 1)), xpCost: 0 };
}

/** Even a free Alarm is paid for when an NPC casts it. */
function hireLines({ spells }: TrapDesign): QuoteLine[] {
  return spells
    .filter(({ hired }) => hired)
    .map((spell) =>
      castingLine("hiredCaster", `Hired caster for ${spell.name}`, spell, COMMON.hiredCasterFee),
    );
}

function castingLine(rule: string, subject: string, spell: TrapSpell, rate: Copper): QuoteLine {
  const level = spell.level === 0 ? "½" : spell.level;
  const arithmetic = `${formatMoney(rate)} × caster level ${spell.casterLevel} × spell level ${level}`;
  return costLine(rule, `${subject}: ${arithmetic}`, rate * strengthOf(spell));
}

function componentLine({ name, componentCost }: TrapSpell, multiplier: number): QuoteLine {
  const price = parseCoins(componentCost ?? 0);
  const arithmetic = multiplier === 1 ? "" : `: ${formatMoney(price)} × ${multiplier}`;
  return costLine("components", `Components of ${name}${arithmetic}`, price * multiplier);
}

/** Caster level × spell level, where level 0 counts as a half. */
function strengthOf({ casterLevel, level }: TrapSpell): number {
  return casterLevel * Math.max(level, 0.5);
}
