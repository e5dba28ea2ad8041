import type { Queries } from "../../db/database.js";
import { CAMPAIGN, toCampaign } from "../../engine/campaign.js";
import { Refusal } from "../../engine/errors.js";
import { command } from "../../engine/write/command.js";
import { change } from "../../engine/write/effects.js";
import { requireVersion } from "../../engine/write/versions.js";
import { type Path, problem } from "../../rules/problems.js";
import {
  type Calendar,
  type CalendarDate,
  calendarWith,
  dateTextOn,
  dayOf,
  MAX_DAY,
} from "../../rules/time/calendar.js";
import type { SetCalendarInput } from "../../schema/time/time.js";
import type { HistoryFilter } from "../history/conditions.js";

export const setCalendar = command({
  name: "setCalendar",
  role: "GM",
  campaign: "campaignId",
  async apply(write, input: SetCalendarInput) {
    requireVersion(write, write.campaign, input);
    const { id, day } = write.campaign;
    const { value: calendar, problems } = calendarWith(input, day);
    if (!calendar) return write.refuse(...problems);
    await change(write, CAMPAIGN, id, { calendar });
    write.record(
      "CALENDAR_SET",
      `The calendar was set. It is ${String(dateTextOn(calendar, day))}.`,
    );
    return { campaignId: id };
  },
});

export function dayOrRefusal(calendar: Calendar, date: CalendarDate, path: Path): number {
  const { value: day, problems } = dayOf(calendar, date, path);
  if (day === null) throw new Refusal(problems);
  if (Math.abs(day) <= MAX_DAY) return day;
  throw new Refusal([problem("calendar.tooFar", { maxDays: MAX_DAY }, path)]);
}

/** The same filter, with its dates turned into days. */
export async function withDatesAsDays<Filter extends HistoryFilter>(
  db: Queries,
  campaignId: string,
  filter: Filter,
): Promise<Filter> {
  const { fromDate, toDate } = filter;
  const row = (fromDate ?? toDate) && (await db.campaign.findUnique({ where: { id: campaignId } }));
  if (!row) return filter;
  const { calendar } = toCampaign(row);
  const from = fromDate && dayOrRefusal(calendar, fromDate, ["filter", "fromDate"]);
  const to = toDate && dayOrRefusal(calendar, toDate, ["filter", "toDate"]);
  return {
    ...filter,
    ...(from != null && { fromDay: Math.max(from, filter.fromDay ?? from) }),
    ...(to != null && { toDay: Math.min(to, filter.toDay ?? to) }),
  };
}
