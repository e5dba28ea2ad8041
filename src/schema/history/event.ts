import { GraphQLISODateTime, ID, Int } from "type-graphql";
import { EVENT_KINDS } from "../../campaign/features.js";
import type { EventKind } from "../../engine/event-kinds.js";
import type { Event } from "../../engine/records.js";
import { ArgsType, Defaulted, describedEnum, Field, InputType, Optional } from "../decorators.js";
import { NodeType } from "../node.js";
import { EventInputType } from "../notes.js";
import { connectionOf } from "../pages.js";
import { StandsFor } from "../typing.js";

export const EventKindEnum = describedEnum(
  "EventKind",
  "What happened. Later releases may add kinds.",
  EVENT_KINDS,
);

@NodeType("Event", "One thing that happened, with all the gold, days and progress that it moved.")
export class EventType extends StandsFor<
  Event,
  "campaignId" | "sequence" | "batchSequence" | "secretId" | "audience" | "undoesId"
> {
  @Field(() => ID, "Its id.")
  id!: string;

  @Field(() => EventKindEnum, "What kind of thing happened.")
  kind!: EventKind;

  @Field(() => GraphQLISODateTime, "When, in the real world.")
  at!: Date;

  @Optional(() => String, "When, in the game: as it was given, or else by the table's calendar.")
  gameDate!: string | null;

  @Optional(
    () => Int,
    "The campaign's day once it had happened. Null for an event that is older than the campaign's clock.",
  )
  day!: number | null;

  @Field(() => String, "What happened, in a sentence.")
  summary!: string;

  @Optional(() => String, "The note that came with it.")
  memo!: string | null;

  @Field(() => String, "The label of the token that did it.")
  actor!: string;
}

export const EventConnection = connectionOf("Event", () => EventType);

@ArgsType()
export class CampaignEventsArgs {
  @Field(() => ID, "The campaign.")
  campaignId!: string;

  @Optional(() => String, "An event's cursor, to resume just after it. From now when left out.")
  after?: string | null;
}

@InputType("UndoEventInput", "An event to reverse.")
export class UndoEventInput extends EventInputType {
  @Field(() => ID, "The event.")
  eventId!: string;

  @Defaulted(() => Boolean, false, "Undoes its `undoBlockers` too, all or none.")
  cascade?: boolean;
}
