import { eventById } from "../../engine/reads/events.js";
import type { DowntimeReport } from "../../rules/time/reports.js";
import type { OrderReport } from "../../rules/time/standing-orders.js";
import { EventType } from "../../schema/history/event.js";
import { StandingOrderReportType } from "../../schema/standing-orders/standing-order.js";
import { DowntimeReportType } from "../../schema/time/time.js";
import type { Answer } from "../answer.js";
import { FieldResolver } from "../decorators.js";
import { EventPayload, PayloadType } from "../payload.js";

@PayloadType(
  "PassTimePayload",
  "How the days went, or with `dryRun` would go. `event` is the clock's.",
)
export class PassTimePayload extends EventPayload<{
  eventIds: string[];
  reports: DowntimeReport[];
  orderReports: OrderReport[];
}> {
  @FieldResolver(
    () => [EventType],
    "The whole batch, in order. Empty after a refusal or a dry run.",
  )
  events = this.loadAll(eventById, "eventIds");

  @FieldResolver(() => [DowntimeReportType], "One for each character at leisure, oldest first.")
  reports = (answer: Answer<{ reports: DowntimeReport[] }>): DowntimeReport[] =>
    answer.reports ?? [];

  @FieldResolver(
    () => [StandingOrderReportType],
    "One for each standing order that was paid or is owed, oldest first.",
  )
  standingOrders = (answer: Answer<{ orderReports: OrderReport[] }>): OrderReport[] =>
    answer.orderReports ?? [];
}
