import { GraphQLISODateTime, ID } from "type-graphql";
import type { Event } from "../../campaign/records.js";
import { ArgsType, describedEnum, Field, InputType, ObjectType, Optional } from "../decorators.js";
import { connectionOf, PageArgs } from "../pages.js";
import { StandsFor } from "../typing.js";
import { EventInputType } from "./notes.js";

export const EventKindEnum = describedEnum(
  "EventKind",
  "What happened. Later releases may add kinds.",
  {
    CAMPAIGN_CREATED: "The campaign began.",
    CAMPAIGN_UPDATED: "Its name or house rules changed, or it was archived or brought back.",
    TOKEN_CREATED: "A token was made. Only GMs see this.",
    TOKEN_UPDATED: "A token was relabelled or reassigned. Only GMs see this.",
    TOKEN_REVOKED: "A token was revoked. Only GMs see this.",
    CHARACTER_CREATED: "A character was created or imported.",
    CHARACTER_UPDATED: "A sheet changed, or a character was archived, hidden or brought back.",
    GOLD_GRANTED: "Gold came into a purse.",
    GOLD_SPENT: "Gold left a purse.",
    GOLD_TRANSFERRED: "Gold moved between purses.",
    GOLD_SPLIT: "Gold was shared out.",
    DOWNTIME_GRANTED: "Days were banked.",
    DOWNTIME_LOGGED: "Days were spent on a project that is still unfinished.",
    PROJECT_STARTED: "A project was paid for.",
    PROJECT_COMPLETED: "A project's last days were logged.",
    PROJECT_CANCELLED: "A project was given up.",
    PROJECT_RENAMED: "A project got a new name.",
    PROJECT_HANDED_OVER: "A project got a new crafter.",
    ITEM_ATTUNED: "A character attuned to an item.",
    ITEM_UNATTUNED: "An attunement ended.",
    ITEM_GIVEN: "An item changed hands.",
    ITEM_SOLD: "An item was sold.",
    ITEM_USED_UP: "An item was used up.",
    RECIPE_SAVED: "A recipe was saved.",
    RECIPE_UPDATED: "A recipe was edited, archived or brought back.",
    DESIGN_REVIEWED: "The GM approved or declined a recipe or a trap.",
    SPELL_SAVED: "A spell of the table's own was saved.",
    SPELL_REMOVED: "A spell of the table's own was removed.",
    TRAP_CREATED: "A trap or a group was designed or placed.",
    TRAP_UPDATED: "A trap was edited, archived or brought back.",
    TRAP_REVEALED: "The players were shown a trap.",
    TRAP_CONCEALED: "A trap became secret again.",
    TRAP_ARMED: "A trap was armed or placed ready-made.",
    TRAP_SPRUNG: "A trap went off.",
    TRAP_DISABLED: "A trap was disabled.",
    TRAP_RESET: "A sprung trap was reset.",
    UNDO: "An earlier event was reversed.",
  },
);
type EventKind = keyof typeof EventKindEnum;

@ObjectType("Event", "One thing that happened, with all the gold, days and progress that it moved.")
export class EventType extends StandsFor<
  Event,
  "campaignId" | "sequence" | "audience" | "undoesId"
> {
  @Field(() => ID, "Its id.")
  id!: string;

  @Field(() => EventKindEnum, "What kind of thing happened.")
  kind!: EventKind;

  @Field(() => GraphQLISODateTime, "When, in the real world.")
  at!: Date;

  @Optional(() => String, "When, in the game, if that was given.")
  gameDate!: string | null;

  @Field(() => String, "What happened, in a sentence.")
  summary!: string;

  @Optional(() => String, "The note that came with it.")
  memo!: string | null;

  @Field(() => String, "The label of the token that did it.")
  actor!: string;
}

export const EventConnection = connectionOf("Event", () => EventType);

@ArgsType()
export class EventPageArgs extends PageArgs {
  @Optional(() => EventKindEnum, "Only events of this kind.")
  kind?: EventKind | null;
}

@ArgsType()
export class CampaignEventsArgs {
  @Field(() => ID, "The campaign.")
  campaignId!: string;

  @Optional(() => String, "An event's cursor, to resume just after it. From now when left out.")
  after?: string | null;
}

@InputType("UndoEventInput", "An event to reverse.")
export class UndoEventInputType extends EventInputType {
  @Field(() => ID, "The event.")
  eventId!: string;
}
