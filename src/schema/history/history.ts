import { GraphQLISODateTime, ID, Int } from "type-graphql";
import { type BalancePoint, MAX_BALANCE_POINTS } from "../../campaign/gold/balance-history.js";
import type { EventTopic } from "../../campaign/history/event-filter.js";
import type { EventKind } from "../../engine/event-kinds.js";
import type { Event } from "../../engine/records.js";
import type { Copper } from "../../rules/money.js";
import type { CalendarDate } from "../../rules/time/calendar.js";
import {
  ArgsType,
  Defaulted,
  describedEnum,
  Field,
  InputType,
  ObjectType,
  Optional,
} from "../decorators.js";
import { type EntryKind, EntryKindEnum } from "../gold/ledger.js";
import { MoneyType } from "../money.js";
import { EventInputType } from "../notes.js";
import { PageArgs } from "../pages.js";
import { CalendarDateType } from "../time/calendar.js";
import { StandsFor } from "../typing.js";
import { EventKindEnum, EventType } from "./event.js";

const HistoryOrderEnum = describedEnum("HistoryOrder", "Which way a history is read.", {
  NEWEST_FIRST: "Back from the present.",
  OLDEST_FIRST: "As it happened. A poll passes its last `endCursor` to get only what is new.",
});

const EventTopicEnum = describedEnum<EventTopic>("EventTopic", "What an event is about.", {
  GOLD: "It moved gold.",
  ITEMS: "It touched an item.",
  PROJECTS: "It touched a project.",
  TRAPS: "It touched a trap.",
});

@ArgsType()
class HistoryPageArgs extends PageArgs {
  @Defaulted(() => HistoryOrderEnum, "NEWEST_FIRST", "Which end comes first.")
  order!: keyof typeof HistoryOrderEnum;
}

@InputType("HistoryFilter", "What events and entries are both found by.")
class HistoryFilterType {
  @Optional(
    () => String,
    "Words of the summary, memo or game date, or their beginnings, in any order, case or accents.",
  )
  search?: string | null;

  @Optional(() => Int, "The first of the campaign's days to include.")
  fromDay?: number | null;

  @Optional(() => Int, "The last of the campaign's days to include.")
  toDay?: number | null;

  @Optional(() => CalendarDateType, "The first date to include, by the table's calendar.")
  fromDate?: CalendarDate | null;

  @Optional(() => CalendarDateType, "The last date to include.")
  toDate?: CalendarDate | null;
}

@InputType("EventFilter", "Which events to list. Every field that is given must hold.")
class EventFilterType extends HistoryFilterType {
  @Optional(() => [EventKindEnum], "Any of these kinds.")
  kinds?: EventKind[] | null;

  @Optional(
    () => EventTopicEnum,
    "By what it touched, not by its kind: a purchase is about gold and about items.",
  )
  topic?: EventTopic | null;

  @Optional(() => ID, "Those that touched this character or its purse.")
  characterId?: string | null;

  @Optional(() => ID, "Those that touched this project.")
  projectId?: string | null;

  @Optional(() => ID, "Those that touched this item.")
  itemId?: string | null;

  @Optional(() => ID, "Those that touched this trap.")
  trapId?: string | null;

  @Optional(() => GraphQLISODateTime, "The earliest real time to include.")
  since?: Date | null;

  @Optional(() => GraphQLISODateTime, "The latest real time to include.")
  until?: Date | null;
}

@InputType(
  "EntryFilter",
  "Which entries to list. Every field that is given must hold. An entry whose event is secret from the caller matches none.",
)
class EntryFilterType extends HistoryFilterType {
  @Optional(() => [EntryKindEnum], "Any of these kinds.")
  kinds?: EntryKind[] | null;
}

@ArgsType()
export class EventPageArgs extends HistoryPageArgs {
  @Optional(() => EventKindEnum, "Only events of this kind.")
  kind?: EventKind | null;

  @Optional(() => EventFilterType, "Only the events that match.")
  filter?: EventFilterType | null;
}

@ArgsType()
export class EntryPageArgs extends HistoryPageArgs {
  @Optional(() => EntryFilterType, "Only the entries that match.")
  filter?: EntryFilterType | null;
}

@ArgsType()
export class BalanceHistoryArgs {
  @Defaulted(() => Int, 100, `The most to return, from 2 to ${MAX_BALANCE_POINTS}.`)
  points!: number;
}

@ObjectType("BalancePoint", "A purse's balance after one of its entries.")
export class BalancePointType extends StandsFor<BalancePoint, "ownerId"> {
  @Field(() => MoneyType, "What it held.")
  balance!: Copper;

  @Optional(() => EventType, "What brought it there. Null if that is secret from the caller.")
  event!: Event | null;

  @Optional(() => GraphQLISODateTime, "When. Null if the event is secret from the caller.")
  at!: Date | null;

  @Optional(() => Int, "The campaign's day. Null if the event is secret, or has no day.")
  day!: number | null;
}

@InputType("AmendEventInput", "New notes for an event. A note that is left out stays.")
export class AmendEventInput extends EventInputType {
  @Field(() => ID, "The event.")
  eventId!: string;

  @Optional(() => String, "Its memo from now on. Null or blank removes it.")
  newMemo?: string | null;

  @Optional(() => String, "Its game date from now on. Null or blank removes it.")
  newGameDate?: string | null;
}
