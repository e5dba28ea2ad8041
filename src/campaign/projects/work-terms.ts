// The columns of a project that say who shares its days, and what a day of an activity does.
import type * as rows from "../../db/models.js";
import { toCopper } from "../../engine/records.js";
import type { Tool } from "../../rules/characters/tools.js";
import { type DailyRates, MAX_DAILY_RATE } from "../../rules/time/activities.js";
import { wholeNumber } from "../../rules/validation.js";

export type StoredWorkTerms = Pick<
  rows.Project,
  "assistantIds" | "costPerDayCp" | "incomePerDayCp" | "trains"
>;

export interface WorkTerms extends DailyRates {
  assistantIds: string[];
  trains: Tool | null;
}

export const dailyRate = wholeNumber(0, MAX_DAILY_RATE).default(0);

/** What every other kind of project holds. */
export const NO_ACTIVITY = { costPerDayCp: 0, incomePerDayCp: 0, trains: null };

export function withWorkTerms<Row extends StoredWorkTerms>({
  assistantIds,
  costPerDayCp,
  incomePerDayCp,
  trains,
  ...row
}: Row): Omit<Row, keyof StoredWorkTerms> & WorkTerms {
  return {
    ...row,
    assistantIds: assistantIds as string[],
    costPerDay: toCopper(costPerDayCp),
    incomePerDay: toCopper(incomePerDayCp),
    trains: trains as Tool | null,
  };
}
