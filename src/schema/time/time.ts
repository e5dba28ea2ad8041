import { ID, Int } from "type-graphql";
import { type Copper, formatMoney } from "../../rules/money.js";
import type { Notice } from "../../rules/problems.js";
import { type CalendarDate, MAX_MONTHS, type Month } from "../../rules/time/calendar.js";
import { type Lifestyle, LIFESTYLE_COSTS, LIFESTYLES } from "../../rules/time/lifestyles.js";
import { MAX_DAYS_TO_PASS } from "../../rules/time/pass-days.js";
import { MAX_PLANNED_PROJECTS } from "../../rules/time/plans.js";
import type { DowntimeReport } from "../../rules/time/reports.js";
import { formatNumber } from "../../rules/wording.js";
import { EXPECTED_VERSION } from "../client-data.js";
import {
  Defaulted,
  describedEnum,
  describeEach,
  Field,
  InputType,
  ObjectType,
  Optional,
} from "../decorators.js";
import { MoneyType } from "../money.js";
import { EventInputType } from "../notes.js";
import { NoticeType } from "../problems.js";
import { CampaignEventInput } from "../table/campaign.js";
import { StandsFor } from "../typing.js";
import { CalendarDateType, MonthType } from "./calendar.js";

export const LifestyleEnum = describedEnum<Lifestyle>(
  "Lifestyle",
  "How well a character lives between adventures.",
  describeEach(LIFESTYLES, (lifestyle) => `${formatMoney(LIFESTYLE_COSTS[lifestyle])} a day.`),
);

@ObjectType("DowntimeReport", "How one character spent the days that passed.")
export class DowntimeReportType extends StandsFor<DowntimeReport, "characterId"> {
  @Field(() => Int, "The days that went to projects.")
  daysWorked!: number;

  @Field(() => Int, "Workdays with nothing to do. They are banked if the downtime mode is BANKED.")
  daysIdle!: number;

  @Field(() => Int, "Days whose lifestyle couldn't be paid.")
  daysUnpaid!: number;

  @Field(() => MoneyType, "On its lifestyle and its activities, but not on standing orders.")
  spent!: Copper;

  @Field(() => MoneyType, "From its activities.")
  earned!: Copper;

  @Field(() => [String], "The names of the projects that it finished, alone or with others.")
  completed!: string[];

  @Field(() => [NoticeType], "The projects that were passed over, and why.")
  warnings!: Notice[];
}

@InputType("PassTimeInput", "Days that pass for a whole campaign.")
export class PassTimeInput extends CampaignEventInput {
  @Optional(() => Int, `From 1 to ${formatNumber(MAX_DAYS_TO_PASS)}. Give this or \`until\`.`)
  days?: number | null;

  @Optional(() => CalendarDateType, "The date that it is afterwards.")
  until?: CalendarDate | null;

  @Optional(
    () => [ID],
    "Who is at leisure. Everyone when left out; nobody, for days on the road, when empty.",
  )
  characterIds?: string[] | null;

  @Defaulted(() => Boolean, false, "Gives the same reports, and stores nothing.")
  dryRun!: boolean;
}

@InputType("SetCalendarInput", "The table's calendar. It replaces any before it.")
export class SetCalendarInput extends CampaignEventInput {
  @Field(() => [MonthType], `The months and festivals of a year, in order, up to ${MAX_MONTHS}.`)
  months!: Month[];

  @Optional(
    () => Int,
    "Years that this divides are leap years. There are none when it is left out.",
  )
  leapEvery?: number | null;

  @Field(() => CalendarDateType, "The date of the campaign's present day.")
  today!: CalendarDate;

  @Optional(() => Int, EXPECTED_VERSION)
  expectedVersion?: number | null;
}

@InputType("PlanDowntimeInput", "A character's plan. A field that is left out stays as it is.")
export class PlanDowntimeInput extends EventInputType {
  @Field(() => ID, "The character.")
  characterId!: string;

  @Optional(
    () => [ID],
    `Up to ${MAX_PLANNED_PROJECTS} of its open projects, own or assisted, to do first and in this order. The rest follow, oldest first.`,
  )
  projectIds?: string[] | null;

  @Optional(() => LifestyleEnum, "What it pays for each day at leisure. Null clears it.")
  lifestyle?: Lifestyle | null;
}
