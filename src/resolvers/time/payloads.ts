import { eventById } from "../../engine/reads/events.js";
import type { DowntimeReport } from "../../rules/time/reports.js";
import { EventType } from "../../schema/history/event.js";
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
}> {
  @FieldResolver(
    () => [EventType],
    "The whole batch, in order. Empty after a refusal or a dry run.",
  )
  events = this.loadAll(eventById, "eventIds");

  @FieldResolver(() => [DowntimeReportType], "One for each character at leisure, oldest first.")
  reports = (answer: Answer<{ reports: DowntimeReport[] }>): DowntimeReport[] =>
    answer.reports ?? [];
}
