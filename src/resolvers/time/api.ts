import { setCalendar } from "../../campaign/time/calendar.js";
import { passTime } from "../../campaign/time/pass-time.js";
import { planDowntime } from "../../campaign/time/plan-downtime.js";
import { PassTimeInput, PlanDowntimeInput, SetCalendarInput } from "../../schema/time/time.js";
import { CharacterPayload } from "../characters/payloads.js";
import { type FeatureApi, mutation } from "../mutation.js";
import { CampaignPayload } from "../table/payloads.js";
import {
  BalancePointDateResolver,
  CalendarResolver,
  EntryDateResolver,
  EventDateResolver,
} from "./dates.js";
import { ForecastResolver } from "./forecasts.js";
import { PassTimePayload } from "./payloads.js";
import { DowntimeReportResolver, PlanResolver, ProjectTimeResolver } from "./time.js";

export const TIME_API = {
  resolvers: [
    CalendarResolver,
    EventDateResolver,
    EntryDateResolver,
    BalancePointDateResolver,
    ForecastResolver,
    PlanResolver,
    ProjectTimeResolver,
    DowntimeReportResolver,
  ],
  changes: [
    mutation(
      passTime,
      PassTimeInput,
      PassTimePayload,
      "Moves the campaign's clock. Each character at leisure pays their way and follows their plan, standing orders are paid, and items recharge. GM only.",
    ),
    mutation(
      setCalendar,
      SetCalendarInput,
      CampaignPayload,
      "Sets the table's calendar, by which later events are dated. GM only.",
    ),
    mutation(
      planDowntime,
      PlanDowntimeInput,
      CharacterPayload,
      "Says what a character works on first, and how well they live, when time passes.",
    ),
  ],
} as const satisfies FeatureApi;
