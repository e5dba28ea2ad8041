import { Float, Int } from "type-graphql";
import { characterById } from "../../campaign/characters/reads.js";
import { purseByOwnerId } from "../../campaign/gold/reads.js";
import { itemsOfProject } from "../../campaign/items/reads.js";
import type { Project } from "../../campaign/projects/project.js";
import {
  type DowntimeLog,
  logsOfProject,
  nextProjectActions,
  paidItemQuote,
  projectById,
} from "../../campaign/projects/reads.js";
import { campaignById } from "../../campaign/table/reads.js";
import { trapsOfProject } from "../../campaign/traps/reads.js";
import { eventById } from "../../engine/reads/events.js";
import {
  daysRemaining,
  dcToRoll,
  progressOf,
  workweeksRemaining,
} from "../../rules/projects/downtime.js";
import type { ProjectAction } from "../../rules/projects/lifecycle.js";
import { CharacterType } from "../../schema/characters/character.js";
import { Root } from "../../schema/decorators.js";
import { PurseType } from "../../schema/gold/ledger.js";
import { EventType } from "../../schema/history/event.js";
import { ItemType } from "../../schema/items/item.js";
import { ItemQuoteType } from "../../schema/items/quote.js";
import { PageArgs } from "../../schema/pages.js";
import {
  DowntimeLogConnection,
  DowntimeLogType,
  ProjectActionEnum,
  ProjectType,
} from "../../schema/projects/project.js";
import { TrapType } from "../../schema/traps/trap.js";
import type { Context } from "../context.js";
import {
  Ctx,
  FieldResolver,
  FieldsOf,
  loadById,
  OptionalResolver,
  QueryById,
  Resolver,
} from "../decorators.js";

@Resolver(() => ProjectType)
export class ProjectResolver extends FieldsOf<Project> {
  @QueryById(() => ProjectType, "A project.")
  project = loadById(projectById);

  @FieldResolver(() => Int, "The days still to log.")
  daysRemaining(@Root() project: Project): number {
    return daysRemaining(project);
  }

  @FieldResolver(() => Float, "The same, in weeks of five days.")
  workweeksRemaining(@Root() project: Project): number {
    return workweeksRemaining(project);
  }

  @FieldResolver(() => Float, "From 0 to 1.")
  progress(@Root() project: Project): number {
    return progressOf(project);
  }

  @OptionalResolver(
    () => Int,
    "The DC that each log's `craftCheck` must meet. Null when no roll is needed.",
  )
  craftCheckDc(@Root() project: Project): number | null {
    return dcToRoll(project);
  }

  @FieldResolver(() => [ProjectActionEnum], "The steps that the caller can take next.")
  async nextActions(@Root() project: Project, @Ctx() context: Context): Promise<ProjectAction[]> {
    const campaign = await context.load(campaignById, project.campaignId);
    return campaign?.archived ? [] : nextProjectActions(context.session.caller, project);
  }

  @FieldResolver(() => CharacterType, "Who works on it.")
  crafter = this.loadRequired(characterById, "crafterId");

  @OptionalResolver(() => PurseType, "The purse that paid. Null if it is a hidden character's.")
  payer = this.load(purseByOwnerId, "payerId");

  @OptionalResolver(
    () => ItemQuoteType,
    "The quote as it was paid. Null for a trap, which keeps its own.",
  )
  itemQuote = this.load(paidItemQuote, "id");

  @FieldResolver(() => [ItemType], "What it made, once complete.")
  items = this.load(itemsOfProject, "id");

  @FieldResolver(() => [TrapType], "What it builds or repairs: one trap, or a group's parts.")
  traps = this.load(trapsOfProject, "id");

  @FieldResolver(
    () => DowntimeLogConnection,
    "Each stretch of work, newest first, undone ones too.",
    { args: PageArgs },
  )
  logs = this.load(logsOfProject, "id");
}

@Resolver(() => DowntimeLogType)
export class DowntimeLogResolver extends FieldsOf<DowntimeLog> {
  @OptionalResolver(() => CharacterType, "Who worked. Null if they are hidden.")
  character = this.load(characterById, "characterId");

  @OptionalResolver(
    () => EventType,
    "Its event, with the memo and the dates. Null if that is secret from the caller.",
  )
  event = this.load(eventById, "eventId");
}
