// The campaign's calendar, and the date beside each day that the API shows.
import { Int } from "type-graphql";
import type { BalancePoint } from "../../campaign/gold/balance-history.js";
import { campaignById } from "../../campaign/table/reads.js";
import { dayOrRefusal } from "../../campaign/time/calendar.js";
import type { Campaign } from "../../engine/campaign.js";
import { campaignOf } from "../../engine/ids.js";
import type { Event, LedgerEntry } from "../../engine/records.js";
import { type CalendarDate, dateOn, dateTextOn, type Month } from "../../rules/time/calendar.js";
import { Arg, Root } from "../../schema/decorators.js";
import { LedgerEntryType } from "../../schema/gold/ledger.js";
import { EventType } from "../../schema/history/event.js";
import { BalancePointType } from "../../schema/history/history.js";
import { CampaignType } from "../../schema/table/campaign.js";
import { CalendarDateType, MonthType } from "../../schema/time/calendar.js";
import type { Context } from "../context.js";
import {
  FieldResolver,
  FieldsOf,
  OptionalResolver,
  type Resolve,
  Resolver,
} from "../decorators.js";

export const ABOUT_DATE = "by the table's calendar as it now is. Null without one.";

/** The resolver of a day's date. The id is of anything in the campaign. */
export function dateOf<Root>(
  dayOf: (root: Root, context: Context) => DayIn | Promise<DayIn>,
): Resolve<Root, string | null> {
  return async (root, context) => {
    const [id, day] = await dayOf(root, context);
    if (day === null) return null;
    const campaign = await context.loadIfAny(campaignById, campaignOf(id));
    return campaign && dateTextOn(campaign.calendar, day);
  };
}

type DayIn = [id: string, day: number | null];

@Resolver(() => CampaignType)
export class CalendarResolver extends FieldsOf<Campaign> {
  @OptionalResolver(() => String, "Today by the table's calendar, if it has one.")
  date(@Root() { calendar, day }: Campaign): string | null {
    return dateTextOn(calendar, day);
  }

  @OptionalResolver(() => CalendarDateType, "The same, in numbers.")
  today(@Root() { calendar, day }: Campaign): CalendarDate | null {
    return dateOn(calendar, day);
  }

  @OptionalResolver(() => String, "The date of any day, past or to come. Null with no calendar.")
  dateOf(
    @Root() { calendar }: Campaign,
    @Arg("day", () => Int, "One of the campaign's days. It began on day 0.") day: number,
  ): string | null {
    return dateTextOn(calendar, day);
  }

  @OptionalResolver(() => Int, "The campaign's day on which a date falls. Null with no calendar.")
  dayOf(
    @Root() { calendar }: Campaign,
    @Arg("date", () => CalendarDateType, "A date, past or to come.") date: CalendarDate,
  ): number | null {
    return calendar.months.length > 0 ? dayOrRefusal(calendar, date, ["date"]) : null;
  }

  @FieldResolver(() => [MonthType], "The months of its calendar. Empty without one.")
  months(@Root() { calendar }: Campaign): Month[] {
    return calendar.months;
  }

  @OptionalResolver(() => Int, "Years that this divides are leap years. Null if there are none.")
  leapEvery(@Root() { calendar }: Campaign): number | null {
    return calendar.leapEvery ?? null;
  }
}

@Resolver(() => EventType)
export class EventDateResolver extends FieldsOf<Event> {
  @OptionalResolver(
    () => String,
    `\`day\` ${ABOUT_DATE} \`gameDate\` is what was noted at the time.`,
  )
  date = dateOf(({ id, day }: Event) => [id, day]);
}

@Resolver(() => LedgerEntryType)
export class EntryDateResolver extends FieldsOf<LedgerEntry> {
  @OptionalResolver(() => String, `\`day\` ${ABOUT_DATE}`)
  date = dateOf(({ ownerId, event }: LedgerEntry) => [ownerId, event?.day ?? null]);
}

@Resolver(() => BalancePointType)
export class BalancePointDateResolver extends FieldsOf<BalancePoint> {
  @OptionalResolver(() => String, `\`day\` ${ABOUT_DATE}`)
  date = dateOf(({ ownerId, day }: BalancePoint) => [ownerId, day]);
}
