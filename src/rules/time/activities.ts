// Any use of downtime that makes nothing: research, a job, training.
import { z } from "zod";
import type { Sheet } from "../characters/sheet.js";
import { type Tool, TOOLS } from "../characters/tools.js";
import { parseCoins } from "../coins.js";
import { issueOf } from "../issues.js";
import { type Copper, copper, formatMoney, gp } from "../money.js";
import { type Notice, notice } from "../problems.js";
import { MAX_DAYS_AT_ONCE } from "../projects/downtime.js";
import { coinsText, nameText, orDefault, orNull, wholeNumber } from "../validation.js";

export const MAX_DAILY_RATE = gp(1_000_000);
export const SRD_TRAINING = { days: 250, costPerDay: gp(1) };

/** Both are nothing for a project that is no activity. */
export interface DailyRates {
  costPerDay: Copper;
  incomePerDay: Copper;
}

const dailyRate = orDefault(coinsText, 0)
  .transform((coins) => parseCoins(coins))
  .refine(
    (rate) => rate <= MAX_DAILY_RATE,
    issueOf("input.amountTooHigh", { maxCp: MAX_DAILY_RATE }),
  );

export const activitySchema = z.object({
  name: nameText(),
  days: wholeNumber(1, MAX_DAYS_AT_ONCE),
  costPerDay: dailyRate,
  incomePerDay: dailyRate,
  trains: orNull(z.enum(TOOLS)),
});

export type Activity = z.output<typeof activitySchema>;

export function activityGmCalls({ days, costPerDay, incomePerDay, trains }: Activity): Notice[] {
  const calls = [];
  if (incomePerDay > 0) calls.push(notice("Income is the GM's call.", ["incomePerDay"]));
  if (trains !== null && (days < SRD_TRAINING.days || costPerDay < SRD_TRAINING.costPerDay)) {
    const message = `Training for less than ${SRD_TRAINING.days} days at ${formatMoney(SRD_TRAINING.costPerDay)} a day is the GM's call.`;
    calls.push(notice(message, [days < SRD_TRAINING.days ? "days" : "costPerDay"]));
  }
  return calls;
}

export function takingsFor(rates: DailyRates, days: number): { cost: Copper; income: Copper } {
  return { cost: copper(rates.costPerDay * days), income: copper(rates.incomePerDay * days) };
}

/** How much of the cost of days in a row can come out of their income, as each day is paid for first. */
export function payableFromIncome({ costPerDay, incomePerDay }: DailyRates, days: number): Copper {
  return copper(Math.min(costPerDay, incomePerDay) * (days - 1));
}

export function isProficient({ proficiencies }: Sheet, tool: Tool): boolean {
  return proficiencies.some((each) => each.tool === tool);
}

export function afterTraining(sheet: Sheet, tool: Tool): Sheet {
  if (isProficient(sheet, tool)) return sheet;
  const learned = { tool, expertise: false, expertiseSource: null, extraBonus: 0 };
  return { ...sheet, proficiencies: [...sheet.proficiencies, learned] };
}
