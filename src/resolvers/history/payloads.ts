import type { ChangesResult } from "../../campaign/history/commands.js";
import { type Outcome, outcomesOfChanges } from "../../campaign/history/outcome.js";
import { eventById } from "../../engine/reads/events.js";
import type { Settlement } from "../../engine/write/settle-request.js";
import { EventType } from "../../schema/history/event.js";
import { OutcomeType } from "../../schema/history/outcome.js";
import type { Answer } from "../answer.js";
import { Context } from "../context.js";
import { FieldResolver, OptionalResolver } from "../decorators.js";
import { EventPayload, PayloadType } from "../payload.js";

@PayloadType(
  "ChangesPayload",
  "What a batch did. Each problem's path starts with `changes` and the index.",
)
export class ChangesPayload extends EventPayload<ChangesResult> {
  @FieldResolver(
    () => [EventType],
    "One for each change, but those that are secret from the caller. Empty after a refusal or a dry run.",
  )
  events = this.loadAll(eventById, "eventIds");

  @FieldResolver(() => [String], "What happened, or what would: a sentence for each change.")
  summaries = (answer: Answer<{ summaries: string[] }>): string[] => answer.summaries ?? [];

  @FieldResolver(
    () => [OutcomeType],
    "One for each of `summaries`, in a dry run too. It covers all the events of its change.",
    { cost: 100 },
  )
  outcomes = async (
    { outcomes, eventIds = [] }: Answer<ChangesResult>,
    { session }: Context,
  ): Promise<Outcome[]> => outcomes ?? outcomesOfChanges(session, eventIds);
}

@PayloadType("SettleRequestPayload", "What became of a request. Its event is the first it made.")
export class SettleRequestPayload extends EventPayload<Settlement> {
  @OptionalResolver(() => Boolean, "Whether the change was made. Null after a refusal.")
  made = this.field("made");
}
