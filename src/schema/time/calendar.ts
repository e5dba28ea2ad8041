import { Int } from "type-graphql";
import { type CalendarDate, MAX_MONTH_DAYS, type Month } from "../../rules/time/calendar.js";
import { formatNumber } from "../../rules/wording.js";
import { Field, Optional, TwoWayType } from "../decorators.js";
import { StandsFor } from "../typing.js";

@TwoWayType(
  "Month",
  "A month of the table's calendar. One of a single day is a festival, whose date has no number.",
)
export class MonthType extends StandsFor<Month> {
  @Field(() => String, "Its name.")
  name!: string;

  @Field(() => Int, `Its length in a common year, up to ${formatNumber(MAX_MONTH_DAYS)}.`)
  days!: number;

  @Optional(() => Int, "Added in a leap year. With them, `days` may be 0.")
  leapDays?: number | null;
}

@TwoWayType("CalendarDate", "A date in the table's calendar.")
export class CalendarDateType extends StandsFor<CalendarDate> {
  @Field(() => Int, "The year.")
  year!: number;

  @Field(() => Int, "The month, from 1. Festivals count, even in a year that lacks them.")
  month!: number;

  @Field(() => Int, "The day of the month, from 1.")
  day!: number;
}
