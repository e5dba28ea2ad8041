import {
  type CalendarDate,
  calendarWith,
  datedMonthsSchema,
  dateTextOn,
  type Month,
} from "../../rules/time/calendar.js";
import { CAMPAIGN } from "../entities/campaign.js";
import { command, type EventInput } from "../write/command.js";
import { change } from "../write/effects.js";
import { requireVersion, type VersionedInput } from "../write/versions.js";

export interface SetCalendarInput extends EventInput, VersionedInput {
  campaignId: string;
  months: Month[];
  today: CalendarDate;
}

export const setCalendar = command({
  name: "setCalendar",
  role: "GM",
  campaign: "campaignId",
  async apply(write, input: SetCalendarInput) {
    requireVersion(write, write.campaign, input);
    const { id, day } = write.campaign;
    const { months, today } = write.valid(datedMonthsSchema, input);
    const calendar = calendarWith(months, today, day);
    await change(write, CAMPAIGN, id, { calendar });
    write.record(
      "CALENDAR_SET",
      `The calendar was set. It is ${String(dateTextOn(calendar, day))}.`,
    );
    return { campaignId: id };
  },
});
