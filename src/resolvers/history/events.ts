import { Int } from "type-graphql";
import { characterById } from "../../campaign/characters/reads.js";
import { entriesOfEvent } from "../../campaign/gold/reads.js";
import { type EventDelivery, followEvents } from "../../campaign/history/follow.js";
import { outcomeOfEvent } from "../../campaign/history/outcome.js";
import { changedByEvent, touchedByEvent } from "../../campaign/history/touched.js";
import { daysRewoundByUndo, isBatchUndoable } from "../../campaign/history/undo-prospects.js";
import { itemById } from "../../campaign/items/reads.js";
import { projectById } from "../../campaign/projects/reads.js";
import { recipeById } from "../../campaign/recipes/reads.js";
import { trapById } from "../../campaign/traps/reads.js";
import type { ModelName } from "../../db/tables.js";
import type { BatchRead } from "../../engine/reads/by-key.js";
import { batchKey, eventById, eventsOfBatch, undoOfEvent } from "../../engine/reads/events.js";
import { cursorOfKey } from "../../engine/reads/pages.js";
import type { Event } from "../../engine/records.js";
import { rememberVisibility } from "../../engine/secrecy/visibility.js";
import { batchToUndo, blockersOfBatch } from "../../engine/undo/scope.js";
import { CharacterType } from "../../schema/characters/character.js";
import { Root } from "../../schema/decorators.js";
import { LedgerEntryType } from "../../schema/gold/ledger.js";
import { CampaignEventsArgs, EventType } from "../../schema/history/event.js";
import { OutcomeType } from "../../schema/history/outcome.js";
import { ItemType } from "../../schema/items/item.js";
import { ProjectType } from "../../schema/projects/project.js";
import { RecipeType } from "../../schema/recipes/recipe.js";
import { TrapType } from "../../schema/traps/trap.js";
import type { Context } from "../context.js";
import {
  Ctx,
  FieldResolver,
  FieldsOf,
  loadById,
  OptionalResolver,
  QueryById,
  type Resolve,
  Resolver,
  Subscription,
} from "../decorators.js";

@Resolver(() => EventType)
export class EventResolver extends FieldsOf<Event> {
  @QueryById(() => EventType, "An event.")
  event = loadById(eventById);

  @FieldResolver(() => String, "Pass it as `after` to resume a subscription from here.")
  cursor(@Root() event: Event): string {
    return cursorOfKey(event.id);
  }

  @FieldResolver(() => OutcomeType, "What it did to gold, items and work.", { cost: 10 })
  outcome = this.load(outcomeOfEvent, "id");

  @FieldResolver(() => [LedgerEntryType], "The gold that it moved, purse by purse.")
  entries = this.load(entriesOfEvent, "id");

  @FieldResolver(
    () => [CharacterType],
    "The characters that it touched, so that a client can refresh its cache.",
  )
  characters = allTouched("character", characterById);

  @FieldResolver(
    () => [String],
    "The kinds of thing that it made or changed, such as `Item`, `Project` or `Purse`, so that a client can read again only what shows them. Later releases may add kinds.",
  )
  async changed(@Root() event: Event, @Ctx() context: Context): Promise<string[]> {
    return (await context.load(changedByEvent, event.id))?.kinds ?? [];
  }

  @OptionalResolver(() => ProjectType, "The project that it touched.")
  project = firstTouched("project", projectById);

  @OptionalResolver(() => RecipeType, "The recipe that it touched.")
  recipe = firstTouched("recipe", recipeById);

  @FieldResolver(() => [TrapType], "The traps that it touched.")
  traps = allTouched("trap", trapById);

  @FieldResolver(() => [ItemType], "The items that it touched.")
  items = allTouched("item", itemById);

  @FieldResolver(
    () => [EventType],
    "The events made together with it, oldest first and itself included, as far as the caller may see them. A batch is undone as a whole.",
  )
  batch(@Root() event: Event, @Ctx() context: Context): Promise<Event[]> {
    return context.load(eventsOfBatch, batchKey(event));
  }

  @FieldResolver(
    () => [EventType],
    "Every later event that must be undone first, newest first, up to 5,000. GM only.",
    { cost: 500 },
  )
  async undoBlockers(@Root() event: Event, @Ctx() context: Context): Promise<Event[]> {
    const key = await context.load(batchToUndo, event.id);
    return key === null ? [] : context.load(blockersOfBatch, key);
  }

  @FieldResolver(
    () => Boolean,
    "Whether the caller may undo it, and it has something left to put back. A dry run tells whether the purses can bear that.",
    { cost: 10 },
  )
  undoable(@Root() event: Event, @Ctx() context: Context): Promise<boolean> {
    return context.load(isBatchUndoable, batchKey(event));
  }

  @FieldResolver(
    () => Int,
    "How many days the clock would go back if it were undone, with its `undoBlockers`. GM only.",
    { cost: 500 },
  )
  async undoRewindsDays(@Root() event: Event, @Ctx() context: Context): Promise<number> {
    const key = await context.load(batchToUndo, event.id);
    return key === null ? 0 : context.load(daysRewoundByUndo, key);
  }

  @OptionalResolver(() => EventType, "The undo that reversed it.")
  undoneBy = this.load(undoOfEvent, "id");

  @OptionalResolver(() => EventType, "For an undo, the event that it reversed.")
  undoes = this.load(eventById, "undoesId");

  @OptionalResolver(() => EventType, "For an amendment, the event whose notes it corrected.")
  amends = firstTouched("event", eventById);
}

@Resolver()
export class EventSubscriptionResolver extends FieldsOf<EventDelivery> {
  @Subscription(
    () => EventType,
    "A campaign's events as they commit, in order and with no gap. It ends when the token is revoked or expires. `viewChanges` tells of what secret events change.",
    CampaignEventsArgs,
    ({ session }, { campaignId, after }) => followEvents(session, campaignId, after),
  )
  campaignEvents(
    @Root() { event, caller, visible }: EventDelivery,
    @Ctx() context: Context,
  ): Event {
    context.refresh(caller);
    rememberVisibility(context.session, visible);
    return event;
  }
}

function allTouched<Value>(
  table: ModelName,
  read: BatchRead<Value | null>,
): Resolve<Event, Value[]> {
  return async ({ id }, context) =>
    context.loadAll(read, (await context.load(touchedByEvent, id))?.idsIn(table));
}

export function firstTouched<Value>(
  table: ModelName,
  read: BatchRead<Value>,
): Resolve<Event, Value | null> {
  return async ({ id }, context) =>
    context.loadIfAny(read, (await context.load(touchedByEvent, id))?.idsIn(table)[0]);
}
