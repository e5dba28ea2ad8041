import { CAMPAIGN } from "../../engine/campaign.js";
import { command } from "../../engine/write/command.js";
import { change } from "../../engine/write/effects.js";
import { requireVersion } from "../../engine/write/versions.js";
import { calendarWith, datedMonthsSchema, dateTextOn } from "../../rules/time/calendar.js";
import type { SetCalendarInput } from "../../schema/time/time.js";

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
