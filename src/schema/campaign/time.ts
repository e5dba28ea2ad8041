import { ID, Int } from "type-graphql";
import type { Tool } from "../../rules/characters/tools.js";
import type { Coins } from "../../rules/coins.js";
import { type Copper, formatMoney } from "../../rules/money.js";
import type { Notice } from "../../rules/problems.js";
import { SRD_TRAINING } from "../../rules/time/activities.js";
import {
  type CalendarDate,
  MAX_MONTH_DAYS,
  MAX_MONTHS,
  type Month,
} from "../../rules/time/calendar.js";
import { type Lifestyle, LIFESTYLE_COSTS, LIFESTYLES } from "../../rules/time/lifestyles.js";
import { MAX_DAYS_TO_PASS } from "../../rules/time/pass-days.js";
import { MAX_PLANNED_PROJECTS } from "../../rules/time/plans.js";
import type { DowntimeReport } from "../../rules/time/reports.js";
import { formatNumber } from "../../rules/wording.js";
import { ToolEnum } from "../crafting.js";
import {
  Defaulted,
  describedEnum,
  describeEach,
  Field,
  InputType,
  ObjectType,
  Optional,
  TwoWayType,
} from "../decorators.js";
import { MoneyType } from "../money.js";
import { NoticeType } from "../problems.js";
import { CoinsScalar } from "../scalars.js";
import { StandsFor } from "../typing.js";
import { CampaignEventInputType } from "./campaign.js";
import { EventInputType } from "./notes.js";
import { EXPECTED_VERSION } from "./client-data.js";

export const LifestyleEnum = describedEnum<Lifestyle>(
  "Lifestyle",
  "How well a character lives between adventures.",
  describeEach(LIFESTYLES, (lifestyle) => `${formatMoney(LIFESTYLE_COSTS[lifestyle])} a day.`),
);

@TwoWayType("Month", "A month of the table's calendar.")
export class MonthType extends StandsFor<Month> {
  @Field(() => String, "Its name.")
  name!: string;

  @Field(() => Int, `Its length, up to ${formatNumber(MAX_MONTH_DAYS)}.`)
  days!: number;
}

@TwoWayType("CalendarDate", "A date in the table's calendar.")
export class CalendarDateType extends StandsFor<CalendarDate> {
  @Field(() => Int, "The year.")
  year!: number;

  @Field(() => Int, "The month, from 1.")
  month!: number;

  @Field(() => Int, "The day of the month, from 1.")
  day!: number;
}

@ObjectType("DowntimeReport", "How one character spent the days that passed.")
export class DowntimeReportType extends StandsFor<DowntimeReport, "characterId"> {
  @Field(() => Int, "The days that went to projects.")
  daysWorked!: number;

  @Field(() => Int, "Workdays with nothing to do. They are banked if the downtime mode is BANKED.")
  daysIdle!: number;

  @Field(() => Int, "Days whose lifestyle couldn't be paid.")
  daysUnpaid!: number;

  @Field(() => MoneyType, "On its lifestyle and its activities.")
  spent!: Copper;

  @Field(() => MoneyType, "From its activities.")
  earned!: Copper;

  @Field(() => [String], "The names of the projects that it finished, alone or with others.")
  completed!: string[];

  @Field(() => [NoticeType], "The projects that were passed over, and why.")
  warnings!: Notice[];
}

@InputType("PassTimeInput", "Days that pass for a whole campaign.")
export class PassTimeInputType extends CampaignEventInputType {
  @Field(() => Int, `From 1 to ${formatNumber(MAX_DAYS_TO_PASS)}.`)
  days!: number;

  @Optional(
    () => [ID],
    "Who is at leisure. Everyone when left out; nobody, for days on the road, when empty.",
  )
  characterIds?: string[] | null;

  @Defaulted(() => Boolean, false, "Gives the same reports, and stores nothing.")
  dryRun!: boolean;
}

@InputType("SetCalendarInput", "The table's calendar. It replaces any before it.")
export class SetCalendarInputType extends CampaignEventInputType {
  @Field(
    () => [MonthType],
    `The months of a year, up to ${MAX_MONTHS}. A feast day can be a month of one day.`,
  )
  months!: Month[];

  @Field(() => CalendarDateType, "The date of the campaign's present day.")
  today!: CalendarDate;

  @Optional(() => Int, EXPECTED_VERSION)
  expectedVersion?: number | null;
}

@InputType("PlanDowntimeInput", "A character's plan. A field that is left out stays as it is.")
export class PlanDowntimeInputType extends EventInputType {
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

@InputType("StartActivityInput", "A use of downtime that makes nothing: research, a job, training.")
export class StartActivityInputType extends EventInputType {
  @Field(() => ID, "Who does it.")
  characterId!: string;

  @Field(() => String, "Its name.")
  name!: string;

  @Field(() => Int, "The days of work that it takes.")
  days!: number;

  @Optional(() => CoinsScalar, "Paid for each day, as it is worked.")
  costPerDay?: Coins | null;

  @Optional(() => CoinsScalar, "Received for each day. It is the GM's call.")
  incomePerDay?: Coins | null;

  @Optional(
    () => ToolEnum,
    `The proficiency that it ends in. Less than ${SRD_TRAINING.days} days at ${formatMoney(SRD_TRAINING.costPerDay)} a day is the GM's call.`,
  )
  trains?: Tool | null;
}

@InputType("AssistInput", "A project and its assistant.")
export class AssistInputType extends EventInputType {
  @Field(() => ID, "The project.")
  projectId!: string;

  @Field(() => ID, "The assistant.")
  characterId!: string;
}

@InputType("SpendDowntimeInput", "Banked days that go to no project.")
export class SpendDowntimeInputType extends EventInputType {
  @Field(() => ID, "Whose days.")
  characterId!: string;

  @Field(() => Int, "How many.")
  days!: number;

  @Optional(() => CoinsScalar, "What the character spent meanwhile.")
  goldSpent?: Coins | null;
}
