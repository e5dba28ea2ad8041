// What mutations answer. A command gives ids, and each is read only if its field is selected.
import * as gql from "type-graphql";
import type { CharacterPreview } from "../campaign/commands/import-character.js";
import type { LedgerImport } from "../campaign/commands/import-ledger.js";
import {
  accessTokenById,
  campaignById,
  spellById,
  workshopById,
} from "../campaign/reads/campaigns.js";
import { characterById } from "../campaign/reads/characters.js";
import { eventById } from "../campaign/reads/events.js";
import { itemById } from "../campaign/reads/items.js";
import { purseByOwnerId } from "../campaign/reads/ledger.js";
import { logOfEvent, projectById } from "../campaign/reads/projects.js";
import { recipeById } from "../campaign/reads/recipes.js";
import { trapById, trapGroupById } from "../campaign/reads/traps.js";
import type { Event } from "../campaign/records.js";
import { customSpellToSpell } from "../rules/catalogue/custom-spell.js";
import type { Spell } from "../rules/catalogue/spells.js";
import type { Problem } from "../rules/problems.js";
import type { DowntimeReport } from "../rules/time/reports.js";
import { CampaignType } from "../schema/campaign/campaign.js";
import { CharacterType } from "../schema/campaign/character.js";
import { EventType } from "../schema/campaign/event.js";
import { ItemType } from "../schema/campaign/item.js";
import { PurseType } from "../schema/campaign/ledger.js";
import { DowntimeLogType, ProjectType } from "../schema/campaign/project.js";
import { RecipeType } from "../schema/campaign/recipe.js";
import { DowntimeReportType } from "../schema/campaign/time.js";
import { AccessTokenType } from "../schema/campaign/tokens.js";
import { TrapGroupType, TrapType } from "../schema/campaign/trap.js";
import { SavedWorkshopType } from "../schema/campaign/workshop.js";
import { CharacterPreviewType } from "../schema/foundry.js";
import { SpellType } from "../schema/items/catalogue.js";
import { MoneyType } from "../schema/money.js";
import { ABOUT_PROBLEMS, ProblemType } from "../schema/problems.js";
import type { Answer } from "./answer.js";
import type { Context } from "./context.js";
import { FieldResolver, FieldsOf, OptionalResolver, Resolver } from "./decorators.js";

/** An object type that is its own resolver. */
export function PayloadType(name: string, description: string): (target: gql.ClassType) => void {
  return (target) => {
    gql.ObjectType(name, { description })(target);
    Resolver(() => target as never)(target);
  };
}

const about = (thing: string): string =>
  `The ${thing} as it now stands. Null after a refusal, or if the caller can no longer see it.`;

/** `Reads` is the part of a command's result that the payload's fields need. */
@PayloadType("Payload", "What every mutation answers. No field returns it.")
export class Payload<Reads> extends FieldsOf<Answer<Reads>> {
  declare readonly reads: Reads;

  @FieldResolver(() => [ProblemType], ABOUT_PROBLEMS)
  problems(@gql.Root() answer: Answer<unknown>): Problem[] {
    return answer.problems;
  }

  /** A resolver for something that the result holds itself. */
  protected field<Key extends keyof Reads>(
    key: Key,
  ): (answer: Partial<Reads>) => NonNullable<Reads[Key]> | null {
    return (answer) => answer[key] ?? null;
  }
}

@PayloadType("EventPayload", "The event that a change made, or why it was refused.")
export class EventPayload<Reads = unknown> extends Payload<Reads & { eventId: string }> {
  @OptionalResolver(
    () => EventType,
    "What happened. Pass its id to `undoEvent`. Null after a refusal, or if it is secret from the caller.",
  )
  event(
    @gql.Root() { eventId }: { eventId?: string },
    @gql.Ctx() context: Context,
  ): Promise<Event | null> {
    return context.loadIfAny(eventById, eventId);
  }
}

@PayloadType("CampaignPayload", "A campaign after a change.")
export class CampaignPayload extends EventPayload<{ campaignId: string }> {
  @OptionalResolver(() => CampaignType, about("campaign"))
  campaign = this.load(campaignById, "campaignId");
}

@PayloadType("DeleteCampaignPayload", "The end of a campaign.")
export class DeleteCampaignPayload extends Payload<{ deletedId: string }> {
  @OptionalResolver(() => gql.ID, "The id that it had. Null after a refusal.")
  deletedId = this.field("deletedId");
}

@PayloadType("AccessTokenPayload", "A token after a change.")
export class AccessTokenPayload extends EventPayload<{ accessTokenId: string; token?: string }> {
  @OptionalResolver(() => gql.ID, "The id of its record.")
  id = this.field("accessTokenId");

  @OptionalResolver(() => String, "The token itself. Shown once, by `createAccessToken`.")
  token = this.field("token");

  @OptionalResolver(() => AccessTokenType, about("record"))
  accessToken = this.load(accessTokenById, "accessTokenId");
}

@PayloadType("CharacterPayload", "A character after a change.")
export class CharacterPayload extends EventPayload<{ characterId: string }> {
  @OptionalResolver(() => CharacterType, about("character"))
  character = this.load(characterById, "characterId");
}

@PayloadType("CharacterImportPayload", "What an import did, or with `dryRun` would do.")
export class CharacterImportPayload extends EventPayload<{
  characterId: string;
  preview: CharacterPreview;
  notes: string[];
}> {
  @OptionalResolver(
    () => CharacterType,
    "The character as it now stands. After a dry run: the one that would be updated, unchanged, or null for a new one. Null after a refusal.",
  )
  character = this.load(characterById, "characterId");

  @OptionalResolver(() => CharacterPreviewType, "The result of a dry run. Null otherwise.")
  preview = this.field("preview");

  @FieldResolver(() => [String], "What the import assumed or left out. Empty after a refusal.")
  notes = (answer: Answer<{ notes: string[] }>): string[] => answer.notes ?? [];
}

@PayloadType("LedgerImportPayload", "What a ledger's import did, or with `dryRun` would do.")
export class LedgerImportPayload extends EventPayload<Omit<LedgerImport, "ownerId">> {
  @FieldResolver(() => gql.Int, "How many rows went in. 0 after a refusal.")
  rowCount = (answer: Answer<{ rowCount: number }>): number => answer.rowCount ?? 0;

  @OptionalResolver(() => MoneyType, "The purse once the rows are in. Null after a refusal.")
  balance = this.field("balance");

  @FieldResolver(
    () => [String],
    "Which columns were read as what, and which rows were left out. Empty after a refusal.",
  )
  notes = (answer: Answer<{ notes: string[] }>): string[] => answer.notes ?? [];
}

@PayloadType("PursePayload", "A purse after a change.")
export class PursePayload extends EventPayload<{ ownerId: string }> {
  @OptionalResolver(() => PurseType, about("purse"))
  purse = this.load(purseByOwnerId, "ownerId");
}

@PayloadType("SplitGoldPayload", "Purses after a split. The event's entries show each share.")
export class SplitGoldPayload extends EventPayload<{ ownerIds: string[] }> {
  @FieldResolver(() => [PurseType], "The purses that got a share.")
  purses = this.loadAll(purseByOwnerId, "ownerIds");
}

@PayloadType("GrantDowntimePayload", "Characters after days were banked.")
export class GrantDowntimePayload extends EventPayload<{ characterIds: string[] }> {
  @FieldResolver(() => [CharacterType], "Those who got the days.")
  characters = this.loadAll(characterById, "characterIds");
}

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

@PayloadType("ProjectPayload", "A project after a change.")
export class ProjectPayload extends EventPayload<{ projectId: string }> {
  @OptionalResolver(() => ProjectType, about("project"))
  project = this.load(projectById, "projectId");

  @OptionalResolver(
    () => DowntimeLogType,
    "After `logDowntime`: the days spent, and how many were overtime.",
  )
  log = this.load(logOfEvent, "eventId");
}

@PayloadType("ItemPayload", "An item after a change.")
export class ItemPayload extends EventPayload<{ itemId: string }> {
  @OptionalResolver(() => ItemType, about("item"))
  item = this.load(itemById, "itemId");
}

@PayloadType("RecipePayload", "A recipe after a change.")
export class RecipePayload extends EventPayload<{ recipeId: string }> {
  @OptionalResolver(() => RecipeType, about("recipe"))
  recipe = this.load(recipeById, "recipeId");
}

@PayloadType("SpellPayload", "A spell of the table's own after it was saved.")
export class SpellPayload extends EventPayload<{ spellId: string }> {
  @OptionalResolver(() => SpellType, about("spell"))
  spell = async (answer: Answer<{ spellId: string }>, context: Context): Promise<Spell | null> => {
    const spell = await context.loadIfAny(spellById, answer.spellId);
    return spell && customSpellToSpell(spell);
  };
}

@PayloadType("WorkshopPayload", "A workshop after it was saved.")
export class WorkshopPayload extends EventPayload<{ workshopId: string }> {
  @OptionalResolver(() => SavedWorkshopType, about("workshop"))
  workshop = this.load(workshopById, "workshopId");
}

@PayloadType("TrapPayload", "A trap after a change.")
export class TrapPayload extends EventPayload<{ trapId: string }> {
  @OptionalResolver(() => TrapType, about("trap"))
  trap = this.load(trapById, "trapId");
}

@PayloadType("TrapGroupPayload", "A group of traps after it was saved.")
export class TrapGroupPayload extends EventPayload<{ groupId: string }> {
  @OptionalResolver(() => TrapGroupType, about("group"))
  group = this.load(trapGroupById, "groupId");
}
